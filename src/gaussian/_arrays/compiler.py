"""Numba's settings, and its cache on disk."""

import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import FunctionType
from typing import Any, TypeVar

import numba
from numba.extending import overload, register_jitable

from gaussian import formulas
from gaussian._arrays.instructions import fma, polynomial

Function = TypeVar("Function", bound=Callable[..., Any])

# A loop is vectorised only if every call in it is inlined and a division cannot raise.
# There is no fastmath: it would simplify the rounding errors that we carry to zero.
OPTIONS = {"forceinline": True, "error_model": "numpy"}


def inline(function: Function) -> Function:
    """Let compiled loops call a function; it stays as it is for Python."""
    register_jitable(**OPTIONS)(function)
    return function


def substitute(function: Callable[..., Any], replacement: Callable[..., Any]) -> None:
    """Let compiled loops run `replacement` where the source calls `function`."""
    overload(function, jit_options=OPTIONS, strict=False)(lambda *types: replacement)


# Two helpers have a quicker form in machine code. The formulas are compiled as they stand.
substitute(formulas.product_error, lambda a, b: fma(a, b, -(a * b)))
substitute(formulas.polynomial, lambda coefficients, x: polynomial(coefficients, x))
for _function in vars(formulas).values():
    if isinstance(_function, FunctionType) and _function not in (
        formulas.product_error,
        formulas.polynomial,
    ):
        inline(_function)


@cache
def sources() -> bytes:
    """Return all the text that a compiled loop can depend on."""
    paths = [Path(formulas.__file__), *sorted(Path(__file__).parent.glob("*.py"))]
    return b"".join(path.read_bytes() for path in paths)


def compile_loop(loop: Any, name: str, *argument_types: Any) -> Any:
    """Return `loop` as machine code for these types, from the disk if it was built before."""
    # Numba names a cache file after the function and watches only that function's own
    # file. A digest in the name makes it notice an edit to any function that is called.
    digest = hashlib.sha256(sources() + repr(argument_types).encode()).hexdigest()
    named = FunctionType(loop.__code__, loop.__globals__, closure=loop.__closure__)
    named.__qualname__ = f"{name}_{digest[:16]}"
    options = {"nogil": True, "error_model": "numpy"}
    try:
        return numba.njit([argument_types], cache=True, **options)(named)
    except (RuntimeError, OSError):  # no folder can be written to, or the disk is full
        return numba.njit([argument_types], **options)(named)
