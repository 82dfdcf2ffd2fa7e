import math


def cdf(z):
    return math.erfc(-z / math.sqrt(2)) / 2


def sf(z):
    return 1 - cdf(z)


print(sf(1))
print(sf(10))
