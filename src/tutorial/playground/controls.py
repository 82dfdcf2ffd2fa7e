"""The editor and buttons around a listing. They are in the HTML, so nothing moves as they wake."""

import json

from bs4 import BeautifulSoup
from markupsafe import Markup

from tutorial.build import Build
from tutorial.labels import labels
from tutorial.markup import Raw, fill

# The files of docs/labels that a message's key may be in.
LABELS = ["playground", "exercises", "own_sampler"]


def add_controls(article: BeautifulSoup, build: Build) -> None:
    """Put controls on each listing that names an editor."""
    words = {key: text for name in LABELS for key, text in labels(name, build.language).items()}
    for listing in article.find_all(None, {"data-editor": True}):
        name, shown = str(listing["data-editor"]), listing.select("code")[0]
        kind, code = name.partition(":")[0], str(listing.get("data-program", shown.text)).strip()
        # An exercise opens in the editor, already coloured, where the others wait for Edit.
        lines = Markup(shown.decode_contents()).splitlines() if kind == "exercise" else []
        look = "playground editing" if lines else "playground"
        box = listing.wrap(article.new_tag("div", attrs={"class": look, "data-name": name}))
        box.append(Raw(fill("playground/controls.html", lines=lines, code=code, words=words)))
    if article.find(class_="playground"):
        file = f"python/words/{build.language}.json"
        build.files[f"assets/{file}"] = json.dumps(words, ensure_ascii=False).encode()
        article.append(Raw(fill("playground/scripts.html", words=words, assets=build.assets)))
