"""Normal random numbers by the Box-Muller transform."""

from gaussian import formulas
from gaussian._arguments import UniformSource, location_scale, real, uniform_source


def box_muller(u: float, v: float) -> tuple[float, float]:
    """Turn two independent uniforms into two independent standard normals.

    >>> x, y = box_muller(0.3, 0.1)
    >>> round(x, 4), round(y, 4)
    (0.9121, 1.2554)
    """
    u, v = real("u", u), real("v", v)
    if u <= 0.0 or u > 1.0:
        raise ValueError(f"u must be above 0 and at most 1, not {u}")
    if v < 0.0 or v > 1.0:
        raise ValueError(f"v must be between 0 and 1, not {v}")
    return formulas.box_muller(u, v)


def rv(mu: float = 0.0, sigma: float = 1.0, *, rng: UniformSource | None = None) -> float:
    """Draw one normal random number.

    >>> import random
    >>> random.seed(1)
    >>> round(rv(), 4)
    -1.6397
    """
    mu, sigma = location_scale(mu, sigma, allow_zero=True)
    source = uniform_source(rng)
    u = source.random() or 1.0  # ln 0 does not exist
    v = source.random()
    x, _ = formulas.box_muller(u, v)
    return mu + sigma * x
