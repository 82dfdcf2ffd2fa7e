"""What builds the site. Only `tutorial.hooks` knows about MkDocs."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"
EXAMPLES = DOCS / "examples"


class PageError(Exception):
    """A mistake in a page, or in something that the page includes."""


def read(path: Path) -> str:
    """Return a file's text, whatever its line ends and with no byte order mark."""
    return path.read_text("utf-8-sig")
