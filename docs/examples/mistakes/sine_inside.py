import math

u, v = 0.3, 0.6
math.sqrt(-2 * math.log(u) * math.sin(2 * math.pi * v))
