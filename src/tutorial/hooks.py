"""The build's steps, in the order in which MkDocs takes them for each language."""

from functools import partial
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup
from jinja2 import ChoiceLoader, Environment, FileSystemBytecodeCache
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url, write_file

from tutorial import ROOT, PageError, markup, own_sampler, toolchain, widgets
from tutorial.build import LIVE, Build
from tutorial.content import directives, drawn, equations, listings, typeset, wheel
from tutorial.labels import labels
from tutorial.playground import controls, runtime
from tutorial.shell import accessibility, editions, search

# What a line `@KIND NAME` in a page becomes.
DIRECTIVES: directives.Registry = {
    "equation": equations.display,
    "example": listings.example,
    "doctest": listings.docstring_example,
    "source": listings.source,
    "file": listings.file,
    "run": listings.run,
    "crash": partial(listings.run, fails=True),
    "exercise": listings.exercise,
    "solution": listings.solution,
    "rows": drawn.rows,
    "widget": widgets.widget,
    "tester": own_sampler.box,
}
# What then happens to the page's HTML, which is parsed once.
STEPS = [
    typeset.refuse_raw_math,
    typeset.typeset,
    drawn.figures,
    wheel.link,
    search.collect,  # after the formulas have their MathML, and before the controls bring words
    controls.add_controls,
    accessibility.annotate,  # last, since it marks the controls too
]

build = Build()


def on_pre_build(config: MkDocsConfig) -> None:
    build.language = config.theme["language"]
    build.refresh()
    try:
        # The first time, this fetches Deno's packages and NumPy's wheel.
        build.files |= build.results.once("runtime", runtime.files)
        equations.number(config.nav or [], build)
    except (PageError, toolchain.FetchError) as error:
        raise PluginError(str(error)) from error
    config.extra_css.clear()  # main.html holds all the styles
    config.mdx_configs["toc"]["permalink_title"] = labels("shell", build.language)["permalink"]
    extensions: list[Any] = config.markdown_extensions
    if not any(isinstance(each, directives.Directives) for each in extensions):
        extensions.append(directives.Directives(DIRECTIVES, build))


def on_page_markdown(markdown: str, page: Page, **_: object) -> str:
    page.render = partial(render, page)  # type: ignore[method-assign]
    return equations.headed(markdown, page.file.name, build)


def render(page: Page, config: MkDocsConfig, files: Files) -> None:
    """Turn a page's Markdown into HTML, unless `mkdocs serve` has done so before."""

    def make() -> dict[str, Any]:
        build.url, build.assets = page.url, get_relative_url("assets", page.url)
        Page.render(page, config, files)
        article = BeautifulSoup(page.content or "", "html.parser")
        page.present_anchor_ids = {str(tag["id"]) for tag in article.find_all(id=True)}
        for step in STEPS:
            step(article, build)
        page.content = str(article)
        kept = "content", "toc", "present_anchor_ids", "_title_from_render"
        return {name: getattr(page, name) for name in kept}

    inputs = page.markdown, directives.included(page.markdown or "", build)
    try:
        vars(page).update(build.pages.once(page.url, make, unless_changed=inputs))
    except (PageError, FileNotFoundError) as error:
        raise PluginError(f"docs/{page.file.src_uri}: {error}") from error


def on_page_content(_: str, /, page: Page, config: MkDocsConfig, **__: object) -> None:
    # Autorefs learns the API's anchors while Markdown runs, which a kept page skips.
    autorefs: Any = config.plugins["autorefs"]
    for anchor in page.present_anchor_ids or ():
        autorefs.register_anchor(page, anchor)


def on_env(env: Environment, config: MkDocsConfig, files: Files) -> None:
    languages = config.plugins["i18n"].config["languages"]
    env.globals.update(editions.context({each.locale: each.name for each in languages}, build))
    env.loader = ChoiceLoader([each for each in (env.loader, markup.TEMPLATES.loader) if each])
    env.bytecode_cache = FileSystemBytecodeCache()
    urls = [file.page.url for file in files.documentation_pages() if file.page]
    name, texts = f"{editions.folder(build.language)}search.json", [*map(build.sections.get, urls)]
    build.files[name] = build.pages.once(name, partial(search.index, urls, build), texts)
    build.files |= search.libraries()


def on_post_build(config: MkDocsConfig) -> None:
    for name, content in build.files.items():
        path = Path(config.site_dir, name)
        if name.endswith(".json") or not path.exists():  # the languages share all the rest
            write_file(content, str(path))


def on_serve(server: LiveReloadServer, **_: object) -> None:
    # Folder by folder, or Python's and Numba's writes to __pycache__ would reload the browser.
    files = [*ROOT.glob("src/tutorial/*/**/*.html"), *(each for p in LIVE for each in ROOT.glob(p))]
    for folder in {path.parent for path in files if "node_modules" not in path.parts}:
        server.watch(str(folder), recursive=False)
