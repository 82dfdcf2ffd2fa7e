"""The book's terms, from docs/glossary.yml, and readers' words for them, from docs/search.yml."""

from typing import Any, NamedTuple

from tutorial import DOCS, read
from tutorial.labels import parse


class Term(NamedTuple):
    place: str  # "page.md#heading"
    forms: dict[str, list[str]]  # by language; the pages use the first


def load(name: str) -> Any:
    return parse(read(DOCS / f"{name}.yml"))


def terms() -> list[Term]:
    return [
        Term(row["at"], {key: row[key] for key in row if key != "at"}) for row in load("glossary")
    ]


def with_english(table: dict[str, list[Any]], language: str) -> list[Any]:
    """Readers of a translation know many of the words in English."""
    return table["en"] + (table.get(language, []) if language != "en" else [])


def subject(language: str) -> list[str]:
    return with_english(load("search")["subject"], language)


def names(language: str) -> dict[str, list[str]]:
    """Return what readers call each place."""
    found: dict[str, list[str]] = {}
    for place, forms in [*terms(), *load("search")["names"].items()]:
        found[place] = list(dict.fromkeys(found.get(place, []) + with_english(forms, language)))
    return found


def synonyms(language: str) -> list[dict[str, str]]:
    """Return two tables, to apply in turn, that take each word to the first of its group."""
    same = with_english(load("search")["synonyms"], language)
    tables = [forms[language] for _, forms in terms()], same
    return [{word: group[0] for group in groups for word in group} for groups in tables]
