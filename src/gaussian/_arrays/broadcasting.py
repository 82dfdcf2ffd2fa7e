"""Run a compiled loop over arguments of any shapes."""

from collections.abc import Callable
from typing import Any

import numpy as np

from gaussian._arrays import loops
from gaussian._arrays.containers import Array, rewrap, unwrap

BLOCK = 2**13  # values at a time, so that the buffers stay in the processor's cache


def evaluate(formula: Callable[..., float], name: str, value: Any, mu: Any, sigma: Any) -> Any:
    """Return formula(value, mu, sigma) for every element."""
    values, means, spreads = unwrap(name, value), unwrap("mu", mu), unwrap("sigma", sigma)
    if isinstance(values, float) or not type(means) is type(spreads) is float:
        inputs = {name: values, "mu": means, "sigma": spreads}
        (result,) = in_blocks(loops.distribution(formula, False, False), inputs, outputs=1)
        return rewrap(result, (value, mu, sigma))
    loop = loops.distribution(formula, True, means == 0.0 and spreads == 1.0)
    if values.flags.c_contiguous:
        result = np.empty(values.shape)
        loop(values.ravel(), means, spreads, result.ravel())
    else:
        (result,) = in_blocks(lambda x, out: loop(x, means, spreads, out), {name: values}, 1)
    return result if type(value) is np.ndarray and result.ndim else rewrap(result, (value,))


def box_muller(u: Any, v: Any) -> list[Any]:
    """Return the arrays x and y."""
    inputs = {"u": unwrap("u", u), "v": unwrap("v", v)}
    return [rewrap(result, (u, v)) for result in in_blocks(loops.box_muller(), inputs, outputs=2)]


def in_blocks(
    loop: Callable[..., None], inputs: dict[str, Array | float], outputs: int
) -> list[Array]:
    """Broadcast the inputs, feed them to a loop in contiguous blocks, and return its outputs."""
    try:
        np.broadcast(*inputs.values())
    except ValueError:
        shapes = ", ".join(f"{name} {np.shape(value)}" for name, value in inputs.items())
        raise ValueError(f"the shapes cannot be broadcast together: {shapes}") from None
    roles: Any = [["readonly", "contig"]] * len(inputs)
    roles += [["writeonly", "contig", "allocate"]] * outputs
    with np.nditer(
        [*inputs.values(), *[None] * outputs],
        flags=["external_loop", "buffered", "zerosize_ok"],
        op_flags=roles,
        buffersize=BLOCK,
    ) as blocks:
        for block in blocks:
            loop(*block)
        return list(blocks.operands[len(inputs) :])
