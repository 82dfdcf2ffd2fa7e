import math
import random


def rv():
    while True:
        a = 2 * random.random() - 1
        b = 2 * random.random() - 1
        s = a * a + b * b
        if 0 < s < 1:
            return a * math.sqrt(-2 * math.log(s) / s)


print([round(rv(), 2) for _ in range(8)])
