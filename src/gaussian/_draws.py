"""Read the numbers given to `check`, from whatever holds them."""

import math
from array import array
from collections.abc import Collection, Iterator, Mapping, Sequence, Set
from typing import Any

from gaussian._arguments import real


def read(samples: Any) -> tuple[Sequence[float], Sequence[int]]:
    """Return the draws as floats, and the position of each in `samples`.

    Masked entries are left out; a Series' missing values become NaN.
    """
    _require_sequence(samples)
    items = samples.tolist() if hasattr(samples, "tolist") else list(samples)
    positions: Sequence[int] = range(len(items))
    if hasattr(samples, "compressed"):  # a masked array lists what is masked as None
        positions = [i for i in positions if items[i] is not None]
        items = [items[i] for i in positions]
    elif hasattr(samples, "isna"):
        items = [math.nan if gone else x for x, gone in zip(items, samples.isna(), strict=True)]
    if not all(issubclass(kind, float) for kind in set(map(type, items))):
        items = [real(f"samples[{i}]", x) for i, x in zip(positions, items, strict=True)]
    return array("d", items), positions


def _require_sequence(samples: Any) -> None:
    if isinstance(samples, str | bytes | bytearray):
        advice = "convert text first, as in [float(word) for word in text.split()]"
    elif isinstance(samples, Iterator):
        advice = "an iterator may be endless, so pass list(itertools.islice(samples, 100_000))"
    elif isinstance(samples, Mapping | Set):
        advice = "the tests need every draw, in the order drawn"
    elif callable(samples):
        advice = "call it for each draw, as in [rv() for _ in range(100_000)]"
    elif not isinstance(samples, Collection):
        advice = "collect many draws, as in [rv() for _ in range(100_000)]"
    elif len(shape := getattr(samples, "shape", (0,))) != 1:
        raise ValueError(
            f"samples must have one dimension, not the shape {shape}:"
            " pass one column, or flatten it in the order drawn"
        )
    else:
        return
    raise TypeError(
        f"samples must be a list or array of numbers, not {type(samples).__name__}: {advice}"
    )
