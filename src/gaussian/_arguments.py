"""What the public functions accept, and the errors for what they do not."""

import math
import random
from numbers import Complex, Real
from typing import Any, Protocol


class UniformSource(Protocol):
    """Anything that draws uniform numbers from [0, 1)."""

    def random(self) -> float: ...


def real(name: str, value: Any) -> float:
    """Return a real number of any type as a float."""
    if type(value) is float:
        return value
    # float() alone would parse text, and drop the imaginary part of a NumPy complex.
    is_complex = isinstance(value, Complex) and not isinstance(value, Real)
    if is_complex or isinstance(value, str | bytes) or not hasattr(value, "__float__"):
        raise TypeError(f"{name} must be a real number, not {type(value).__name__}")
    try:
        return float(value)
    except OverflowError:  # an int or a Fraction beyond the largest float
        return math.inf if value > 0 else -math.inf


def location_scale(mu: Any, sigma: Any, *, allow_zero: bool = False) -> tuple[float, float]:
    """Return a finite mean and a finite, positive standard deviation."""
    mu, sigma = real("mu", mu), real("sigma", sigma)
    if not math.isfinite(mu):
        raise ValueError(f"mu must be finite, not {mu}")
    if not (0.0 < sigma < math.inf or (allow_zero and sigma == 0.0)):
        sign = "non-negative" if allow_zero else "positive"
        raise ValueError(f"sigma must be finite and {sign}, not {sigma}")
    return mu, sigma


def probability(p0: Any) -> float:
    """Return a float in [0, 1], or NaN."""
    p = real("p0", p0)
    if p < 0.0 or p > 1.0:
        raise ValueError(f"p0 must be between 0 and 1, not {p}")
    return p


def uniform_source(rng: Any) -> UniformSource:
    """Return the object to draw uniforms from: by default, the `random` module."""
    if rng is None:
        return random
    if not callable(getattr(rng, "random", None)):
        raise TypeError(
            f"rng must have a random() method, which {type(rng).__name__} has not;"
            " for a seed, make random.Random(seed) once and pass that"
        )
    source: UniformSource = rng
    return source
