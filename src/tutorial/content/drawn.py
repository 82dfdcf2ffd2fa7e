"""Puts figures and computed tables into a page.

Their modules bring in NumPy and more, so one is imported only when its result is not on disk.
"""

import copy
import re
from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any
from xml.etree import ElementTree

from bs4 import Tag

from tutorial import DOCS, ROOT, PageError, cache, read
from tutorial.build import Build


def made(kind: str, name: str, finish: Callable[[Any], str], data: list[str], build: Build) -> str:
    """Return finish(function) for the function `name`, of no arguments, in the package `kind`."""
    package = f"tutorial.content.{kind}"
    defined = re.compile(rf"(?m)^(def {re.escape(name)}\(\)|{re.escape(name)} = partial)")
    for path in sorted(ROOT.glob(f"src/tutorial/content/{kind}/*.py")):
        if defined.search(read(path)):
            module = f"{package}.{path.stem}"
            break
    else:
        raise PageError(f"src/tutorial/content/{kind} has no function {name}()")
    code = build.results.once(module, lambda: cache.sources(package, module))
    inputs = [*code, *(path for pattern in data for path in DOCS.glob(pattern))]
    return cache.cached(
        f"{kind}-{name}", inputs, lambda: finish(resolve_name(f"{module}:{name}")), build.loaded
    )


def rows(name: str, build: Build) -> str:
    """`@rows NAME` fills the table whose translated header stands above it."""

    def markdown(table: Any) -> str:
        return "\n".join(f"| {' | '.join(row)} |" for row in table())

    return made("tables", name, markdown, ["data/*", "glossary.yml", "labels/shell.yml"], build)


def figures(article: Tag, build: Build) -> None:
    """`![alt](figure:NAME)` draws a figure. The browser fetches only the current theme's copy."""

    def draw(figure: Any) -> str:
        return str(resolve_name("tutorial.content.figures:draw")(figure))

    for image in article.select('img[src^="figure:"]'):
        name = str(image["src"]).removeprefix("figure:")
        svg = made("figures", name, draw, ["data/*"], build)
        size = ElementTree.fromstring(svg).attrib
        for side in "width", "height":
            image[side] = str(round(float(size[side].removesuffix("pt")) * 1.5))
        image["loading"] = "lazy"
        image.insert_after(twin := copy.copy(image))
        dark = resolve_name("tutorial.content.palette:darken")(svg)
        for tag, theme, picture in (image, "light", svg), (twin, "dark", dark):
            build.files[f"assets/figures/{name}-{theme}.svg"] = picture.encode()
            tag["src"] = f"{build.assets}/figures/{name}-{theme}.svg#only-{theme}"
