"""Tables that are computed, or read from a results file, when the site is built.

Each is a function that yields rows of cells. Cells hold only numbers, symbols and code; a
header with words in it stands in the page, where it is translated.
"""

import json
import random
from collections.abc import Iterator
from itertools import islice

import broken

from gaussian import check, stream
from gaussian.methods import METHODS
from tutorial import DOCS, PageError, read
from tutorial.glossary import terms

Rows = Iterator[list[str]]


def markdown(name: str) -> str:
    if name not in globals():
        raise PageError(f"src/tutorial/tables.py has no table {name}")
    return "\n".join(f"| {' | '.join(row)} |" for row in globals()[name]())


def catches() -> Rows:
    samplers = {
        sampler.__name__: sampler(random.Random(1))
        for sampler in (*broken.BROKEN, broken.small_multiplier)
    } | {method: stream(method, rng=random.Random(1)) for method in METHODS}
    reports = {name: check(list(islice(draws, 100_000))) for name, draws in samplers.items()}
    tests = [result.name for result in reports["box_muller"]]
    yield ["`check`", *(f"`{test}`{{.sideways}}" for test in tests)]
    yield ["---", *[":-:"] * len(tests)]
    for name, report in reports.items():
        yield [f"`{name}`", *("" if result.passed else "●" for result in report)]


def false_alarms() -> Rows:
    for row in json.loads(read(DOCS / "false-alarms.json"))["rows"]:
        expected = row["alpha"] * row["samples"]
        counts = row["size"], row["samples"], row["alpha"], row["false_alarms"], round(expected)
        yield [f"{count:,}" for count in counts]


def glossary() -> Rows:
    names = {"en": "English", "ja": "日本語", "zh": "简体中文"}
    yield [f'<span lang="{language}">{name}</span>' for language, name in names.items()]
    yield ["---"] * len(names)
    for place, forms in terms():
        yield [f'[{forms[language][0]}]({place}){{lang="{language}"}}' for language in names]
