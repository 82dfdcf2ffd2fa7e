"""The normal distribution's density, its two tails and its quantile."""

from gaussian import formulas
from gaussian._arguments import location_scale, probability, real


def pdf(x: float, mu: float = 0.0, sigma: float = 1.0) -> float:
    """Return the probability density at x.

    >>> round(pdf(0), 6)
    0.398942
    """
    mu, sigma = location_scale(mu, sigma)
    return formulas.density(*formulas.standardise(real("x", x), mu, sigma), sigma)


def cdf(x: float, mu: float = 0.0, sigma: float = 1.0) -> float:
    """Return the probability of a value at or below x.

    >>> round(cdf(1.65), 6)
    0.950529
    """
    return formulas.lower_tail(*formulas.standardise(real("x", x), *location_scale(mu, sigma)))


def sf(x: float, mu: float = 0.0, sigma: float = 1.0) -> float:
    """Return the probability of a value above x.

    >>> print(f"{sf(9):.6e}")
    1.128588e-19
    """
    z, dz = formulas.standardise(real("x", x), *location_scale(mu, sigma))
    return formulas.lower_tail(-z, -dz)


def reverse_cdf(p0: float, mu: float = 0.0, sigma: float = 1.0) -> float:
    """Return the x at which `cdf` reaches p0.

    >>> round(reverse_cdf(0.975), 6)
    1.959964
    """
    mu, sigma = location_scale(mu, sigma)
    return mu + sigma * formulas.quantile(probability(p0))
