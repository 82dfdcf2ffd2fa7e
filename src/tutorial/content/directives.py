"""The Markdown extension by which a page includes what all languages share.

A line `@KIND NAME` calls a function, which returns Markdown, or finished HTML as `Markup`.
`[@LABEL]` links to an equation. In code, both stay as they are.
"""

import re
from collections.abc import Callable, Mapping
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.blockprocessors import BlockProcessor
from markdown.inlinepatterns import InlineProcessor
from markupsafe import Markup

from tutorial import EXAMPLES, PageError
from tutorial.build import Build
from tutorial.content import equations

DIRECTIVE = re.compile(r"^@(?P<kind>[a-z]+) (?P<name>\S+) *$", re.MULTILINE)
Registry = Mapping[str, Callable[[str, Build], str]]


def included(markdown: str, build: Build) -> list[object]:
    """Return the equations and the sessions that a page shows, as they now stand."""
    names = re.findall(r"@(?:equation|example) (\S+)", markdown)
    return [
        (build.equations.get(name), build.loaded.get(EXAMPLES / f"{name}.pycon")) for name in names
    ]


class Directives(Extension):
    def __init__(self, registry: Registry, build: Build) -> None:
        self.registry, self.build = registry, build

    def extendMarkdown(self, md: Markdown) -> None:
        registry, build = self.registry, self.build

        def expand(line: re.Match[str]) -> str:
            if line["kind"] not in registry:
                raise PageError(f"no directive @{line['kind']}; there are {', '.join(registry)}")
            text = registry[line["kind"]](line["name"], build)
            return md.htmlStash.store(str(text)) if isinstance(text, Markup) else text

        class Lines(BlockProcessor):
            def test(self, parent: Element, block: str) -> bool:
                return bool(DIRECTIVE.search(block))

            def run(self, parent: Element, blocks: list[str]) -> None:
                blocks[0] = DIRECTIVE.sub(expand, blocks[0])

        class References(InlineProcessor):
            def handleMatch(self, m: re.Match[str], data: str) -> Any:  # type: ignore[override]
                return equations.link(m[1], build), m.start(), m.end()

        # Ahead of tables, whose rows a directive may supply; behind code, but ahead of links.
        md.parser.blockprocessors.register(Lines(md.parser), "directives", 110)
        md.inlinePatterns.register(References(r"\[@([\w-]+)\]"), "equation_links", 175)
