"""The words on controls, kept in docs/labels with every language beside each key."""

from functools import cache, partial

import yaml

from tutorial import DOCS, read

parse = cache(partial(yaml.load, Loader=yaml.CBaseLoader))  # 1.96 and "no" stay strings


def labels(feature: str, language: str) -> dict[str, str]:
    """Return the labels of docs/labels/FEATURE.yml in one language."""
    table = parse(read(DOCS / "labels" / f"{feature}.yml"))
    return {key: words[language] for key, words in table.items()}
