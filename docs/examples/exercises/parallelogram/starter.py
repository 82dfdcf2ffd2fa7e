def area(a, b):
    x1, y1 = a
    x2, y2 = b
    return x1 * y2 - y1 * x2


print(area((3, 0), (1, 2)))
print(area((1, 2), (3, 0)))
