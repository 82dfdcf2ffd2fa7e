"""Code on the pages: source, scripts with their output, and console sessions."""

import ast
import doctest
import inspect
import os
import pkgutil
import re
import subprocess
import sys
import textwrap
from functools import partial
from pathlib import Path
from typing import Any

from markupsafe import Markup, escape
from pygments.lexers import find_lexer_class_for_filename
from pymdownx.highlight import Highlight

from tutorial import EXAMPLES, ROOT, PageError, read
from tutorial.build import Build
from tutorial.content import sessions
from tutorial.playground import programs


def listing(code: str, language: str = "python", title: str = "", **data: str) -> Markup:
    """Return highlighted code.

    `editor` is the name under which a reader's edit is saved. `program` is what she copies and
    edits, where the code as shown would not run as a file.
    """
    marks = {f"data-{name}": escape(value) for name, value in data.items() if value}
    classes = ["session"] if language == "pycon" else []
    highlight = Highlight(None, pygments_lang_class=True).highlight
    return Markup(highlight(code.strip(), language, attrs=marks, title=title, classes=classes))


def session(name: str, text: str, build: Build) -> str:
    """Show a console session as it runs, with an editor if a browser can run it too."""
    shown, program, runnable = build.results.once(
        name, lambda: sessions.run(name, text, build), text
    )
    return listing(shown, "pycon", editor=f"example:{name}" * runnable, program=program)


def example(name: str, build: Build) -> str:
    """`@example NAME` runs docs/examples/NAME.pycon."""
    return session(f"docs/examples/{name}.pycon", read(EXAMPLES / f"{name}.pycon"), build)


def docstring_example(name: str, build: Build) -> str:
    """`@doctest gaussian.NAME` runs that function's doctest."""
    module, _, function = name.rpartition(".")
    examples = doctest.DocTestParser().get_examples(resolve(name).__doc__ or "")
    sources = [f"from {module} import {function}", *(each.source.strip() for each in examples)]
    lines = [">>> " + source.replace("\n", "\n... ") for source in sources]
    return session(name, "\n".join(lines), build)


def resolve(name: str) -> Any:
    try:
        return inspect.unwrap(pkgutil.resolve_name(name))
    except (AttributeError, ImportError, ValueError) as error:
        raise PageError(f"cannot import {name}: {error}") from error


def source(name: str, _: Build) -> str:
    """`@source MODULE.NAME` shows a function, without the doctest in its docstring."""
    function = resolve(name)
    text = inspect.getsource(function)
    node = ast.parse(text).body[0]
    assert isinstance(node, ast.FunctionDef)
    if ">>>" in (docstring := ast.get_docstring(node) or ""):
        prose = docstring.partition(">>>")[0].strip()
        prose += "\n" if "\n" in prose else ""
        lines = text.splitlines()
        lines[node.body[0].lineno - 1 : node.body[0].end_lineno] = [
            textwrap.indent(f'"""{prose}"""', "    ")
        ]
        text = "\n".join(lines)
    title = Path(inspect.getfile(function)).relative_to(ROOT).as_posix()
    program = programs.with_imports(text, sys.modules[function.__module__])
    return listing(text, title=title, program=program)


def file(name: str, _: Build) -> str:
    """`@file PATH` shows docs/examples/PATH, with an editor if it is Python that stands alone."""
    code, lexer = read(EXAMPLES / name), find_lexer_class_for_filename(name)
    # In the page, `import gaussian` would find the package and not the reader's file beside it.
    alone = name.endswith(".py") and not re.search(r"(import|from) gaussian", code)
    language = lexer.aliases[0] if lexer else "text"
    return listing(code, language, Path(name).name, editor=f"script:{name}" * alone)


def run(name: str, build: Build, *, fails: bool = False) -> str:
    """`@run PATH` shows what docs/examples/PATH prints; `@crash PATH` requires it to fail."""
    path = EXAMPLES / name
    command = [sys.executable, "-B", "-X", "utf8", path.name]
    start = partial(subprocess.run, command, cwd=path.parent, capture_output=True, encoding="utf-8")
    done = build.results.once(path, start)
    output = (done.stdout + done.stderr).replace(f"{path.parent}{os.sep}", "")
    if bool(done.returncode) != fails:
        raise PageError(f"docs/examples/{name} exited with {done.returncode}:\n{output}")
    return listing(f"$ python {path.name}\n{output}", "console")


def exercise(name: str, _: Build) -> str:
    """`@exercise NAME` shows the starter in docs/examples/exercises/NAME, in an editor."""
    return listing(read(EXAMPLES / "exercises" / name / "starter.py"), editor=f"exercise:{name}")


def solution(name: str, _: Build) -> str:
    """`@solution NAME` shows that exercise's solution."""
    return listing(read(EXAMPLES / "exercises" / name / "solution.py"))
