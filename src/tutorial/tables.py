"""Tables that are computed, or read from a results file, when the site is built.

Each is a function that yields rows of cells. Cells hold only numbers, symbols and code; a
header with words in it stands in the page, where it is translated.
"""

import json
import random
from collections.abc import Iterator
from functools import partial
from itertools import groupby, islice
from typing import Any

import broken

from gaussian import check, stream
from gaussian.methods import METHODS
from tutorial import DOCS, PageError, read
from tutorial.benchmark import results
from tutorial.glossary import terms
from tutorial.labels import labels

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


def ratio(row: dict[str, Any], peer: str) -> str:
    if peer not in row["peers_ns"]:
        return ""
    times = row["peers_ns"][peer] / row["ours_ns"]
    return f"**{times:.2f}**" if times < 1 else f"{times:.1f}"


def ratios(*inputs: str) -> Rows:
    compiled = "sample", "pdf", "cdf", "sf", "reverse_cdf"
    rows = [
        r for r in results()["speed"] if r["inputs"] in inputs and r["task"].startswith(compiled)
    ]
    for task, group in groupby(rows, lambda row: row["task"]):
        sizes = list(group)
        for number, peer in enumerate(sizes[0]["peers_ns"]):
            yield ["" if number else f"`{task}`", f"`{peer}`", *(ratio(row, peer) for row in sizes)]


central_ratios = partial(ratios, "draws", "central")
tail_ratios = partial(ratios, "tail")
scaled_ratios = partial(ratios, "scaled")


def python_times() -> Rows:
    for row in results()["speed"]:
        if row["task"].startswith(("rv", "stream", "check")):
            (peer,) = row["peers_ns"]
            size, time = f"{row['size']:,}", f"{row['ours_ns']:,.0f}"
            yield [f"`{row['task']}`", size, time, f"`{peer}`", ratio(row, peer)]


def accuracy() -> Rows:
    for row in results()["accuracy"]:
        errors = (row[f"{kind}_ulps"] for kind in ("floats", "arrays", "scipy", "any_input"))
        yield [f"`{row['function']}`", *(f"{e:.1f}" if e < 100 else f"{e:,.0f}" for e in errors)]


def startup() -> Rows:
    times = results()["startup"]
    yield [f"{times[key]:.2g}" for key in ("import_ms", "first_call_cold_s", "first_call_warm_s")]


def scaling() -> Rows:
    rows = results()["scaling"]
    for task in dict.fromkeys(row["task"] for row in rows):
        sizes = [row for row in rows if row["task"] == task]
        extra = max(row["extra_bytes"] for row in sizes) / 1000
        yield [f"`{task}`", *(f"{row['ours_ns']:.1f}" for row in sizes), f"{extra:.1f}"]


def machine() -> Rows:
    for name, value in (results()["hardware"] | results()["versions"]).items():
        yield [f"`{name}`", str(value)]


def glossary() -> Rows:
    names = {each: labels("shell", each)["language_name"] for each in terms()[0].forms}
    yield [f'<span lang="{language}">{name}</span>' for language, name in names.items()]
    yield ["---"] * len(names)
    for place, forms in terms():
        yield [f'[{forms[language][0]}]({place}){{lang="{language}"}}' for language in names]
