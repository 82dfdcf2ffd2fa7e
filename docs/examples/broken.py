"""Normal samplers that look right and are not. Do not use them.

Each takes a `random.Random` and yields numbers for ever.

>>> import random
>>> from itertools import islice
>>> from gaussian import check
>>> draws = list(islice(half_polar(random.Random(1)), 10_000))
>>> min(draws) >= 0
True
>>> report = check(draws)
>>> report.passed, round(report["mean"].statistic, 1)
(False, 0.8)
"""

from math import cos, log, pi, sin, sqrt


def half_polar(rng):
    while True:
        a, b = rng.random(), rng.random()  # wrong: never below 0
        s = a * a + b * b
        if 0 < s < 1:
            stretch = sqrt(-2 * log(s) / s)
            yield a * stretch
            yield b * stretch


def pi_for_two_pi(rng):
    while True:
        radius = sqrt(-2 * log(1 - rng.random()))
        angle = pi * rng.random()  # wrong: half a turn
        yield radius * sin(angle)
        yield radius * cos(angle)


def missing_two(rng):
    while True:
        radius = sqrt(-log(1 - rng.random()))  # wrong: no 2
        angle = 2 * pi * rng.random()
        yield radius * sin(angle)
        yield radius * cos(angle)


def one_uniform(rng):
    while True:
        u = 1 - rng.random()
        radius = sqrt(-2 * log(u))
        angle = 2 * pi * u  # wrong: u again
        yield radius * sin(angle)
        yield radius * cos(angle)


def twelve_uniforms(rng):
    while True:
        total = sum(rng.random() for _ in range(12))
        yield total - 6  # wrong: only roughly normal


def clipped(rng):
    while True:
        radius = sqrt(-2 * log(1 - rng.random()))
        x = radius * sin(2 * pi * rng.random())
        yield max(-3.0, min(x, 3.0))  # wrong: no tails


def wrong_radius(rng):
    while True:
        radius = 2 * sqrt(rng.random())  # wrong: an even disc
        angle = 2 * pi * rng.random()
        yield radius * sin(angle)
        yield radius * cos(angle)


def spare_twice(rng):
    while True:
        radius = sqrt(-2 * log(1 - rng.random()))
        angle = 2 * pi * rng.random()
        spare = radius * cos(angle)
        yield radius * sin(angle)
        yield spare
        yield spare  # wrong: already used


BROKEN = (
    half_polar,
    pi_for_two_pi,
    missing_two,
    one_uniform,
    twelve_uniforms,
    clipped,
    wrong_radius,
    spare_twice,
)


def small_multiplier(rng):
    # Neave (1973), doi:10.2307/2346308
    modulus = 2**31 - 1
    state = rng.randrange(1, modulus)
    while True:
        u = state / modulus
        state = 131 * state % modulus  # wrong: tiny u, small v
        v = state / modulus
        state = 131 * state % modulus
        yield sqrt(-2 * log(u)) * sin(2 * pi * v)
