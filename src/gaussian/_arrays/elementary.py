"""The `xp` of compiled formulas: elementary functions that a compiler can vectorise.

A call to the C library handles one number at a time. These functions are only arithmetic,
and each `if` chooses between values already at hand, so one instruction serves many numbers.
"""

import math
from math import pi, sqrt

from numba import int32

from gaussian._arrays import coefficients as c
from gaussian._arrays.compiler import inline
from gaussian._arrays.instructions import fma, from_bits, mul_add, polynomial, to_bits
from gaussian.formulas import ROOT_HALF, product_error

__all__ = ["cos", "erf", "erfc", "exp", "log", "pi", "sin", "sqrt"]

# Floats this large are whole numbers: adding it rounds, and leaves the integer in the low bits.
ROUNDER = 1.5 * 2.0**52


@inline
def reduce(x: float, step: float, step_error: float) -> tuple[int, float]:
    """Return the k and the least r with x = k step + r; k * step must be exact."""
    shifted = mul_add(x, 1.0 / step, ROUNDER)
    k = shifted - ROUNDER
    return to_bits(shifted) - to_bits(ROUNDER), mul_add(k, -step_error, mul_add(k, -step, x))


@inline
def exp_parts(x: float) -> tuple[int, float]:
    """Return k and a small m with exp(x) = 2^k (1 + m)."""
    x = math.copysign(800.0, x) if abs(x) > 800.0 else x
    k, r = reduce(x, c.LOG_TWO, c.LOG_TWO_ERROR)
    return k, mul_add(r * r, polynomial(c.EXP, r), r)


@inline
def ldexp(x: float, k: int) -> float:
    """Return x 2^k, by two factors, since 2^k itself may be out of range."""
    half = k >> 1
    result: float = x * from_bits((half + 1023) << 52) * from_bits((k - half + 1023) << 52)
    return result


@inline
def exp(x: float) -> float:
    k, m = exp_parts(x)
    return ldexp(1.0 + m, k)


@inline
def log(x: float) -> float:
    # x = 2^k (1 + f), with 1 + f between sqrt(1/2) and sqrt(2).
    subnormal = x < 2.0**-1022
    bits = to_bits(x * 2.0**54 if subnormal else x)
    exponent = (bits - to_bits(ROOT_HALF)) >> 52
    f = from_bits(bits - (exponent << 52)) - 1.0
    k = float(int32(exponent - 54 if subnormal else exponent))
    # ln(1 + f) = 2 atanh(s) = 2s + 2s^3/3 + ..., and 2s = f - sf.
    s = f / (2.0 + f)
    rest = mul_add(s, mul_add(s * s, polynomial(c.LOG, s * s), -f), k * c.LOG_TWO_ERROR)
    result: float = mul_add(k, c.LOG_TWO, f + rest)
    at_edge = -math.inf if x == 0.0 else math.nan if x < 0.0 else x
    return result if 0.0 < x < math.inf else at_edge


@inline
def turned_sine(angle: float, quarters: int) -> float:
    """Return the sine of an angle in [-2 pi, 2 pi] plus some quarter turns."""
    k, r = reduce(angle, c.QUARTER_TURN, c.QUARTER_TURN_ERROR)
    k += quarters
    square = r * r
    sine: float = mul_add(r * square, polynomial(c.SIN, square), r)
    cosine: float = mul_add(square, polynomial(c.COS, square), 1.0)
    value = cosine if k & 1 else sine
    return -value if k & 2 else value


@inline
def sin(angle: float) -> float:
    return turned_sine(angle, 0)


@inline
def cos(angle: float) -> float:
    return turned_sine(angle, 1)


@inline
def erfc(x: float) -> float:
    # For a = |x|, erfc(a) = exp(-a^2) (1 + g) / (1 + 2a), with g between 0 and 0.29.
    a = 28.0 if abs(x) > 28.0 else abs(x)
    ratio = a / (a + 4.0)
    g = ratio * polynomial(c.ERFC, mul_add(2.0, ratio, -1.0))
    k, m = exp_parts(-(x * x))
    q = 1.0 / (1.0 + 2.0 * a)
    # With the relative errors of q and of a * a, the result is 2^k q (1 + g)(1 + m)(1 + slip).
    # Gathering all that is small before adding the 1 leaves one rounding that counts.
    slip = fma(-2.0 * a, q, 1.0) - q - product_error(a, a)
    g = mul_add(slip, g, slip) + g
    tail = ldexp(mul_add(q, mul_add(g, m, m) + g, q), k)
    return 2.0 - tail if x < 0.0 else tail


@inline
def erf(x: float) -> float:
    """Return erf(x) for |x| <= 0.734; further out, the formulas use erfc."""
    result: float = mul_add(x, polynomial(c.ERF, x * x), x)
    return result
