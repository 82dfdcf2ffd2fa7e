"""The editor itself: typing, colours, saving and Reset. None of this starts Python."""

import json
import re

import pytest
from book import address, code
from playwright.sync_api import expect

from tutorial.labels import labels

RV = '[data-name="exercise:write_rv"]'
EXAMPLE = '[data-name="example:gaussian.rv"]'
KEY = "gaussian-tutorial:code:exercise:write_rv"


def awake(tab):
    """Return the exercise's textarea, once its scripts have arrived."""
    tab.locator(f"{RV} textarea").focus()
    tab.locator(f"{RV}.awake").wait_for()
    return tab.locator(f"{RV} textarea")


@pytest.mark.slow
@pytest.mark.parametrize("page", ["module", "proof"])
def test_a_page_loads_one_small_script_until_an_editor_is_used(visit, page):
    tab = visit(address("zh", page))
    loaded = "performance.getEntriesByType('resource').map(({name}) => name).join(' ')"
    ours = re.findall(r"assets/((?:playground|python)/\S+)", tab.evaluate(loaded))
    assert set(ours) <= {"playground/start.js"}
    tab.locator("textarea:visible").first.click()
    tab.locator(".awake").wait_for()
    assert not re.search(r"pyodide|\.whl", tab.evaluate(loaded))


@pytest.mark.slow
def test_typing_is_shown_and_saved_even_if_the_rest_never_arrives(visit):
    tab = visit("module/")
    tab.context.set_offline(True)
    box = tab.locator(RV)
    box.locator("textarea").fill("mine = 1")
    box.locator("[name=run]").click()
    expect(box.get_by_role("status")).to_have_text(labels("playground", "en")["not_loaded"])
    expect(box.locator(".playground-editor .k").first).to_be_hidden()
    assert "mine = 1" in tab.evaluate("(key) => localStorage[key]", KEY)
    tab.context.set_offline(False)
    box.locator("[name=reset]").click()
    expect(box.locator("textarea")).to_have_value(code("write_rv", "starter"))


@pytest.mark.slow
def test_on_a_phone_long_lines_wrap_under_their_colours(visit):
    tab = visit("ja/module/", width=360, phone=True)
    area = tab.locator(f"{RV} textarea")
    formula = "    return math.sqrt(-2 * math.log(u)) * math.sin(2 * math.pi * v)"
    comment = "# 半径（r）に、サインを掛けるチョット長いコメント。"
    text = f"def rv():\n\n{formula}  {comment}\n\t'<b>&{'x' * 70}'\n"
    area.fill(text)
    assert area.evaluate("(area) => area.scrollWidth <= area.clientWidth")
    lines = tab.locator(f"{RV} .playground-editor .highlight > div")
    expect(lines).to_have_count(5)
    assert lines.all_text_contents() == text.split("\n")
    ink = "(word) => getComputedStyle(word).color"
    words = "def", "rv", "2", "# 半径"
    assert len({lines.get_by_text(word).first.evaluate(ink) for word in words}) == len(words)
    # A long word starts on its numbered row, and does not leave that row blank.
    start = lines.nth(3).get_by_text("<b>").evaluate("(word) => word.getClientRects()[0].top")
    assert start - lines.nth(3).evaluate("(line) => line.getBoundingClientRect().top") < 8
    # Left to itself, the textarea needs the very height that the copy gives it.
    given = area.evaluate("(area) => area.clientHeight")
    needed = area.evaluate("(area) => { area.style.height = 0; return area.scrollHeight; }")
    assert needed == pytest.approx(given, abs=2)


@pytest.mark.slow
@pytest.mark.parametrize("box", [RV, EXAMPLE])
def test_a_double_click_on_reset_resets_and_can_be_undone(visit, box):
    box = visit("module/").locator(box)
    area = box.locator("textarea")
    original = area.input_value()
    if not area.is_visible():
        box.locator("[name=edit]").click()
    area.fill(original + " # mine")
    box.locator("[name=reset]").dblclick()
    expect(area).to_have_value(original)
    box.locator("[name=reset]").click()  # a phone may not count its taps
    expect(area).to_have_value(original)
    box.get_by_role("button", name="Undo reset").click()
    expect(area).to_have_value(original + " # mine")


def test_edits_survive_a_reload_and_a_change_of_language(visit, root):
    tab = visit("module/")
    tab.locator(f"{RV} textarea").fill("mine = '我的'")
    tab.locator(f"{EXAMPLE} [name=edit]").click()
    tab.locator(f"{EXAMPLE} textarea").fill("")
    assert json.loads(tab.evaluate("(key) => localStorage[key]", KEY)) == {
        "version": 1,
        "code": "mine = '我的'",
        "script": True,
    }
    tab.reload()
    expect(tab.locator(f"{RV} textarea")).to_have_value("mine = '我的'")

    other = tab.context.new_page()
    other.goto(root + "ja/module/")
    box, example = other.locator(RV), other.locator(EXAMPLE)
    expect(example.get_by_role("textbox")).to_have_value("")
    example.locator("[name=reset]").click()
    expect(example.locator(".session")).to_be_visible()
    box.locator("[name=reset]").click()
    for editor in box.locator("textarea"), tab.locator(f"{RV} textarea"):
        expect(editor).to_have_value(code("write_rv", "starter"))
    box.get_by_role("button", name="リセットを取り消す").click()
    expect(tab.locator(f"{RV} textarea")).to_have_value("mine = '我的'")


@pytest.mark.slow
def test_storage_that_is_foreign_or_full_does_no_harm(visit):
    tab = visit("module/")
    foreign = json.dumps({"version": 2, "code": "from the future"})
    tab.evaluate("([key, value]) => localStorage.setItem(key, value)", [KEY, foreign])
    tab.reload()
    expect(tab.locator(f"{RV} textarea")).to_have_value(code("write_rv", "starter"))
    assert tab.evaluate("(key) => localStorage[key]", KEY) == foreign
    tab.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    tab.locator(f"{RV} textarea").fill("1")
    expect(tab.locator(RV)).to_contain_text(labels("playground", "en")["not_saved"])


def test_the_editor_indents_and_never_traps_the_keyboard(visit):
    tab = visit("module/")
    editor, run = awake(tab), tab.locator(f"{RV} [name=run]")
    keyboard = tab.keyboard
    run.press("Shift+Tab")
    expect(editor).to_be_focused()
    keyboard.press("Tab")
    expect(run).to_be_focused()

    editor.fill("")
    keyboard.type("if a:\nb\nc\n")
    keyboard.press("Backspace")
    keyboard.type("d")
    expect(editor).to_have_value("if a:\n    b\n    c\nd")
    for keys, text in [
        ("Home Tab", "if a:\n    b\n    c\n    d"),
        ("Control+a Shift+Tab", "if a:\nb\nc\nd"),
        ("Tab", "    if a:\n    b\n    c\n    d"),
        ("Control+z", "if a:\nb\nc\nd"),
    ]:
        for key in keys.split():
            keyboard.press(key)
        expect(editor).to_have_value(text)
    keyboard.press("Escape")
    keyboard.press("Tab")
    expect(run).to_be_focused()

    # While an input method is composing, the keys are its own.
    editor.fill("    # ")
    browser = tab.context.new_cdp_session(tab)
    browser.send(
        "Input.imeSetComposition", {"text": "らん", "selectionStart": 2, "selectionEnd": 2}
    )
    for key in "Tab", "Enter":
        editor.dispatch_event("keydown", {"key": key, "isComposing": True})
    browser.send("Input.insertText", {"text": "乱数"})
    expect(editor).to_have_value("    # 乱数")


@pytest.mark.slow
def test_the_controls_move_nothing_and_are_gone_where_they_cannot_work(visit):
    heights = "[...document.querySelectorAll('.playground')].map((box) => box.offsetHeight)"
    tab = visit("module/", width=360, phone=True)
    asleep = tab.evaluate(heights)
    awake(tab)
    assert tab.evaluate(heights) == asleep

    tab.emulate_media(media="print")
    for page in tab, visit("module/", java_script_enabled=False):
        assert page.locator(".playground-buttons:visible, textarea:visible").count() == 0
        assert "def rv():" in page.locator(RV).inner_text()
