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


def run(session: str, build: Build) -> Any:
    """Return the transcript, a script that prints the same, and whether a browser can run that."""
    code = "\n".join(line for line in without_prompts(session) if line is not None).strip()

    def make() -> str:
        with ThreadPoolExecutor() as beside:
            runnable = beside.submit(runtime.runnable, code)
            script = programs.printing(code)  # first, since markdown-exec only warns of an error
            options = {"interactive": True, "html": True}
            fence = markdown_exec.formatter(session.strip(), "pycon", "", options, Markdown())
        return json.dumps(["\n".join(fence.strip().split("\n")[1:-1]), script, runnable.result()])

    name = f"sessions/{hashlib.sha256(session.encode()).hexdigest()}"
    inputs = cache.sources(__name__, *cache.imports(code))
    return json.loads(cache.cached(name, inputs, make, build.loaded))
