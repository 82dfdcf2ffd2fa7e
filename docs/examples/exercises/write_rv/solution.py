import math
import random


def rv():
    u = 1 - random.random()
    v = random.random()
    radius = math.sqrt(-2 * math.log(u))
    return radius * math.sin(2 * math.pi * v)


print(rv())
