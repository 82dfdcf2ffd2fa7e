import math


def radius(u):
    return ...


print(radius(0.5))
