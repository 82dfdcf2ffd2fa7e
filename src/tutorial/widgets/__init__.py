"""The figures to drag. They are in the HTML, so nothing moves as they wake."""

import re
from pathlib import Path

from markupsafe import Markup, escape

from tutorial import PageError
from tutorial.build import Build
from tutorial.labels import labels
from tutorial.markup import fill


def widget(name: str, build: Build) -> str:
    """`@widget NAME` shows the template NAME.html. In its labels, *u* is a variable."""
    known = sorted(path.stem for path in Path(__file__).parent.glob("[a-z]*.html"))
    if name not in known:
        raise PageError(f"no widget {name}; there are {', '.join(known)}")
    words = {
        key: Markup(re.sub(r"\*(\w)\*", r"<var>\1</var>", str(escape(text))))
        for key, text in labels("widgets", build.language).items()
    }
    return fill(f"widgets/{name}.html", name=name, words=words, assets=build.assets)
