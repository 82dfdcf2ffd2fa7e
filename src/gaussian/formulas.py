"""The mathematics, on numbers that are already checked."""

import math
from typing import Any

ROOT_HALF = 0.7071067811865476
ROOT_HALF_ERROR = -4.833646656726457e-17
PEAK = 0.3989422804014327


def box_muller(u: float, v: float, xp: Any = math) -> tuple[float, float]:
    """Map a point of the unit square to a point of the plane."""
    radius = xp.sqrt(-2 * xp.log(u))
    angle = 2 * xp.pi * v
    return radius * xp.sin(angle), radius * xp.cos(angle)


def product_error(a: float, b: float) -> float:
    """Return what rounding takes from a * b."""
    a1, b1 = a * 134217729.0, b * 134217729.0
    a1, b1 = a1 - (a1 - a), b1 - (b1 - b)
    a2, b2 = a - a1, b - b1
    return a1 * b1 - a * b + a1 * b2 + a2 * b1 + a2 * b2


def standardise(x: float, mu: float, sigma: float) -> tuple[float, float]:
    """Return z = (x - mu) / sigma and its rounding error."""
    if sigma > 1e290:
        x, mu, sigma = x * 2.0**-100, mu * 2.0**-100, sigma * 2.0**-100
    gap = x - mu
    z = gap / sigma
    if abs(z) > 60:
        return math.copysign(60.0, z), 0.0
    lost = (x - (gap - (gap - x))) - (mu + (gap - x))
    return z, (gap - z * sigma - product_error(z, sigma) + lost) / sigma


def density(z: float, dz: float, sigma: float, xp: Any = math) -> float:
    """Return the density at z + dz."""
    bell: float = xp.exp(-z * z / 2)
    return PEAK * bell * (1 - product_error(z, z) / 2 - z * dz) / sigma


def lower_tail(z: float, dz: float, xp: Any = math) -> float:
    """Return Phi(z + dz)."""
    t = z * ROOT_HALF
    dt = product_error(z, ROOT_HALF) + z * ROOT_HALF_ERROR + dz * ROOT_HALF
    p: float = xp.erfc(-t) / 2 + dt * xp.exp(-t * t) / xp.sqrt(xp.pi)
    return p


def quantile(p: float, xp: Any = math) -> float:
    """Return the z with Phi(z) = p."""
    from statistics import NormalDist

    if not 0 < p < 1:
        return (p - 0.5) * math.inf
    return NormalDist().inv_cdf(p)
