"""The MkDocs hooks that mkdocs.yml lists, and what they share."""

from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url


def language_of(page: Page) -> str:
    """Return the folder under docs that the page came from."""
    return page.file.src_uri.split("/")[0]


def asset_url(page: Page, path: str) -> str:
    """Return the address of assets/PATH from the page; relative, so any sub-path works."""
    return get_relative_url(f"assets/{path}", page.url)
