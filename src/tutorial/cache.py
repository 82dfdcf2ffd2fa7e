"""Results on disk, which last until something that they were made from changes."""

import ast
import functools
import hashlib
import os
import sys
from collections.abc import Callable, Iterable, Mapping
from importlib.metadata import version
from pathlib import Path

from tutorial import EXAMPLES, ROOT, read

FOLDER = ROOT / ".cache/results"
LIBRARIES = [sys.version, *map(version, ["markdown-exec", "matplotlib", "numba", "numpy", "scipy"])]


def cached(
    name: str, inputs: Iterable[Path], make: Callable[[], str], loaded: Mapping[Path, int]
) -> str:
    """Return make(), from disk if it was last made from the same inputs.

    `loaded` has the dates of the files as make() knows them. If one has been saved since, the
    result may come from the older code, and must not be filed under the newer.
    """
    paths = sorted(inputs)
    contents = b"\0".join(map(Path.read_bytes, paths))
    key = hashlib.sha256(repr(LIBRARIES).encode() + contents).hexdigest()
    path = FOLDER / name
    made_from, _, text = read(path).partition("\n") if path.is_file() else ("", "", "")
    if made_from != key:
        text = make()
        if all(loaded.get(each) == each.stat().st_mtime_ns for each in paths):
            FOLDER.mkdir(parents=True, exist_ok=True)
            draft = Path(f"{path}.{os.getpid()}")  # a build beside us sees all of it or none
            draft.write_text(f"{key}\n{text}", "utf-8")
            draft.replace(path)
    return text


def sources(*modules: str) -> set[Path]:
    """Return the files of these modules, and of all ours that they import, however indirectly."""
    found, names = set(), list(modules)
    for name in names:
        stems = [root.joinpath(*name.split(".")) for root in (ROOT / "src", EXAMPLES)]
        for path in [each for stem in stems for each in (Path(f"{stem}.py"), stem / "__init__.py")]:
            if path not in found and path.is_file():
                found.add(path)
                names += [each for each in imports(read(path)) if each not in names]
    return found


@functools.cache
def imports(code: str) -> set[str]:
    """Return the names of all that code may import as a module.

    >>> sorted(imports("import math\\ndef f(): from gaussian import textbook"))
    ['gaussian', 'gaussian.textbook', 'math']
    """
    names: set[str] = set()
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            names |= {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
    return names
