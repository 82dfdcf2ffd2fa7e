"""The displayed equations: written once in docs/equations, numbered by chapter."""

import re
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from tutorial import DOCS, PageError, read
from tutorial.build import Build
from tutorial.labels import labels
from tutorial.markup import fill


class Equation(NamedTuple):
    tex: str
    file: str
    page: str = ""  # where the book first shows it
    number: str = ""


def load() -> dict[str, Equation]:
    """Return every equation by label. In the files, a line `% label` starts each one."""
    equations = {}
    for path in sorted(DOCS.glob("equations/*.tex")):
        _, *parts = re.split(r"^% ([\w-]+)$", read(path), flags=re.MULTILINE)
        for label, tex in zip(parts[::2], parts[1::2], strict=True):
            if label in equations:
                raise PageError(f"docs/equations/{path.name} repeats the label {label}")
            equations[label] = Equation(tex.strip(), f"docs/equations/{path.name}")
    return equations


def number(nav: list[Any], build: Build) -> None:
    """Number the chapters, which are the pages in the navigation's parts, and their equations.

    The pages outside the parts count as one chapter 0.
    """
    inside = [page for part in nav if isinstance(part, dict) for page in next(iter(part.values()))]
    outside = [page for page in nav if isinstance(page, str)]
    build.chapters = {page.removesuffix(".md"): i for i, page in enumerate(inside, 1)}
    written, build.equations = load(), {}
    for chapter, pages in enumerate([outside, *([page] for page in inside)]):
        before = len(build.equations)
        for page in pages:
            for label in re.findall(r"(?m)^ *@equation (\S+)", read(DOCS / "en" / page)):
                if label in written and label not in build.equations:
                    text = f"({chapter}.{len(build.equations) - before + 1})"
                    build.equations[label] = written[label]._replace(page=page, number=text)
    places = {label: (each.page, each.number) for label, each in build.equations.items()}
    build.lasting.once("numbers", build.pages.clear, unless_changed=places)


def headed(markdown: str, page: str, build: Build) -> str:
    """Put a chapter's number before its title."""
    chapter = build.chapters.get(page)
    return re.sub(r"\A\s*# ", f"# {chapter}. ", markdown) if chapter else markdown


def find(label: str, build: Build) -> Equation:
    if label not in build.equations:
        raise PageError(f"no equation {label} is both in docs/equations and on an English page")
    equation: Equation = build.equations[label]
    return equation


def display(label: str, build: Build) -> str:
    """`@equation LABEL` shows an equation, marked as arithmatex marks its own."""
    tex, file, _, number = find(label, build)
    if "&" in tex:
        tex = tex.replace(r"\\", r"\\[0.6ex]")  # room for fractions
        tex = rf"\begin{{aligned}} {tex} \end{{aligned}}"
    tex = " ".join(tex.split())
    words = labels("content", build.language)
    return fill(
        "content/equation.html", label=label, file=file, tex=tex, number=number, words=words
    )


def link(label: str, build: Build) -> Element:
    """`[@LABEL]` is the equation's number, linked to it."""
    equation = find(label, build)
    anchor = Element("a", href=f"{equation.page}#eq-{label}")
    anchor.text = equation.number
    return anchor
