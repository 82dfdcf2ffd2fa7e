"""Operations that Python cannot spell, as portable LLVM instructions.

Each definition receives Numba's types and returns a signature and a code generator.
"""

from typing import Any

from llvmlite import ir
from numba import float64, int64
from numba.extending import intrinsic

DOUBLE = ir.DoubleType()


def _multiply_add(builder: Any, *operands: Any) -> Any:
    """Emit a * b + c, as one instruction where the processor has it."""
    kind = ir.FunctionType(DOUBLE, [DOUBLE] * 3)
    return builder.call(builder.module.declare_intrinsic("llvm.fmuladd", [DOUBLE], kind), operands)


def _mul_add(typing: Any, a: Any, b: Any, c: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, operands: Any) -> Any:
        return _multiply_add(builder, *operands)

    return float64(float64, float64, float64), emit


def _fma(typing: Any, a: Any, b: Any, c: Any) -> Any:
    """Return a * b + c with a single rounding, on any processor."""

    def emit(context: Any, builder: Any, signature: Any, operands: Any) -> Any:
        return builder.fma(*operands)

    return float64(float64, float64, float64), emit


def _polynomial(typing: Any, coefficients: Any, x: Any) -> Any:
    """Evaluate a polynomial with no loop left in it."""

    def emit(context: Any, builder: Any, signature: Any, operands: Any) -> Any:
        table, x = operands
        *upper, linear, constant = (builder.extract_value(table, i) for i in range(len(table.type)))
        # Estrin's scheme joins neighbouring terms, then neighbouring pairs, and so on, so
        # few steps wait for each other. The two largest terms come last, to round least.
        terms, power = upper[::-1], x
        while len(terms) > 1:
            pairs = zip(terms[::2], terms[1::2], strict=False)
            unpaired = terms[len(terms) // 2 * 2 :]
            terms = [_multiply_add(builder, high, power, low) for low, high in pairs] + unpaired
            power = builder.fmul(power, power)
        return _multiply_add(builder, _multiply_add(builder, terms[0], x, linear), x, constant)

    return float64(coefficients, float64), emit


def _square_root(context: Any, builder: Any, signature: Any, operands: Any) -> Any:
    """Unlike the C library's, this one sets no errno, which would keep a loop scalar."""
    return builder.call(builder.module.declare_intrinsic("llvm.sqrt", [DOUBLE]), operands)


def _reinterpret(context: Any, builder: Any, signature: Any, operands: Any) -> Any:
    return builder.bitcast(operands[0], context.get_value_type(signature.return_type))


mul_add = intrinsic(_mul_add)
fma = intrinsic(_fma)
polynomial = intrinsic(_polynomial)
sqrt = intrinsic(lambda typing, x: (float64(float64), _square_root))
to_bits = intrinsic(lambda typing, x: (int64(float64), _reinterpret))
from_bits = intrinsic(lambda typing, bits: (float64(int64), _reinterpret))
