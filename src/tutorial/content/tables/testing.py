"""Tables of what `check` finds."""

import json
import random
from itertools import islice

import broken

from gaussian import check, stream
from gaussian.diagnostics import checking
from gaussian.methods import METHODS
from tutorial import DOCS, read
from tutorial.content.tables import Rows


def catches() -> Rows:
    checking.quickest_loops()  # together, the samplers are worth the compiled loops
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
    for row in json.loads(read(DOCS / "data/false-alarms.json"))["rows"]:
        rates = (f"{count / row['samples']:.4f}" for count in row["false_alarms"])
        yield [f"{row['size']:,}", f"`{row['format']}`", f"{row['samples']:,}", *rates]
