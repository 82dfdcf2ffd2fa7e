"""How often a sound sampler gives a statistic as extreme as the one observed."""

import math

from gaussian.distribution import sf


def two_sided(lower: float, upper: float) -> float:
    """Return the p-value of a statistic that may be too small or too large."""
    return min(1.0, 2 * min(lower, upper))


def normal_p(z: float) -> float:
    """Return the probability that a standard normal lies further from 0 than z."""
    return 2 * sf(abs(z))


def chi_square_tails(x: float, freedom: int) -> tuple[float, float]:
    """Return the chi-square law's probabilities below and above x."""
    a, x = freedom / 2, x / 2
    if x == 0 or x == math.inf:
        return (1.0, 0.0) if x else (0.0, 1.0)

    def term(k: float) -> float:
        return math.exp(k * math.log(x) - x - math.lgamma(k + 1))

    # Integrating by parts again and again gives the terms k = a, a + 1, ... for the lower
    # tail and k = a - 1, a - 2, ... for the upper. Add up the smaller tail.
    steps = _steps(a)
    if x < a:
        lower = sum(term(a + j) for j in range(steps))
        return lower, 1 - lower
    upper = sum(term(a - j) for j in range(1, min(steps, freedom // 2) + 1))
    if freedom % 2:
        upper += math.erfc(math.sqrt(x))
    return 1 - upper, upper


def binomial_tails(count: int, n: int, p: float) -> tuple[float, float]:
    """Return the probabilities of at most and at least `count` successes in n trials."""

    def term(k: int) -> float:
        ways = math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1)
        return math.exp(ways + k * math.log(p) + (n - k) * math.log1p(-p))

    steps = _steps(n * p)
    if count < n * p:
        lower = sum(map(term, range(max(0, count - steps), count + 1)))
        return lower, 1 - lower + term(count)
    upper = sum(map(term, range(count, min(n, count + steps) + 1)))
    return 1 - upper + term(count), upper


def _steps(variance: float) -> int:
    """Return after how many terms the rest of a tail is lost in rounding."""
    return 30 + int(9 * math.sqrt(variance))


def skewness_p(skewness: float, n: int) -> float:
    """Return the two-sided p-value of the skewness of n normal draws."""
    # D'Agostino (1970): a Johnson curve with the statistic's exact variance and kurtosis.
    variance = 6 * (n - 2) / ((n + 1) * (n + 3))
    kurtosis = 3 * (n * n + 27 * n - 70) * (n + 1) * (n + 3)
    w = math.sqrt(2 * kurtosis / ((n - 2) * (n + 5) * (n + 7) * (n + 9)) - 2) - 1
    z = math.asinh(skewness * math.sqrt((w - 1) / (2 * variance))) / math.sqrt(math.log(w) / 2)
    return normal_p(z)


def kurtosis_p(excess: float, n: int) -> float:
    """Return the two-sided p-value of the excess kurtosis of n normal draws."""
    mean = -6 / (n + 1)
    variance = 24 * n * (n - 2) * (n - 3) / ((n + 1) ** 2 * (n + 3) * (n + 5))
    skew = 6 * (n * n - 5 * n + 2) / ((n + 7) * (n + 9))
    skew *= math.sqrt(6 * (n + 3) * (n + 5) / (n * (n - 2) * (n - 3)))
    a = 6 + 8 / skew * (2 / skew + math.sqrt(1 + 4 / skew**2))
    t = 1 + (excess - mean) * math.sqrt(2 / (variance * (a - 4)))
    if t <= 0:
        return 0.0
    return normal_p((1 - 2 / (9 * a) - ((1 - 2 / a) / t) ** (1 / 3)) * math.sqrt(9 * a / 2))
