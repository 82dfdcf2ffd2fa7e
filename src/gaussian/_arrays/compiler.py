"""Numba's settings, and its cache on disk."""

import hashlib
import marshal
from collections.abc import Callable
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


def register_formulas() -> None:
    """Let compiled loops call the formulas as they stand, but for two helpers."""
    quicker_in_machine_code = {
        "product_error": lambda a, b: fma(a, b, -(a * b)),
        "polynomial": lambda coefficients, x: polynomial(coefficients, x),
    }
    for name, function in vars(formulas).items():
        if isinstance(function, FunctionType):
            body = quicker_in_machine_code.get(name, function)
            overload(function, jit_options=OPTIONS, strict=False)(lambda *_, body=body: body)


def fingerprint() -> bytes:
    """Return everything that a compiled loop can depend on."""
    # The formulas are taken from memory: their file may have changed since `import gaussian`.
    kinds = (FunctionType, float, tuple)
    loaded = [getattr(v, "__code__", v) for v in vars(formulas).values() if isinstance(v, kinds)]
    files = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))]
    return marshal.dumps([loaded, files], 2)  # later formats vary with reference counts


register_formulas()
FINGERPRINT = fingerprint()


def compile_loop(loop: Any, name: str, *argument_types: Any, **constants: Any) -> Any:
    """Return `loop` as machine code for these types, from the disk if it was built before."""
    # Numba names a cache file after the function and watches only that function's own
    # file. A digest in the name makes it notice an edit to any function that is called.
    digest = hashlib.sha256(FINGERPRINT + repr(argument_types).encode()).hexdigest()
    # The constants go in as globals. A closure's pickle would be part of Numba's key, and
    # that differs between code read from source and the same code read from a .pyc.
    named = FunctionType(loop.__code__, loop.__globals__ | constants)
    named.__qualname__ = f"{name}_{digest[:16]}"
    options = {"nogil": True, "error_model": "numpy"}
    try:
        return numba.njit([argument_types], cache=True, **options)(named)
    except (RuntimeError, OSError):  # no folder can be written to, or the disk is full
        return numba.njit([argument_types], **options)(named)
