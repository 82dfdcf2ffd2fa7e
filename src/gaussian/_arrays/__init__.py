"""The formulas of `gaussian.formulas`, compiled by Numba into vector loops over arrays."""

from gaussian._arrays.broadcasting import box_muller, evaluate
from gaussian._arrays.drawing import sample

__all__ = ["box_muller", "evaluate", "sample"]
