"""Runs a console session, once for all languages. Its expected output is dropped, not shown."""

import hashlib
import json
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import markdown_exec
from markdown import Markdown

from tutorial import cache
from tutorial.build import Build
from tutorial.playground import programs, runtime
from tutorial.playground.pasting import without_prompts


class Broken(Exception):
    """A session raised an error."""


def run(name: str, session: str, build: Build) -> Any:
    """Return the transcript, a script that prints the same, and whether a browser can run that."""
    code = "\n".join(line for line in without_prompts(session) if line is not None).strip()

    def transcript() -> str:
        options = {"id": name, "interactive": True, "html": True}
        fence = markdown_exec.formatter(session.strip(), "pycon", "", options, Markdown())
        return "\n".join(fence.strip().split("\n")[1:-1])

    def make() -> str:
        archive = build.results.once("archive", runtime.pack)
        with ThreadPoolExecutor() as beside:
            runnable = beside.submit(runtime.runnable, code, archive)
            try:
                script = programs.printing(code)
            except Exception as error:
                raise Broken from error
            return json.dumps([transcript(), script, runnable.result()])

    file = f"sessions-{hashlib.sha256(session.encode()).hexdigest()}"
    try:
        inputs = cache.sources(__name__, *cache.imports(code))
        return json.loads(cache.cached(file, inputs, make, build.loaded))
    except (Broken, SyntaxError):  # never kept, so that markdown-exec warns of it in every build
        return transcript(), "", False
