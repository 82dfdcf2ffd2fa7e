"""The figures to drag, and two languages side by side."""

from tutorial.directives import expand


def on_page_markdown(markdown: str, **_: object) -> str:
    return expand(markdown, {"widget": lambda name: f'<div class="widget {name}"></div>'})
