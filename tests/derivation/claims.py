"""What the symbols in each numbered equation mean.

With these meanings put in, everything that an equation joins by = must be equal. The meanings
never restate a result: they come from the shipped formula, or from a definition, by calculus.
"""

import sympy
from sympy import Abs, Rational, cos, diff, exp, integrate, log, oo, pi, sin, sqrt

from gaussian import formulas

u, v, r, s, t, a, b, c, k, n, sigma = sympy.symbols("u v r s t a b c k n sigma", positive=True)
x, y, z, mu, alpha, beta = sympy.symbols("x y z mu alpha beta", real=True)
du, dv = sympy.symbols("du dv", positive=True)


def phi(x):
    return exp(-(x**2) / 2) / sqrt(2 * pi)


def Phi(x):
    q = sympy.Dummy(real=True)
    return integrate(phi(q), (q, -oo, x))


def jacobian(x, y):
    return sympy.Matrix([x, y]).jacobian([u, v]).det()


def mean(expression):
    """The mean of a function of two independent uniforms."""
    return integrate(sympy.expand(expression), (v, 0, 1), (u, 0, 1))


def correlation(a, b):
    variances = [mean(each**2) - mean(each) ** 2 for each in (a, b)]
    return (mean(a * b) - mean(a) * mean(b)) / sqrt(variances[0] * variances[1])


BASIC = {
    each.name: each for each in (u, v, r, s, t, a, b, c, k, n, sigma, x, y, z, mu, alpha, beta)
}
BASIC |= {"varphi": phi, "Phi": Phi, r"\Delta u": du, r"\Delta v": dv, r"\Delta s": du}

X, Y = formulas.box_muller(u, v, xp=sympy)
Z = -2 * log(u)
SHIPPED = {"x": X, "y": Y, "z": Z, "J": jacobian(X, Y), "p_u": 1, "p_v": 1, "p_{uv}": 1}
SHIPPED |= {
    "p_{xy}": 1 / Abs(SHIPPED["J"].simplify()),
    r"\frac{d \sqrt{z}}{du}": diff(sqrt(Z), u),
    r"\frac{d \sqrt{z}}{dz}": diff(sqrt(t), t).subs(t, Z),
    r"\frac{dz}{du}": diff(Z, u),
}
RADIUS = sqrt((X**2 + Y**2).simplify())

ANY_MAP = {"x": sympy.Function("f")(u, v), "y": sympy.Function("g")(u, v)}
EDGES = {
    f"{name}_{number}": diff(function, variable) * step
    for name, function in ANY_MAP.items()
    for number, variable, step in [(1, u, du), (2, v, dv)]
}
PLANE = {"p_{xy}": phi(x) * phi(y)}
PLANE |= {"p_x": integrate(phi(x) * phi(y), (y, -oo, oo))}
PLANE |= {"p_y": integrate(phi(x) * phi(y), (x, -oo, oo))}
DISC = {"R": 2 * sqrt(u), "theta": 2 * pi * v, "E": mean, "corr": correlation}
DISC |= {"x": DISC["R"] * sin(2 * pi * v), "y": DISC["R"] * cos(2 * pi * v)}

S = (Phi(z) - Rational(1, 2)) / phi(z)
SERIES = {"S(z)": S, "S'(z)": diff(S, z), r"\varphi'(z)": diff(phi(z), z)}
TAYLOR = sympy.series(S.simplify(), z, 0, 9).removeO()


def inverse_cdf(p):
    return sympy.solve(Phi(z) - p, z)[0]


def chance(event):
    """The probability of an inequality in the uniform u: the u at which it turns to equality."""
    return sympy.solve(event, u)[0]


CLAIMS = {
    "box-muller": SHIPPED,
    # discover
    "bell": {},
    "bell-area": {},
    "round-cloud": {"r": sqrt(x**2 + y**2)},
    "ring": {},
    "radius-tail": {"P(R > r)": integrate(phi(s) * phi(0) * 2 * pi * s, (s, r, oo))},
    "solve-radius": {"r": RADIUS},
    "radius-check": {
        r"P(\sqrt{-2 \ln u} > r)": chance(RADIUS - r),
        "P(u < e^{-r^2/2})": chance(u - exp(-(r**2) / 2)),
    },
    "polar-point": SHIPPED | {"r": RADIUS, "theta": 2 * pi * v},
    # change-of-variables
    "exponential": {"x": -log(u), "p_x": 1 / Abs(diff(-log(u), u))},
    "cross-product": {
        "A": a * Abs(b * sin(beta - alpha)),  # base times height
        "x_1": a * cos(alpha),
        "y_1": a * sin(alpha),
        "x_2": b * cos(beta),
        "y_2": b * sin(beta),
    },
    "edges": ANY_MAP | EDGES,
    "parallelogram-area": ANY_MAP
    | {"A": Abs(EDGES["x_1"] * EDGES["y_2"] - EDGES["y_1"] * EDGES["x_2"])},
    "jacobian": ANY_MAP | {"J": jacobian(*ANY_MAP.values())},
    # proof
    **dict.fromkeys(
        [
            "shorthand",
            "sum-of-squares",
            "inverse-u",
            "root-derivative",
            "dx-du",
            "dy-du",
            "dx-dv",
            "dy-dv",
            "first-product",
            "second-product",
            "stretch",
            "uniform-square",
            "joint-density",
            "factorisation",
        ],
        SHIPPED,
    ),
    "two-branches": {"p_{xy}": 2 / Abs(jacobian(*formulas.box_muller(u, 2 * v, sympy)).simplify())},
    # independence
    **dict.fromkeys(["marginal", "independent", "slice"], PLANE),
    **dict.fromkeys(
        [
            "disc-moments",
            "angle-moments",
            "disc-uncorrelated",
            "angle-fourth-moments",
            "disc-fourth-moments",
            "disc-dependent",
        ],
        DISC,
    ),
    # cdf
    "general-density": {"z": (x - mu) / sigma, "p_x": diff(Phi((x - mu) / sigma), x)},
    **dict.fromkeys(["series-form", "bell-slope", "series-derivative", "series-equation"], SERIES),
    "series": {"S(z)": TAYLOR, r"\cdots": 0},
    "erfc": {"erfc": sympy.erfc},
    "cdf-by-erfc": {"erfc": sympy.erfc},
    "upper-tail": {},
    # quantile
    "newton-step": {"p": t, "h": sympy.solve(Phi(z) + diff(Phi(z), z) * y - t, y)[0]},
    # samplers
    "acceptance": {"P(s < 1)": integrate(2 * sqrt(1 - x**2), (x, -1, 1)) / 4},
    "polar-uniform": {r"P(s \le t \mid s < 1)": integrate(2 * pi * r, (r, 0, sqrt(t))) / pi},
    "polar": SHIPPED | {"s": u, "a": sqrt(u) * sin(2 * pi * v), "b": sqrt(u) * cos(2 * pi * v)},
    "tail-factors": {},
    # pitfalls and testing
    "half-normal-mean": {},
    "largest-draw": {},
    "standard-error": {},
}

# These have a test of their own in test_equations.py.
SPECIAL = ["inverse-v", "inversion", "quantile", "series-coefficients", "upper-point"]

DEFINITIONS = ["edge-angles", "correlation", "standard-score"]

LIMIT_ARGUMENTS = [
    "same-probability",
    "tangent",
    "one-variable",
    "same-probability-2d",
    "two-variables",
    "cdf-tangent",
]
