"""The figures, drawn by running the package.

Each is a function named for it that returns a matplotlib figure. Labels are symbols and
code, which all languages share; the words are in the captions.
"""

import io
import re

import matplotlib.style

from tutorial import PageError
from tutorial.figures import distribution, sampling, speed, transform
from tutorial.figures.canvas import STYLE


def draw(name: str) -> str:
    """Return a figure as SVG."""
    modules = [each for each in (distribution, sampling, speed, transform) if hasattr(each, name)]
    if not modules:
        raise PageError(f"src/tutorial/figures has no figure {name}")
    svg = io.StringIO()
    with matplotlib.style.context(STYLE, after_reset=True):
        getattr(modules[0], name)().savefig(svg, format="svg", metadata={"Date": None})
    # A tenth of a point is fine enough, and halves the file.
    return re.sub(r"(\d\d\.\d)\d+", r"\1", svg.getvalue())
