"""The state of a build. `mkdocs serve` keeps one object for all its rebuilds."""

import importlib
import sys
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any, TypeVar

from tutorial import EXAMPLES, ROOT

T = TypeVar("T")

# The code that the pages run, which an edit makes us import afresh.
LIVE = [
    "src/gaussian/**/*.py",
    "src/tutorial/content/*/*.py",
    "src/tutorial/content/palette.py",
    "docs/examples/**/*.py",
]
# What any page may depend on. Equations and sessions outdate only the pages that show them.
SHARED = ["docs/data/*", "docs/examples/*/**/*.*", "docs/labels/*", "docs/*.yml", "mkdocs.yml"]
SHARED += ["src/tutorial/*/*.html"]


class Memo(dict[Hashable, tuple[object, Any]]):
    def once(self, key: Hashable, make: Callable[[], T], unless_changed: object = None) -> T:
        if key not in self or self[key][0] != unless_changed:
            self[key] = unless_changed, make()
        result: T = self[key][1]
        return result


class Build:
    def __init__(self) -> None:
        self.language = self.url = self.assets = ""  # of the page under way
        self.chapters: dict[str, int] = {}
        self.equations: dict[str, Any] = {}
        self.sections: dict[str, list[dict[str, str]]] = {}  # for search, by the page's address
        self.files: dict[str, bytes] = {}  # to publish, by their place in the site
        self.loaded = dates(["src/tutorial/*.py", "src/tutorial/*/*.py"])  # see cache.cached
        self.lasting = Memo()  # what no edit outdates
        self.results = Memo()  # what an edit to LIVE outdates
        self.pages = Memo()  # what an edit to SHARED outdates too

    def refresh(self) -> None:
        """Forget whatever an edit has outdated."""
        if str(EXAMPLES) not in sys.path:
            sys.path.append(str(EXAMPLES))
        code, shared = dates(LIVE), dates(SHARED)
        self.loaded |= code | shared | dates(["docs/examples/*.pycon"])
        self.lasting.once("code", lambda: self.forget(set(code)), unless_changed=code)
        self.lasting.once("shared", self.pages.clear, unless_changed=(code, shared))

    def forget(self, code: set[Path]) -> None:
        self.results.clear()
        for name, module in list(sys.modules.items()) if "code" in self.lasting else []:
            if Path(getattr(module, "__file__", None) or "") in code:
                del sys.modules[name]
        importlib.invalidate_caches()


def dates(patterns: list[str]) -> dict[Path, int]:
    paths = [path for pattern in patterns for path in ROOT.glob(pattern)]
    return {path: path.stat().st_mtime_ns for path in paths if "__pycache__" not in path.parts}
