"""The normal distribution and its random numbers."""

from gaussian.distribution import cdf, pdf, reverse_cdf, sf
from gaussian.sampling import box_muller, rv

__all__ = ["box_muller", "cdf", "pdf", "reverse_cdf", "rv", "sf"]
