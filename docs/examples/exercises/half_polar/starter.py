import math
import random


def rv():
    while True:
        a = random.random()
        b = random.random()
        s = a * a + b * b
        if 0 < s < 1:
            return a * math.sqrt(-2 * math.log(s) / s)


print([round(rv(), 2) for _ in range(8)])
