"""The figures to drag, and two languages side by side."""

import re
from functools import partial

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from tutorial import widgets
from tutorial.directives import expand
from tutorial.hooks import language_of

PLACE = re.compile(r'<div data-widget="([\w-]+)"></div>')


def on_page_markdown(markdown: str, page: Page, **_: object) -> str:
    return expand(markdown, {"widget": partial(place, page)})


def place(page: Page, name: str) -> str:
    """`@widget NAME` marks a place. It is filled last, so that search finds no control's words."""
    if name not in widgets.FIGURES:
        known = ", ".join(widgets.FIGURES)
        raise PluginError(f"docs/{page.file.src_uri}: no widget {name}; there are {known}")
    return f'<div data-widget="{name}"></div>'


def on_post_page(output: str, page: Page, config: MkDocsConfig) -> str:
    language = config.theme["language"]
    assets = get_relative_url("assets", page.url)
    styles = widgets.styles("parallel/chooser.css")
    output, figures = PLACE.subn(lambda match: widgets.figure(match[1], language, assets), output)
    if figures:
        styles += widgets.figure_styles()
    chooser = widgets.chooser(language, language_of(page), counterparts(page, config), assets)
    output = re.sub(r"<article\b[^>]*>", lambda match: match[0] + chooser, output, count=1)
    return output.replace("</head>", f"<style>{styles}</style></head>", 1)


def counterparts(page: Page, config: MkDocsConfig) -> list[widgets.Counterpart]:
    language = config.theme["language"]
    path = page.url.removeprefix(f"{language}/")
    return [
        widgets.Counterpart(
            other.locale,
            other.name,
            get_relative_url(path if other.default else f"{other.locale}/{path}", page.url),
        )
        for other in config.plugins["i18n"].config["languages"]
        if other.locale != language
    ]
