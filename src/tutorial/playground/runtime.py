"""What the browser needs to run Python: Pyodide, NumPy, a highlighter and our modules."""

import io
import json
import re
import subprocess
import sys
import tempfile
import zipfile
from importlib.metadata import distribution
from pathlib import Path

from tutorial import DOCS, EXAMPLES, ROOT, read, toolchain
from tutorial.playground import numpy_wheel

# The files that the browser downloads, under the names that worker.js knows them by.
PYODIDE = {
    "loader": "pyodide.mjs",
    "glue": "pyodide.asm.mjs",
    "wasm": "pyodide.asm.wasm",
    "library": "python_stdlib.zip",
    "lock": "pyodide-lock.json",
}
HIGHLIGHTER = {"highlight/core.js": "core.min.js", "highlight/python.js": "languages/python.min.js"}
# The parts of the standard library that a browser cannot provide.
NEEDS_A_SYSTEM = re.compile(r"\b(concurrent|multiprocessing|os\.fork|subprocess|threading)\b")


def modules() -> dict[str, Path]:
    """Return what the reader's code can import, and what runs and judges it."""
    runner = [f"tutorial/playground/{name}.py" for name in ("console", "hints", "pasting")]
    patterns = {
        ROOT / "src": ["gaussian/**/*.py", *runner],
        EXAMPLES: ["*.py", "exercises/*.py", "exercises/*/judge.py"],
    }
    return {
        path.relative_to(root).as_posix(): path
        for root in patterns
        for path in sorted(each for pattern in patterns[root] for each in root.glob(pattern))
    }


def pack() -> bytes:
    """Return a zip of the modules. A ZipInfo has a fixed date, so the same code gives the same."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, path in modules().items():
            archive.writestr(zipfile.ZipInfo(name), read(path), zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def files() -> dict[str, bytes]:
    """Return the runtime by its place in the site, with a list of its files and their sizes."""
    packages, wheel = toolchain.install(), numpy_wheel.fetch()
    found = {name: (packages / "pyodide" / name).read_bytes() for name in PYODIDE.values()}
    found["project.zip"] = pack()
    found[wheel.name] = wheel.read_bytes()
    roles = (PYODIDE | {"project": "project.zip", "numpy": wheel.name}).items()
    listed = [{"role": role, "name": name, "size": len(found[name])} for role, name in roles]
    worker = DOCS / "assets/playground/worker.js"  # MkDocs publishes it
    listed += [{"role": "worker", "name": "../playground/worker.js", "size": worker.stat().st_size}]
    found["files.json"] = json.dumps(listed).encode()
    for name, source in HIGHLIGHTER.items():
        found[name] = (packages / "@highlightjs/cdn-assets/es" / source).read_bytes()
    return {f"assets/python/{name}": content for name, content in found.items()}


def runnable(code: str, archive: bytes) -> bool:
    """Return whether the browser can run code: try it with only NumPy and `pack`'s archive."""
    if NEEDS_A_SYSTEM.search(code):
        return False
    numpy = ""
    if "numpy" in code:
        home = str(distribution("numpy").locate_file(""))
        numpy = f"sys.path.append({home!r}); import numpy; sys.path.pop()"
    script = f"import sys\n{numpy}\nsys.path.append('project.zip')\n{code}".encode()
    command = [sys.executable, "-I", "-S", "-X", "utf8", "-"]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "project.zip").write_bytes(archive)
        return not subprocess.run(command, input=script, cwd=folder, capture_output=True).returncode
