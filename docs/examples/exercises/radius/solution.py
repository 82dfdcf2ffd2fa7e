import math


def radius(u):
    return math.sqrt(-2 * math.log(u))


print(radius(0.5))
