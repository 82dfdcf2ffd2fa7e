"""Python in the page: Edit, Run and Check."""

from tutorial import exercises
from tutorial.directives import expand


def on_page_markdown(markdown: str, **_: object) -> str:
    return expand(markdown, {"exercise": exercises.exercise, "solution": exercises.solution})
