"""Find out whether numbers behave like independent normal draws."""

import math
from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from gaussian import _draws, battery
from gaussian._arguments import location_scale, real

MINIMUM_SIZE = 100


class Result(NamedTuple):
    """One test's outcome. `hint` says what a failure suggests."""

    name: str
    statistic: float
    p_value: float
    passed: bool
    hint: str


class Report:
    """What `check` found: `passed`, and one result for each test.

    Print it for a table, loop over it, or look a test up by name. A
    result has a `name`, a `statistic`, a `p_value`, `passed` and a `hint`.

    >>> import random
    >>> from gaussian import check
    >>> random.seed(1)
    >>> draws = [random.gauss(0, 1) for _ in range(10_000)]
    >>> report = check([max(-3, min(x, 3)) for x in draws])
    >>> report.passed
    False
    >>> [result.name for result in report.failures]
    ['tail_count', 'reach']
    >>> report["reach"].statistic
    3.0
    """

    def __init__(self, results: Sequence[Result], size: int, alpha: float) -> None:
        self.results, self.size, self.alpha = tuple(results), size, alpha

    @property
    def failures(self) -> tuple[Result, ...]:
        """The results of the tests that failed."""
        return tuple(result for result in self if not result.passed)

    @property
    def passed(self) -> bool:
        """Whether every test passed."""
        return not self.failures

    def __bool__(self) -> bool:
        return self.passed  # or `assert check(draws)` could never fail

    def __iter__(self) -> Iterator[Result]:
        return iter(self.results)

    def __contains__(self, name: str) -> bool:
        return any(result.name == name for result in self)

    def __getitem__(self, name: str) -> Result:
        return {result.name: result for result in self}[name]

    def __repr__(self) -> str:
        from textwrap import fill  # slow to import, and needed only here

        verdict = "PASSED" if self.passed else "FAILED"
        lines = [f"{verdict}: {self.size:,} draws, alpha = {self.alpha:g}"]
        lines.append(f"{'test':<12}{'statistic':>11}{'p-value':>11}  result")
        for name, statistic, p_value, passed, _ in self:
            number = f"{statistic:,}" if isinstance(statistic, int) else f"{statistic:.4g}"
            lines.append(f"{name:<12}{number:>11}{p_value:>11.2g}  {'ok' if passed else 'FAIL'}")
        if self.failures:
            lines.append("")
        for result in self.failures:
            lines.append(fill(f"{result.name}: {result.hint}", 72, subsequent_indent="  "))
        return "\n".join(lines)


def check(
    samples: Collection[Any], mu: float = 0.0, sigma: float = 1.0, *, alpha: float = 0.001
) -> Report:
    """Test whether `samples` are independent draws from N(mu, sigma^2).

    Give a list, array or Series of at least 100 numbers, in the order
    drawn; subtle faults take 100,000 to show. A sound sampler fails with
    probability at most `alpha`, which the twelve tests share equally.

    Draws that are NaN, missing or infinite, or all equal, cannot be
    tested: the report then has one failed result, "finite" or "constant".
    The masked entries of a masked array are left out.

    >>> import random
    >>> random.seed(1)
    >>> check([random.gauss(0, 1) for _ in range(10_000)])
    PASSED: 10,000 draws, alpha = 0.001
    test          statistic    p-value  result
    mean            0.00306       0.76  ok
    variance         0.9846       0.28  ok
    skewness      -0.002268       0.93  ok
    kurtosis       -0.05632       0.25  ok
    shape          0.006662       0.82  ok
    tail_count           23       0.51  ok
    reach             3.506        0.2  ok
    outlier           3.613       0.95  ok
    neighbours     -0.01375       0.69  ok
    sizes           0.02111       0.14  ok
    pairs             215.7       0.71  ok
    period                0          1  ok
    """
    mu, sigma = location_scale(mu, sigma)
    alpha = real("alpha", alpha)
    if not 0 < alpha < 1:
        raise ValueError(f"alpha must be above 0 and below 1, not {alpha}")
    values, positions = _draws.read(samples)
    size = len(values)
    if size < MINIMUM_SIZE:
        raise ValueError(f"samples must hold at least {MINIMUM_SIZE} numbers, not {size}")
    if fault := _not_finite(values, positions) or _constant(values):
        return Report([fault], size, alpha)

    draws = battery.Draws(values, mu, sigma)
    # Bonferroni: however the tests depend on each other, their false alarms at most add up.
    share = alpha / len(battery.TESTS)
    results = []
    for test, hint in battery.TESTS.items():
        statistic, p_value = test(draws)
        results.append(Result(test.__name__, statistic, p_value, p_value > share, hint))
    return Report(results, size, alpha)


def _not_finite(values: Sequence[float], positions: Sequence[int]) -> Result | None:
    if all(map(math.isfinite, values)):
        return None
    bad = [i for i, x in enumerate(values) if not math.isfinite(x)]
    places = ", ".join(f"{values[i]} at position {positions[i]}" for i in bad[:3])
    more = f" and {len(bad) - 3:,} more" if len(bad) > 3 else ""
    hint = (
        f"Not every draw is a finite number ({places}{more}, counting from 0): look for a"
        " missing value, the logarithm of 0 or the root of a negative number."
    )
    return Result("finite", len(bad), 0.0, False, hint)


def _constant(values: Sequence[float]) -> Result | None:
    if any(x != values[0] for x in values):
        return None
    hint = "Every draw is the same number: look for a seed that is set before each draw."
    return Result("constant", values[0], 0.0, False, hint)
