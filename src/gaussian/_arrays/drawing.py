"""Fill an array with normal random numbers, the same ones for any number of threads."""

import math
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np

from gaussian._arrays import loops
from gaussian._arrays.containers import Array

# The first HEAD values come straight from the caller's generator. Each CHUNK after them has
# a generator of its own, seeded from the caller's, so any thread can fill it at any time.
# Changing either size changes the numbers that a seed gives.
HEAD = 2**14
CHUNK = 2**17


def sample(shape: list[int], mu: float, sigma: float, rng: Any, workers: int) -> Array:
    """Return an array of normal draws."""
    generator = as_generator(rng)
    count = math.prod(shape)
    try:
        draws = np.empty(count + count % 2)  # Box-Muller makes pairs
    except ValueError:  # more bytes than an address can count
        raise MemoryError(f"size {count} is too large for an array") from None
    to_normals = loops.normals()
    to_normals(generator.random(out=draws[:HEAD]), mu, sigma)
    if count > HEAD:
        entropy = generator.integers(2**32, size=8, dtype=np.uint32)
        kind = type(generator.bit_generator)

        def fill(start: int) -> None:
            seed = np.random.SeedSequence(entropy, spawn_key=[start])
            uniforms = np.random.Generator(kind(seed)).random(out=draws[start : start + CHUNK])
            to_normals(uniforms, mu, sigma)

        starts = range(HEAD, count, CHUNK)
        if workers == 1 or len(starts) == 1:
            list(map(fill, starts))
        else:
            # The threads end with the call, so a later fork inherits none of them.
            with ThreadPoolExecutor(workers) as pool:
                list(pool.map(fill, starts))
    return draws[:count].reshape(shape)


def as_generator(rng: Any) -> np.random.Generator:
    """Return the Generator that `rng` is, or that it seeds."""
    try:
        return np.random.default_rng(rng)
    except (TypeError, ValueError) as error:
        wanted = "None, a non-negative integer seed or a NumPy Generator"
        raise type(error)(f"rng must be {wanted}, not {rng!r}") from error
