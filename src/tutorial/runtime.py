"""What the browser needs to run Python: Pyodide from npm, and this project's modules."""

import json
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from tutorial import read

NPM = Path(__file__).with_name("npm")


class FetchError(Exception):
    """A package is not on disk, and npm cannot get it."""


def pinned(name: str) -> str:
    """Return the version that package.json gives a package."""
    manifest = json.loads(read(NPM / "package.json"))
    return str((manifest["dependencies"] | manifest["devDependencies"])[name])


def fetch(name: str) -> Path:
    """Return the folder of a pinned npm package, downloading it, and it alone, the first time."""
    folder, version = NPM / "node_modules" / name, pinned(name)
    manifest = folder / "package.json"
    if manifest.is_file() and json.loads(read(manifest))["version"] == version:
        return folder
    npm = shutil.which("npm")
    if not npm:
        raise FetchError("npm is not installed")
    folder.parent.mkdir(parents=True, exist_ok=True)
    # Unpacked beside its place and then renamed, so that an interrupted fetch leaves no half.
    with tempfile.TemporaryDirectory(dir=folder.parent) as draft:
        command = [npm, "pack", "--fetch-retries=0", "--fetch-timeout=60000", f"{name}@{version}"]
        if subprocess.run(command, cwd=draft, capture_output=True).returncode:
            raise FetchError(f"`npm pack {name}@{version}` failed")
        with tarfile.open(next(Path(draft).glob("*.tgz"))) as archive:
            archive.extractall(draft, filter="data")
        shutil.rmtree(folder, ignore_errors=True)
        Path(draft, "package").rename(folder)
    return folder
