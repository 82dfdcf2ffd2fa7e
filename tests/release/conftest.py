import shutil
import subprocess

import pytest

from tutorial import ROOT


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A copy of the project's files, with no cache, in a folder with an awkward name."""
    folder = tmp_path_factory.mktemp("checkout") / "正态 分布"
    listed = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, encoding="utf-8")
    for name in filter(None, listed.split("\0")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    return folder
