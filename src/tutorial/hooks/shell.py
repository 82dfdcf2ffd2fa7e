"""What surrounds the chapters: the theme's words, the languages' addresses and search."""

from pathlib import Path

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.utils import write_file

from tutorial import accessibility, search
from tutorial.labels import labels

UNUSED_STYLES = "assets/_mkdocstrings.css"  # for features of mkdocstrings that the book leaves off


def folder(language: str) -> str:
    return "" if language == "en" else f"{language}/"


def on_pre_build(config: MkDocsConfig) -> None:
    words = labels("shell", config.theme["language"])
    config.mdx_configs["toc"]["permalink_title"] = words["permalink"]
    config.extra_css.remove(UNUSED_STYLES)
    # Material's links to the other languages break under a sub-path; the header makes its own.
    del config.extra["alternate"]


def on_env(env: Environment, config: MkDocsConfig, files: Files) -> None:
    language = config.theme["language"]
    root = folder(language)
    pages = {
        file.page.url.removeprefix(root): file.page.content
        for file in files.documentation_pages()
        if file.page and file.page.content
    }
    write_file(search.index(pages, language).encode(), f"{config.site_dir}/{root}search.json")
    env.globals["root"] = root
    env.globals["words"] = labels("shell", language)
    env.globals["editions"] = [
        {
            "language": each.locale,
            "name": each.name,
            "folder": folder(each.locale),
            "words": labels("shell", each.locale),
        }
        for each in config.plugins["i18n"].config["languages"]
    ]


def on_post_page(output: str, config: MkDocsConfig, **_: object) -> str:
    return accessibility.annotate(output, config.theme["language"])


def on_post_build(config: MkDocsConfig) -> None:
    Path(config.site_dir, UNUSED_STYLES).unlink(missing_ok=True)
