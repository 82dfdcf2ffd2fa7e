"""The book's pages and their addresses, for tests to loop over."""

from tutorial import DOCS

LANGUAGES = sorted(path.parent.name for path in DOCS.glob("*/index.md"))
PAGES = sorted(path.stem for path in DOCS.glob("en/*.md"))


def address(language, page):
    """Return a page's address from the site's root: "", "proof/" or "ja/proof/"."""
    return ("" if language == "en" else f"{language}/") + ("" if page == "index" else f"{page}/")
