"""The MkDocs hooks that mkdocs.yml lists, and what they share."""

import contextlib
from collections.abc import Iterator

from mkdocs.exceptions import PluginError
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from tutorial import PageError


def folder(language: str) -> str:
    """Return what a language's addresses start with; English is at the site's root."""
    return "" if language == "en" else f"{language}/"


def assets_url(page: Page) -> str:
    """Return the address of the assets from the page; relative, so any sub-path works."""
    return get_relative_url("assets", page.url)


@contextlib.contextmanager
def blame(page: Page) -> Iterator[None]:
    """Report an author's mistake with the page's name, and without a traceback."""
    try:
        yield
    except (PageError, FileNotFoundError) as error:
        raise PluginError(f"docs/{page.file.src_uri}: {error}") from error
