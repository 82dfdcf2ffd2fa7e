"""What the built pages hold."""

import functools
import re

import pytest
from book import LANGUAGES, PAGES, address
from bs4 import BeautifulSoup, SoupStrainer

from tutorial import DOCS, EXAMPLES, read
from tutorial.content.equations import load


@functools.cache
def article(site, language, page):
    html = read(site / address(language, page) / "index.html")
    return BeautifulSoup(html, "html.parser", parse_only=SoupStrainer("article")).article


def directives(page, *kinds):
    found = re.findall(r"(?m)^ *@(\w+) (\S+)", read(DOCS / "en" / f"{page}.md"))
    return [name for kind, name in found if kind in kinds]


def test_every_equation_and_example_is_on_a_page():
    shown = {name for page in PAGES for name in directives(page, "equation", "example")}
    assert shown == {*load(), *(path.stem for path in EXAMPLES.glob("*.pycon"))}


@pytest.mark.parametrize("page", PAGES)
def test_the_page_shows_the_tex_that_is_checked(site, page):
    def bare(tex):
        return re.sub(r"\s|\\(begin|end)\{aligned\}|\[0.6ex\]", "", tex)

    shown = [each["data-tex"] for each in article(site, "en", page).select(".equation [data-tex]")]
    assert [*map(bare, shown)] == [
        bare(load()[label].tex) for label in directives(page, "equation")
    ]


@pytest.mark.parametrize("page", PAGES)
def test_examples_show_the_output_that_their_doctests_expect(site, page):
    sessions = article(site, "en", page).select(".session")
    for place, name in enumerate(directives(page, "example", "doctest")):
        if name in directives(page, "example"):
            expected = read(EXAMPLES / f"{name}.pycon").replace("<BLANKLINE>", "")
            assert sessions[place].code.text.split() == expected.split(), name


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_markdown_is_left_and_every_figure_is_described(site, language):
    for page in PAGES:
        content = article(site, language, page)
        prose = "".join(
            text
            for text in content.find_all(string=True)
            if not text.find_parent(["code", "script", "math", "textarea"])
            and not text.find_parent(class_="playground-editor")
        )
        assert not re.findall(r".{0,20}(?:\*|`|\]\(|\{#|!!!|///).{0,20}", prose), (
            f"docs/{language}/{page}.md"
        )
        for image in content.find_all("img"):
            assert image["alt"]
            assert image.find_parent("figure").figcaption.text.strip()
