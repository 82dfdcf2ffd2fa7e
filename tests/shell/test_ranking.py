"""What search finds, and in which order. The site's own scripts run under Deno, with no browser."""

import json
import re
from pathlib import Path

import pytest
import yaml
from book import LANGUAGES, PAGES, address
from bs4 import BeautifulSoup

import gaussian
from tutorial import read, toolchain
from tutorial.shell.glossary import load, terms

HERE = Path(__file__).parent
INDEXES = {language: address(language, "index") + "search.json" for language in LANGUAGES}
JACOBIAN, NORMAL = "change-of-variables#jacobian", "cdf#density"
# The page's language, the query, and what must come first.
KINDS = {
    "typing slips": [
        ("en", "jacobain", JACOBIAN),
        ("en", "zigurat algoritm", "samplers#ziggurat"),
        ("en", "boxmuller", "index#top"),
        ("ja", "ジグラート法", "samplers#ziggurat"),
        ("ja", "確立密度関数", "primer#density"),
        ("zh", "雅克比", JACOBIAN),
        ("zh", "正太分布", NORMAL),
    ],
    "unfinished words": [("en", "choles", "recipes#covariance"), ("ja", "ヤコビア", JACOBIAN)],
    "width, case and accents": [
        ("en", "ＲＥＶＥＲＳＥ＿ｃｄｆ", "reference#gaussian.reverse_cdf"),
        ("en", "Box–Müller", "index#top"),
        ("ja", "ﾔｺﾋﾞｱﾝ", JACOBIAN),
    ],
    "kana and pinyin": [
        ("ja", "やこびあん", JACOBIAN),
        ("ja", "ちゅうしんきょくげんていり", "pitfalls#twelve"),
        ("ja", "ボックス・ミューラ", "index#top"),
        ("zh", "zheng tai fen bu", NORMAL),
    ],
    "Han variants": [
        ("zh", "正態分佈", NORMAL),
        ("zh", "執行緒", "samplers#parallel"),
        ("ja", "变数变换", "change-of-variables#top"),
    ],
    "everyday names": [
        ("zh", "高斯", NORMAL),
        ("ja", "ガウス", NORMAL),
        ("ja", "ガウシアン", NORMAL),
        ("en", "chapter 3", "proof#top"),
        ("ja", "第3章", "proof#top"),
        ("zh", "第三章", "proof#top"),
        ("zh", "第十章", "testing#top"),
        ("ja", "第十二章", "recipes#top"),
    ],
    "the explanation before the uses": [
        ("en", "inverse cdf", "quantile#top"),
        ("en", "cdf", "cdf#top"),
        ("en", "box muller", "index#top"),
    ],
    "another language": [
        ("zh", "chain rule", "proof#derivatives"),
        ("ja", "rubber sheet", "change-of-variables#top"),
        ("en", "平行四边形", "change-of-variables#area"),
        ("zh", "ヤコビアン", JACOBIAN),
    ],
    "error messages": [
        *((language, "math domain error", "module#domain") for language in LANGUAGES),
        ("en", "NameError: name 'random' is not defined", "module#no-import"),
    ],
}


@pytest.fixture(scope="module")
def search(site):
    """Return a function of a page's language and a query, which gives "page#id" for each result."""
    deno = toolchain.start(
        "run", "--allow-read", str(HERE / "ask.js"), str(site), json.dumps(INDEXES)
    )

    def search(language, query):
        print(json.dumps([language, query]), file=deno.stdin, flush=True)
        found = json.loads(deno.stdout.readline())
        return [re.sub("^#", "index#", url).replace("/#", "#") for url in found]

    yield search
    deno.communicate()


def queries(name):
    return yaml.load(read(HERE / f"queries/{name}.yml"), yaml.CBaseLoader)


@pytest.mark.parametrize("kind", KINDS)
def test_the_right_section_is_first_for(search, kind):
    wrong = {
        query: found[:1]
        for language, query, right in KINDS[kind]
        if (found := search(language, query))[:1] != [right]
    }
    assert not wrong


@pytest.mark.parametrize("name", ["tuned", "held-out"])
def test_four_in_five_are_first_and_nineteen_in_twenty_among_three(search, name):
    answered = [each for each in queries(name) if each["right"]]
    for depth, share in (1, 0.8), (3, 0.95):
        missed = [
            each["query"]
            for each in answered
            if set(each["right"]).isdisjoint(search(each["in"], each["query"])[:depth])
        ]
        assert len(answered) - len(missed) >= share * len(answered), missed


def test_every_readers_question_is_among_the_first_three(search):
    for question in queries("questions"):
        for language, query in zip(["en", "ja", "zh"], question["ask"], strict=True):
            assert set(question["right"]) & set(search(language, query)[:3]), query


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_term_and_function_finds_its_section(search, language):
    for place, forms in terms():
        for form in forms[language]:
            assert place.replace(".md", "") in search(language, form)[:3], form
    for name in gaussian.__all__:
        if callable(getattr(gaussian, name)):
            assert f"reference#gaussian.{name}" in search(language, name)[:3], name


def test_part_of_a_term_finds_something_too(search):
    for language, part in ("en", "cumulative"), ("ja", "累積"), ("ja", "ミュラー"), ("zh", "累积"):
        assert search(language, part), part


def test_a_number_finds_its_equation(search, site):
    page = BeautifulSoup(read(site / "proof/index.html"), "html.parser")
    links = page.select(".equation .number")
    assert len(links) > 12
    for link in links[1:]:  # the first is shown again from the front page
        bare = link.text.strip("()")
        forms = [
            ("en", link.text),
            ("en", f"eq. {bare}"),
            ("ja", f"式（{bare}）"),
            ("zh", bare.replace(".", "-")),
        ]
        for language, query in forms:
            assert search(language, query) == ["proof" + link["href"]], query
    assert search("en", "Python 3.12")[0] == "module#backslash"


@pytest.mark.parametrize(
    "query", ["", "zzzqqq", "*([", "constructor", "__proto__", "🎲", "q" * 5000]
)
def test_nonsense_finds_nothing(search, query):
    assert [search(language, query) for language in LANGUAGES] == [[]] * len(LANGUAGES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_index_has_every_named_section_readable_math_and_no_markup(site, language):
    texts = {
        each["url"]: each["text"] for each in json.loads(read(site / INDEXES[language]))["sections"]
    }
    assert {url.partition("#")[0] for url in texts} == {address("en", page) for page in PAGES}
    for page, section in (place.split(".md") for place in load("search")["names"]):
        assert address("en", page) + section in texts, "docs/search.yml names no section"
    assert "x = √(−2ln u) sin (2πv)" in texts["proof/#top"]
    assert texts["proof/#top"].count("√") == 2
    del texts["module/#backslash"]  # about a backslash in a docstring
    for url, text in texts.items():
        if not url.startswith("contributing/"):
            assert not re.search(r"\\(frac|sqrt|pi|ln|[(\[])|</\w|&\w+;|¶", text), url
