"""Check a call's arguments, and run its formula on floats or on arrays."""

from collections.abc import Callable
from functools import cache
from math import inf
from typing import TYPE_CHECKING, Any, TypeAlias

from gaussian._arguments import DOMAINS, checked, is_array, location_scale

if TYPE_CHECKING:
    from decimal import Decimal
    from fractions import Fraction

    import numpy as np
    import numpy.typing as npt

Number: TypeAlias = "float | Fraction | Decimal | np.floating[Any] | np.integer[Any]"
Numbers: TypeAlias = "Number | npt.ArrayLike"


@cache
def arrays() -> Any:
    """Import the compiled path, with NumPy and Numba, when it is first needed."""
    from gaussian import _arrays

    return _arrays


def evaluate(formula: Callable[..., float], name: str, value: Any, mu: Any, sigma: Any) -> Any:
    """Return formula(value, mu, sigma), where the caller knows the value as `name`."""
    if type(value) is type(mu) is type(sigma) is float:
        domain = DOMAINS[name]
        if domain.low <= value <= domain.high and -inf < mu < inf and 0.0 < sigma < inf:
            return formula(value, mu, sigma)
    if is_array(value) or is_array(mu) or is_array(sigma):
        return arrays().evaluate(formula, name, value, mu, sigma)
    return formula(checked(name, value), *location_scale(mu, sigma))
