"""What a build keeps from the one before, and what it fetches."""

import itertools
import os
import shutil
import socket

import pytest

from tutorial import EXAMPLES, ROOT, build, cache, toolchain
from tutorial.content import directives, listings, sessions


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "FOLDER", tmp_path / "results")


def dates(*paths):
    return {path: path.stat().st_mtime_ns for path in paths}


@pytest.mark.usefixtures("empty_cache")
def test_a_result_lasts_until_one_of_its_inputs_changes(tmp_path):
    used, unused, counter = tmp_path / "used", tmp_path / "unused", itertools.count()

    def result():
        return cache.cached("figure", [used], lambda: f"图\n{next(counter)}", dates(used))

    used.write_bytes(b"1")
    assert result() == result() == "图\n0"
    unused.write_bytes(b"1")
    assert result() == "图\n0"
    used.write_bytes(b"2")
    assert result() == "图\n1"
    (tmp_path / "results/figure").write_bytes(b"")
    assert result() == "图\n2"


@pytest.mark.usefixtures("empty_cache")
def test_a_save_during_a_build_does_not_file_the_old_code_s_result_under_the_new(tmp_path):
    code = tmp_path / "code.py"
    code.write_bytes(b"old")
    os.utime(code, (0, 0))
    imported = dates(code)
    code.write_bytes(b"new")
    assert cache.cached("figure", [code], lambda: "old", imported) == "old"
    assert cache.cached("figure", [code], lambda: "new", dates(code)) == "new"


@pytest.mark.usefixtures("empty_cache")
def test_a_later_build_does_not_run_a_session_again():
    def transcript():
        state = build.Build()
        state.refresh()
        return sessions.run("a.pycon", ">>> import gaussian\n>>> gaussian.rv()", state)

    assert transcript() == transcript()  # though it has no seed


@pytest.mark.usefixtures("empty_cache")
@pytest.mark.parametrize(
    ("line", "error"), [("1 / 0", "ZeroDivisionError"), ("1 +", "SyntaxError")]
)
def test_every_build_shows_a_broken_session_s_error_and_warns_of_it(line, error, caplog):
    for state in build.Build(), build.Build():
        state.refresh()
        caplog.clear()
        assert error in listings.session("a.pycon", f">>> {line}", state)
        assert "a.pycon" in caplog.text


def test_an_equation_or_a_session_outdates_just_the_pages_that_show_it():
    state = build.Build()
    pages = ["@equation bell", "!!! note\n\n    @example by_hand", "See [@bell]."]

    def outdated(edit, name):
        before = [directives.included(page, state) for page in pages]
        edit[name] = "edited"
        return [
            directives.included(page, state) != was for page, was in zip(pages, before, strict=True)
        ]

    assert outdated(state.equations, "bell") == [True, False, False]
    assert outdated(state.loaded, EXAMPLES / "by_hand.pycon") == [False, True, False]


def test_a_figure_depends_on_what_it_imports_and_nothing_else():
    found = cache.sources("tutorial.content.figures.transform")
    names = {path.relative_to(ROOT / "src").as_posix() for path in found}
    assert {"tutorial/content/palette.py", "gaussian/formulas.py"} <= names
    assert not {"tutorial/hooks.py", "tutorial/content/figures/speed.py"} & names


@pytest.mark.parametrize(
    ("edit", "kept"),
    [
        ("docs/en/a.md", {"page", "result"}),
        ("docs/equations/a.tex", {"page", "result"}),
        ("docs/examples/a.pycon", {"page", "result"}),
        ("docs/examples/ports/a.c", {"result"}),
        ("docs/labels/a.yml", {"result"}),
        ("src/gaussian/a.py", set()),
    ],
)
def test_serve_forgets_only_what_an_edit_outdates(tmp_path, monkeypatch, edit, kept):
    monkeypatch.setattr(build, "ROOT", tmp_path)
    state = build.Build()
    state.refresh()
    state.pages.once("page", str)
    state.results.once("result", str)
    (tmp_path / edit).parent.mkdir(parents=True)
    (tmp_path / edit).touch()
    state.refresh()
    assert {*state.pages, *state.results} == kept


def test_only_the_first_download_needs_a_network_and_it_says_why_it_failed(tmp_path, monkeypatch):
    installed = toolchain.install()
    for name in "deno.json", "deno.lock":
        shutil.copy(toolchain.HOME / name, tmp_path)
    with socket.socket() as deaf:  # ours, and not listening
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("NPM_CONFIG_REGISTRY", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        monkeypatch.setenv("DENO_DIR", str(tmp_path / "cache"))
        assert toolchain.install() == installed
        monkeypatch.setattr(toolchain, "HOME", tmp_path)
        monkeypatch.setattr(toolchain, "PACKAGES", tmp_path / "node_modules")
        with pytest.raises(toolchain.FetchError, match=r"(?s)127\.0\.0\.1.*NPM_CONFIG_REGISTRY"):
            toolchain.install()
