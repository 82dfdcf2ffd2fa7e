"""What surrounds the chapters: weight, styles, languages, fonts, dark mode, copying and 404."""

import gzip
import re

import pytest
from book import LANGUAGES, PAGES, address
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from tutorial import read
from tutorial.shell import styles

SHIFT = """() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  resolve(observer.takeRecords().reduce((sum, { value }) => sum + value, 0));
})))"""


def weight(path):
    return len(gzip.compress(path.read_bytes(), 6))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_page_is_heavy_even_when_read_to_the_end(site, language):
    scripts = sum(map(weight, site.glob("assets/*/*.js")))  # more than any one page loads
    for page in PAGES:
        folder = site / address(language, page)
        figures = re.findall(r'src="([^"]+)#only-\w+"', read(folder / "index.html"))
        total = scripts + sum(weight(folder / name) for name in ["index.html", *figures])
        assert total <= 300_000, page


def test_the_proof_loads_little_and_holds_still(visit, root, site):
    tab = visit("ja/proof/", width=360, phone=True)
    tab.wait_for_load_state("networkidle")
    assert tab.evaluate(SHIFT) < 0.02
    loaded = tab.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert all(re.search(r"/assets/\w+/[\w-]+\.js$|(light|favicon)\.svg", url) for url in loaded)
    names = {url.removeprefix(root).partition("#")[0] for url in loaded}
    assert sum(weight(site / name) for name in [*names, "ja/proof/index.html"]) <= 100_000


def test_each_drawing_fills_the_box_that_mathjax_gave_it(visit):
    strays = visit("cdf/").evaluate("""() =>
      [...document.querySelectorAll("mjx-container > svg")].filter((svg) => {
        const [ink, box] = [svg.getBBox(), svg.viewBox.baseVal];
        const gaps = ["x", "y", "width", "height"].map((side) => ink[side] - box[side]);
        return ink.width && gaps.some((gap) => Math.abs(gap) > 500);  // half an em
      }).map((svg) => svg.closest("[data-tex]").dataset.tex)""")
    assert not strays


@pytest.mark.slow
@pytest.mark.parametrize("page", PAGES)
def test_the_theme_rules_left_out_would_match_nothing(visit, page):
    tab = visit(address("en", page))
    tab.keyboard.type("/rv")
    tab.wait_for_selector(".md-search mark")
    classes = tab.evaluate("[...document.querySelectorAll('*')].flatMap((e) => [...e.classList])")
    assert not {name for name in classes if name.startswith(tuple(styles.OFF.split()))}


def switch(tab, language):
    tab.click(".md-select button")
    # Playwright scrolls the page when it finds a link still moving.
    tab.wait_for_function("document.getAnimations().length === 0")
    tab.click(f".md-select [hreflang={language}]")


@pytest.mark.slow
def test_the_language_switcher_keeps_the_section(visit, root):
    tab = visit("proof/#eq-stretch")
    switch(tab, "ja")
    tab.wait_for_url(root + "ja/proof/#eq-stretch")
    tab.evaluate("document.getElementById('checked').scrollIntoView(); scrollBy(0, 150)")
    expect(tab.locator(".md-nav__link--active:visible")).to_have_attribute("href", "#checked")
    switch(tab, "zh")
    tab.wait_for_url(root + "zh/proof/#checked")
    expect(tab.locator("#checked")).to_be_in_viewport()
    tab.click(".site-name")
    tab.wait_for_url(root + "zh/")
    switch(tab, "en")
    tab.wait_for_url(root)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_header_fits_a_small_phone_in_a_wide_font(visit, language):
    tab = visit(address(language, "quantile"), width=320, phone=True)
    tab.add_style_tag(content=".md-header { letter-spacing: 0.2em }")
    header = tab.locator(".md-header").bounding_box()
    assert header["height"] <= 48  # what the links to a section allow for
    for part in tab.locator(".site-name, .md-header__button").all():
        box = part.bounding_box()
        assert 0 <= box["x"] <= 320 - box["width"]
        assert part.evaluate("(part) => part.scrollWidth <= part.clientWidth")


@pytest.mark.slow
def test_the_drawer_leads_to_a_section_and_closes(visit):
    tab = visit("quantile/", width=360)
    tab.click(".md-header [for=__drawer]")
    tab.click('.contents [href="#newton"]')
    expect(tab.locator("#newton")).to_be_in_viewport()
    expect(tab.locator(".contents")).not_to_be_in_viewport()


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_its_own_fonts_on_any_page(visit, language):
    tab = visit(address(language, "reference"))
    for inner, font in ("ja", "Hiragino"), ("zh", "PingFang"), ("en", "apple-system"):
        link = tab.locator(f"td [lang={inner}]").first
        expect(link).to_have_css("font-family", re.compile(f"^[^,]*{font}"))
    assert not tab.locator(".doc-contents > p:not(:lang(en))").count()
    assert not tab.locator(f":is(.doc button, .headerlink):not(:lang({language}))").count()
    english = tab.locator("[title='Link to this section'], [title='Dark mode']").count()
    assert bool(english) == (language == "en")


def expect_scheme(tab, scheme):
    expect(tab.locator("img:visible").first).to_have_attribute("src", re.compile(f"-{scheme}.svg"))
    expect(tab.locator("#dark-mode")).to_have_attribute(
        "aria-pressed", str(scheme == "dark").lower()
    )


def test_dark_mode_follows_the_system_until_the_reader_chooses(visit, root):
    tab = visit("cdf/", color_scheme="light")
    expect_scheme(tab, "light")
    tab.emulate_media(color_scheme="dark")
    expect_scheme(tab, "dark")
    tab.click("#dark-mode")
    tab.goto(root + "ja/cdf/")
    expect_scheme(tab, "light")
    assert tab.evaluate("localStorage['gaussian.colours']") == '{"version":1,"scheme":"default"}'


def test_a_page_that_back_brings_out_of_memory_takes_the_latest_colours(visit):
    tab = visit("cdf/")
    tab.evaluate("""() => {
      localStorage["gaussian.colours"] = '{"version":1,"scheme":"slate"}';
      dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
    }""")
    expect_scheme(tab, "dark")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_front_page_has_its_title_once(site, language):
    page = BeautifulSoup(read(site / address(language, "index") / "index.html"), "html.parser")
    assert page.title.text == page.find(class_="site-name").text


@pytest.mark.slow
@pytest.mark.parametrize("path", ["gone", "ja/proof/old/page.html"])
def test_the_404_page_leads_to_each_language_from_any_depth(browser, root, site, path):
    with browser.new_page() as tab:
        tab.route(root + path, lambda route: route.fulfill(status=404, path=site / "404.html"))
        tab.goto(root + path)
        for language in LANGUAGES:
            link = tab.locator(f"p[lang={language}] a")
            expect(link).to_have_js_property("href", root + address(language, "index"))


def test_no_unused_file_of_the_theme_is_published(site):
    assert not [*site.glob("**/*.map"), *site.glob("**/lunr*"), *site.glob("assets/*/*.min.*")]
