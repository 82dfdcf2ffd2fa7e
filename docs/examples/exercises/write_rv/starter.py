import math
import random


def rv():
    u = random.random()
    v = random.random()
    return ...


print(rv())
