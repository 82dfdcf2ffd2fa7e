"""The statistical tests that `check` runs.

Each takes the draws and returns a statistic and its p-value. The laws are
chosen to hold far out and for few draws, where false alarms are decided.
"""

import math
from array import array
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import islice, repeat
from operator import mul

from gaussian import _null_laws as laws
from gaussian.distribution import sf

Outcome = tuple[float, float]

LAGS = (1, 2, 3, 4)
RUN = 16


class Draws:
    """Finite numbers, not all equal, in the forms that the tests share."""

    def __init__(self, values: Sequence[float], mu: float, sigma: float) -> None:
        self.n, self.mu, self.sigma = len(values), mu, sigma
        self.z = [(x - mu) / sigma for x in values]
        self.sorted_z = array("d", sorted(self.z))
        # With the largest value as the unit, no power overflows.
        unit = max(max(values), -min(values))
        centre = math.fsum(x / unit for x in values) / self.n
        self.deviations = [x / unit - centre for x in values]
        squares = [d * d for d in self.deviations]
        self.m2 = sum(squares) / self.n
        self.m3 = sum(map(mul, squares, self.deviations)) / self.n
        self.m4 = sum(map(mul, squares, squares)) / self.n
        self.mean = centre * unit
        self.spread = math.sqrt(self.m2) * unit


def mean(draws: Draws) -> Outcome:
    """The mean of n normal draws is normal, with variance sigma^2 / n."""
    z = (draws.mean - draws.mu) / draws.sigma * math.sqrt(draws.n)
    return draws.mean, laws.normal_p(z)


def variance(draws: Draws) -> Outcome:
    """The sum of squared deviations, over sigma^2, is chi-square."""
    n, ratio = draws.n, draws.spread / draws.sigma
    tails = laws.chi_square_tails(n * ratio * ratio, n - 1)
    return draws.spread * draws.spread * (n / (n - 1)), laws.two_sided(*tails)


def skewness(draws: Draws) -> Outcome:
    """The third moment, 0 for a symmetric law."""
    statistic = draws.m3 / draws.m2**1.5
    return statistic, laws.skewness_p(statistic, draws.n)


def kurtosis(draws: Draws) -> Outcome:
    """The fourth moment, less the normal law's 3."""
    statistic = draws.m4 / draws.m2**2
    return statistic - 3, laws.kurtosis_p(statistic, draws.n)


def shape(draws: Draws) -> Outcome:
    """Kolmogorov-Smirnov: the widest gap between the draws' cdf and the normal one."""
    n, erfc, scale = draws.n, math.erfc, -math.sqrt(0.5)
    # At the draw of rank i, the draws' cdf steps from i / n to (i + 1) / n.
    gaps = [erfc(scale * z) / 2 - i / n for i, z in enumerate(draws.sorted_z)]
    gap = max(max(gaps), 1 / n - min(gaps))
    # The Dvoretzky-Kiefer-Wolfowitz bound holds for every n, and is close when small.
    return gap, min(1.0, 2 * math.exp(-2 * n * gap * gap))


def tail_count(draws: Draws) -> Outcome:
    """The number of draws beyond 3 sigma is binomial."""
    count = draws.n - bisect_right(draws.sorted_z, 3) + bisect_left(draws.sorted_z, -3)
    return count, laws.two_sided(*laws.binomial_tails(count, draws.n, 2 * sf(3)))


def reach(draws: Draws) -> Outcome:
    """How many sigmas the shorter of the two tails reaches."""
    t = min(-draws.sorted_z[0], draws.sorted_z[-1])
    # No draw above t, or none below -t, less the chance of both.
    p = 2 * (1 - sf(t)) ** draws.n - max(0.0, 1 - 2 * sf(t)) ** draws.n
    return t, min(1.0, p)


def outlier(draws: Draws) -> Outcome:
    """How many sigmas out the furthest draw lies."""
    t = max(-draws.sorted_z[0], draws.sorted_z[-1])
    p = 2 * sf(t)
    return t, -math.expm1(draws.n * math.log1p(-p)) if p < 1 else 1.0  # 1 - (1 - p)^n


def neighbours(draws: Draws) -> Outcome:
    """The strongest correlation between draws 1 to 4 places apart."""
    return _serial_correlation(draws.deviations)


def sizes(draws: Draws) -> Outcome:
    """The same for the draws' sizes, whatever their signs."""
    # P(|Z| < |z|) is uniform. Products of squares would be too skewed for a normal p-value.
    erf, scale = math.erf, math.sqrt(0.5)
    scores = [erf(scale * abs(z)) for z in draws.z]
    centre = sum(scores) / draws.n
    return _serial_correlation([score - centre for score in scores])


def _serial_correlation(deviations: list[float]) -> Outcome:
    n = len(deviations)
    total, *lagged = (
        sum(map(mul, deviations, islice(deviations, lag, None))) for lag in (0, *LAGS)
    )
    if total == 0:
        return 0.0, 1.0
    # Each correlation has mean -1/n, variance below 1/n and lighter tails than a normal.
    r = max((product / total for product in lagged), key=lambda r: abs(r + 1 / n))
    return r, min(1.0, len(LAGS) * laws.normal_p((r + 1 / n) * math.sqrt(n)))


def pairs(draws: Draws) -> Outcome:
    """Chi-square for independence, on a grid of each draw against the next."""
    n = draws.n
    side = min(16, math.isqrt(n // 25))  # about 25 pairs a cell, or more
    edges = [draws.sorted_z[n * k // side] for k in range(1, side)]
    bands = bytes(map(bisect_right, repeat(edges), draws.z))
    rows, columns = bands[:-1], bands[1:]
    cells = Counter(zip(rows, columns, strict=True))
    row_totals = [rows.count(k) for k in range(side)]
    column_totals = [columns.count(k) for k in range(side)]
    statistic = 0.0
    for i, row_total in enumerate(row_totals):
        for j, column_total in enumerate(column_totals):
            if expected := row_total * column_total / (n - 1):
                statistic += (cells[i, j] - expected) ** 2 / expected
    # Small counts give a longer tail than chi-square's; allow 2% at 25 pairs a cell.
    allowance = 1 + side * side / (2 * n)
    return statistic, laws.chi_square_tails(statistic / allowance, (side - 1) ** 2)[1]


def period(draws: Draws) -> Outcome:
    """After how many draws a run of 16 comes again, signs aside; 0 if none is found."""
    # Single values do repeat once they are rounded, but a whole run does not.
    memory = array("d", map(abs, draws.z)).tobytes()
    width = len(memory) // draws.n
    for eighth in range(9):
        start = (draws.n - RUN) * eighth // 8 * width
        run = memory[start : start + RUN * width]
        first = memory.find(run)
        second = memory.find(run, first + width)
        if second >= 0:
            return (second - first) // width, 0.0
    return 0, 1.0


# Each test, with what its failure suggests.
TESTS: dict[Callable[[Draws], Outcome], str] = {
    mean: (
        "The draws are not centred on mu: look for a shift, a lost sign, or a mu that was not"
        " passed to check."
    ),
    variance: (
        "The spread is not sigma: look for a missing factor, a variance used as a standard"
        " deviation, or a sigma that was not passed to check."
    ),
    skewness: "The draws are lopsided: one side of the bell reaches further than the other.",
    kurtosis: (
        "The tails are too thin (below 0) or too heavy (above 0): look for an approximation"
        " or a wrong radius."
    ),
    shape: (
        "The draws do not follow the normal curve with this mu and sigma: if nothing else"
        " fails, look for coarse rounding."
    ),
    tail_count: "Too few or too many draws lie beyond 3 sigma, where 27 in 10,000 belong.",
    reach: "A tail stops short or is missing: look for clipping, a lost sign or a coarse source.",
    outlier: (
        "The furthest draw is too far out to be chance: look for a mishandled edge case,"
        " such as u = 0."
    ),
    neighbours: (
        "Nearby draws are correlated: look for a value used twice, or for draws that were sorted."
    ),
    sizes: (
        "The size of a draw predicts the size of those near it: look for a wrong or reused radius."
    ),
    pairs: "A draw depends on the one before: look for a uniform number that serves twice.",
    period: "A run of draws comes again: look for a repeated seed or a short period.",
}
