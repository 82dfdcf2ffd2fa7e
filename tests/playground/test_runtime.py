"""What runs the reader's code, what is shipped for it, and which examples get Run."""

import io
import os
import re
import socket
import sys
import zipfile

import pytest
from book import PAGES, address
from bs4 import BeautifulSoup

from tutorial import DOCS, read
from tutorial.playground import numpy_wheel, runtime
from tutorial.playground.console import respond
from tutorial.toolchain import FetchError


@pytest.fixture
def run(monkeypatch, capsys):
    """Return what a text prints, and the messages."""
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])

    def run(text, **options):
        messages = respond(text, **options)
        return capsys.readouterr().out, messages

    return run


@pytest.mark.parametrize(
    ("text", "output"),
    [
        ("import sys\nfor i in range(3): sys.stdout.write(f'{i}\\n')", "0\n1\n2\n"),
        ("1 + 1", ""),
        ("", ""),
        ('"""A docstring."""\nprint(__doc__)', "A docstring.\n"),
        ("\ufeffif True:\r\n    print(1)\r\n", "1\n"),
        ("    x = 1\n    print(x)", "1\n"),
        ("if True:\n    print(1)\n\tprint(2)", "1\n2\n"),
        (">>> for i in 1, 2:\n...     i\n...\n1\n2\n>>> 3\n3", "1\n2\n3\n"),
        ('def f():\n    """\n>>> 1\n"""\nprint(2)', "2\n"),
        ("if __name__ == '__main__':\n    print('main')", "main\n"),
        ("print(1)\nraise SystemExit\nprint(2)", "1\n"),
        ("平均 = '（，）'  # 注：\nprint(平均)", "（，）\n"),
    ],
)
def test_code_runs_as_a_script_and_a_pasted_session_as_in_the_console(run, text, output):
    assert run(text) == (output, [])


def test_an_edit_saved_for_the_console_shows_its_values(run):
    assert run('"""Doc."""\nNone\nfor x in 1, "a":\n    x', echo=True) == ("1\n'a'\n", [])


@pytest.mark.parametrize(("argument", "status"), [("1", "1"), ("3", "3"), ("'no file'", "1")])
def test_a_failing_exit_is_reported(run, argument, status):
    assert run(f"import sys\nsys.exit({argument})")[1] == [{"key": "exited", "status": status}]


@pytest.mark.parametrize(
    ("text", "output", "line"),
    [
        ("x = 1\nprint（x，２）", "1 2\n", "2"),
        ("print(“你好，世界”, ‘！’)", "你好，世界 ！\n", "1"),
        ("print(”あ”, '「」')", "あ 「」\n", "1"),
        ("if True:\n\u3000\u3000print(1)\n    print(2)", "1\n2\n", "2"),
        ("if\xa0True：\n    print(−1。5)", "-1.5\n", "1"),
        ("データ ＝ 「ー1、2」 ＃ it's\nprint(データ)", "[-1, 2]\n", "1"),
        ("print(1\u200b)", "1\n", "1"),
    ],
)
def test_full_width_characters_work_and_are_pointed_out(run, text, output, line):
    printed, [note] = run(text)
    assert (printed, note["key"], note["line"]) == (output, "full_width", line)


@pytest.mark.parametrize(
    ("text", "line", "shown"),
    [
        ("def f():\n    return 1 / 0\nf()", "2", "return 1 / 0"),
        ("1\n2 +* 3", "2", "2 +* 3"),
        ("1\nreturn 2", "2", "'return' outside function"),
        ("import gaussian\ngaussian.cdf(1, 0, -1)", "2", "gaussian.cdf(1, 0, -1)"),
        (">>> 1\n1\n>>> oops", "3", "oops"),
    ],
)
def test_an_error_shows_the_readers_own_line(run, text, line, shown):
    _, [error, *_] = run(text)
    assert error["line"] == line
    assert shown in error["traceback"]
    assert set(re.findall(r'File "(.*?)"', error["traceback"])) == {"main.py"}


def test_input_ends_even_a_loop_that_asks_again(run):
    text = "for _ in range(3):\n try:\n  input()\n except Exception:\n  print('again')"
    assert run(text) == ("", [{"key": "no_input", "line": "3"}])


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("import broken, gaussian\ngaussian.cdf(1)", True),
        ("import numpy as np\nnp.random.default_rng(1).random(3)", True),
        ("import numpy, scipy", False),
        ("import numpy, gaussian\ngaussian.cdf(numpy.ones(2))", False),
        ("from gaussian import cdf\nx = [1, 2]\ncdf(x)", False),
        ("from gaussian import sample\nsample(1)", False),
        ("import threading", False),
    ],
)
def test_an_example_is_runnable_if_it_needs_no_package_but_numpy(code, expected):
    assert runtime.runnable(code, runtime.pack()) is expected


def test_only_examples_with_compiled_code_lack_run(site):
    for page in PAGES:
        soup = BeautifulSoup(read(site / address("en", page) / "index.html"), "html.parser")
        for session in soup.select(":not(.playground) > .session"):
            compiled = r"(?s)sample\(|gaussian.*numpy|numpy.*gaussian"
            assert re.search(f"{compiled}|scipy|pandas|thread", session.text), page


def test_the_archive_is_reproducible_and_gives_no_solution_away():
    assert runtime.pack() == runtime.pack()
    names = zipfile.ZipFile(io.BytesIO(runtime.pack())).namelist()
    assert {"gaussian/__init__.py", "broken.py", "exercises/radius/judge.py"} <= set(names)
    assert not [name for name in names if "solution" in name]


def test_only_the_first_fetch_of_numpy_needs_a_network_and_it_says_why_it_failed(
    tmp_path, monkeypatch
):
    wheel = numpy_wheel.fetch()
    assert wheel.name.split("-")[1] == read(DOCS / "licences/numpy.txt").split()[1]
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    with socket.socket() as deaf:  # ours, and not listening
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("PIP_INDEX_URL", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        assert numpy_wheel.fetch() == wheel
        monkeypatch.setattr(numpy_wheel, "FOLDER", tmp_path)
        (tmp_path / wheel.name).write_bytes(b"cut short")
        with pytest.raises(FetchError, match=r"(?s)refused.*PIP_INDEX_URL"):
            numpy_wheel.fetch()
