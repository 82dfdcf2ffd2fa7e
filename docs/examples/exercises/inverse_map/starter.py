import math

from gaussian import box_muller


def uniforms(x, y):
    u = math.exp(-(x * x + y * y) / 2)
    v = math.atan(x / y) / (2 * math.pi)
    return u, v


print(uniforms(*box_muller(0.3, 0.1)))
print(uniforms(*box_muller(0.3, 0.6)))
