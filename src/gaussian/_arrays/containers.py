"""From whatever holds the numbers to a checked float64 array, and back."""

import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gaussian._arguments import DOMAINS, checked, is_array, real
from gaussian._arrays import loops

Array = NDArray[np.float64]
FLOAT64 = np.dtype(np.float64)
STAND_IN = 0.5  # for a masked value: it lies in every argument's domain


def is_masked(value: Any) -> bool:
    return type(value) is not np.ndarray and isinstance(value, np.ma.MaskedArray)


def is_labelled(value: Any) -> bool:
    """Recognise a Series or a DataFrame; whoever made one has imported pandas."""
    pandas = sys.modules.get("pandas")
    return pandas is not None and isinstance(value, pandas.Series | pandas.DataFrame)


def unwrap(name: str, value: Any) -> Array | float:
    """Return the argument of this name as a float or an array, within its domain."""
    if type(value) is np.ndarray and value.dtype is FLOAT64 and value.flags.aligned:
        array = value
    elif is_array(value):
        array = as_floats(name, value)
    else:
        return checked(name, value)
    low, high, allows_nan, _ = DOMAINS[name]
    if name != "x" and loops.count_outside()(array.ravel("K"), low, high, allows_nan):
        inside = (low <= array) & (array <= high) | (np.isnan(array) & allows_nan)
        checked(name, array.flat[inside.argmin()])  # raises, naming the first such value
    return array


def as_floats(name: str, value: Any) -> Array:
    """Convert real numbers of any type to float64, and refuse anything else."""
    try:
        array = np.asarray(value)
    except ValueError as error:
        raise ValueError(f"{name} must have a rectangular shape") from error
    if array.dtype.kind not in "biufO":
        raise TypeError(f"{name} must hold real numbers, not {array.dtype.type.__name__}")
    if is_masked(value):
        array = np.where(value.mask, STAND_IN, array)
    if array.dtype.kind == "O":
        if is_labelled(value):
            array = np.where(value.isna(), np.nan, array)
        return np.reshape([real(name, item) for item in array.flat], array.shape)
    with np.errstate(all="ignore"):  # a long double may be out of range
        return np.require(array, FLOAT64, "A")


def rewrap(result: Array, arguments: tuple[Any, ...]) -> Any:
    """Give a result the masks and the labels of the arguments that it came from."""
    wrapped: Any = result[()]  # with no dimensions, a scalar, as NumPy's own functions give
    for masked in filter(is_masked, arguments):
        mask = np.ma.getmaskarray(wrapped) | masked.mask
        wrapped = np.ma.MaskedArray(result, mask)
    labelled = sorted(filter(is_labelled, arguments), key=np.ndim, reverse=True)
    if not labelled or labelled[0].shape != result.shape:
        return wrapped
    first = labelled[0]
    # Values are paired by position, which would be silently wrong if the labels differed.
    for other in labelled[1:]:
        if not all(a.equals(b) for a, b in zip(first.axes[::-1], other.axes[::-1], strict=False)):
            raise ValueError("the pandas arguments have different labels; align them first")
    name = {"name": first.name} if first.ndim == 1 else {}
    return type(first)(wrapped, *first.axes, copy=False, **name)
