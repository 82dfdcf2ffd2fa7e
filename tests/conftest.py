import subprocess
import sys
from pathlib import Path

import pytest

from tutorial import ROOT


def pytest_addoption(parser):
    parser.addoption("--site", type=Path, help="test this built site instead of building one")


@pytest.fixture(scope="session")
def site(request, tmp_path_factory):
    """The folder of a strict build."""
    if built := request.config.getoption("--site"):
        return built.resolve()
    folder = tmp_path_factory.mktemp("site")
    command = [sys.executable, "-X", "utf8", "-m", "mkdocs", "build", "--strict", "-d", folder]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    if done.returncode:
        pytest.fail(done.stdout + done.stderr, pytrace=False)
    return folder
