"""From draws, or a function that makes them, to a report."""

import sys
from array import array
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, islice
from typing import Any

from gaussian._arguments import location_scale, real, whole_number
from gaussian._first_use import undisturbed
from gaussian.diagnostics import battery, containers, loops, probe, sources
from gaussian.diagnostics.battery import Outcome
from gaussian.diagnostics.hints import HINTS
from gaussian.diagnostics.picture import Sketch
from gaussian.diagnostics.report import Report, Result
from gaussian.diagnostics.tally import BLOCK, Tally

MINIMUM_SIZE = 100
LARGE = 4 * BLOCK  # from here on, the compiled loops repay the time that they take to load
UNSTEERED = (
    "The extreme uniform numbers were not tried: the function takes none from the random module,"
    " or from another generator that check can set."
)
DRAWS_ONLY = "The edges were not tried: draws alone seldom reveal a log(0)."


def check(
    samples: Collection[Any] | Callable[[], Any],
    mu: float = 0.0,
    sigma: float = 1.0,
    *,
    alpha: float = 0.001,
    size: int = 100_000,
) -> Report:
    """Test whether `samples` are independent draws from N(mu, sigma^2).

    Give a list, array or Series of at least 100 numbers, in the order
    drawn; subtle faults take 100,000 to show. A sound sampler fails with
    probability at most `alpha`, which the fifteen tests share equally.

    Or give a function of no arguments. It is called `size` times, and
    then fed the extreme uniform numbers, for the result "edges". The
    state of `random` is left as it was.

    Draws that are NaN, missing or infinite, or all equal, cannot be
    tested: the report then has one failed result, "finite" or "constant".
    The masked entries of a masked array are left out.

    >>> import random
    >>> from math import cos, log, sqrt, tau
    >>> def rv():
    ...     radius = sqrt(-2 * log(random.random()))
    ...     return radius * cos(tau * random.random())
    >>> random.seed(1)
    >>> check([rv() for _ in range(10_000)]).passed
    True
    >>> [result.name for result in check(rv, size=10_000).failures]
    ['edges']
    """
    mu, sigma, alpha = *location_scale(mu, sigma), significance(alpha)
    size = whole_number("size", size, MINIMUM_SIZE)
    if not callable(samples):
        blocks, positions = containers.read(samples)
        return examine(blocks, mu, sigma, alpha, positions)
    with sources.borrowed(samples):
        report = examine(containers.draw(samples, size), mu, sigma, alpha)
        add_edges(report, try_edges(samples, mu, sigma))
    return report


def significance(alpha: Any) -> float:
    if not 0 < (number := real("alpha", alpha)) < 1:
        raise ValueError(f"alpha must be above 0 and below 1, not {number}")
    return number


def examine(
    blocks: Iterable[Sequence[float]],
    mu: float,
    sigma: float,
    alpha: float,
    positions: Sequence[int] = range(sys.maxsize),
) -> Report:
    """Run the battery on draws that arrive in blocks of BLOCK; the last may be shorter."""
    rest = iter(blocks)
    head = list(islice(rest, LARGE // BLOCK))
    if (size := sum(map(len, head))) < MINIMUM_SIZE:
        raise ValueError(f"samples must hold at least {MINIMUM_SIZE} numbers, not {size}")
    draws = Tally(mu, sigma, len(head[0]), back_end(size))
    for block in chain(head, rest):
        draws.add(block)

    if draws.not_finite:
        places = ", ".join(f"{x} at position {positions[i]}" for i, x in draws.first_not_finite)
        more = f" and {draws.not_finite - 3:,} more" if draws.not_finite > 3 else ""
        outcomes = {"finite": Outcome(draws.not_finite, 0.0, places + more)}
    elif draws.low == draws.high:
        outcomes = {"constant": Outcome(draws.low, 0.0)}
    else:
        outcomes = {test.__name__: test(draws) for test in battery.TESTS}

    report = Report([], draws.size, alpha)
    report.sketch = Sketch(array("q", draws.counts), array("d", map(draws.z, draws.shown)))
    for name, outcome in outcomes.items():
        record(report, name, outcome)
    return report


def record(report: Report, name: str, outcome: Outcome) -> None:
    statistic, p_value, report.details[name] = outcome
    # Bonferroni: however the tests depend on each other, their false alarms at most add up.
    passed = p_value > report.alpha / len(battery.TESTS)
    hint = HINTS[name].format(detail=outcome.detail)
    report.results += (Result(name, statistic, p_value, passed, hint),)


def try_edges(function: Callable[[], Any], mu: float, sigma: float) -> str | None:
    """Return how the function fails at the edges, "" if it does not, or None if unknown."""
    try:
        return str(probe.edge_fault(function, mu, sigma) or "")
    except probe.Unsteerable:
        return None


def add_edges(report: Report, fault: str | None) -> None:
    if "finite" in report or "constant" in report:
        return
    if fault is None:
        report.notes.append(UNSTEERED)
    else:
        record(report, "edges", Outcome(1, 0.0, fault) if fault else Outcome(0, 1.0, "none"))


def back_end(size: int) -> Any:
    """Return the loops that will be done soonest with this many draws."""
    loaded = "gaussian.diagnostics.compiled" in sys.modules
    return quickest_loops() if size >= LARGE or loaded else loops


@cache
def quickest_loops() -> Any:
    """Load and return the compiled loops, which from then on serve samples of every size."""
    from importlib.util import find_spec

    if not find_spec("numba"):  # as in the browser
        return loops
    with undisturbed():
        from gaussian.diagnostics import compiled
    return compiled


def in_blocks(parts: Iterable[Any], size: int = sys.maxsize) -> Iterator[Sequence[float]]:
    """Cut arrays of doubles, of any lengths, into blocks of BLOCK, up to `size` values in all."""
    waiting = array("d")
    for part in parts:
        waiting.frombytes(memoryview(part[:size]).cast("B") if len(part) else b"")
        size -= len(part)
        whole = len(waiting) // BLOCK * BLOCK
        yield from (waiting[i : i + BLOCK] for i in range(0, whole, BLOCK))
        del waiting[:whole]
        if size <= 0:
            break
    if waiting:
        yield waiting
