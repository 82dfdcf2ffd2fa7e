from math import atan2, exp, pi

from exercises.judging import Call, Wrong

# Each quadrant, then each half axis, as v grows.
POINTS = [(1, 2), (2, -1), (-0.5, -1.5), (-1, 0.5), (0, 1), (1, 0), (0, -1), (-1, 0)]


def judge(answer):
    for x, y in POINTS:
        call = Call(answer, "uniforms", x, y)
        pair = call.result()
        if not isinstance(pair, tuple | list) or len(pair) != 2:
            raise Wrong("not_a_pair", call=call, got=repr(pair))
        got_u, got_v = map(call.real, pair)
        u, v = exp(-(x * x + y * y) / 2), atan2(x, y) / (2 * pi) % 1
        if not abs(got_u - u) < 1e-9:
            raise Wrong("wrong_u", call=call, got=got_u, expected=u)
        if not abs(got_v - v) < 1e-9:
            raise Wrong(mistake(got_v, v), call=call, got=got_v, expected=v)


def mistake(got, v):
    """Name the slip that gives the angle `got`, give or take whole turns, instead of v."""
    slips = {"v_range": v, "v_opposite": v + 0.5, "v_swapped": 0.25 - v, "v_radians": 2 * pi * v}
    for key, angle in slips.items():
        if abs((got - angle + 0.5) % 1 - 0.5) < 1e-9:
            return key
    return "wrong_v"
