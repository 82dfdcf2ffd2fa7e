from exercises.judging import Call, expect

CASES = [
    ((3, 0), (1, 2), 6),
    ((1, 2), (3, 0), 6),
    ((2, 1), (1, 3), 5),
    ((2, -1), (1, 3), 7),
    ((-1.5, 2), (4, 0.5), 8.75),
    ((1, 2), (2, 4), 0),
]


def judge(answer):
    for a, b, area in CASES:
        mistakes = {"negative_area": -area, "triangle": area / 2}
        expect(Call(answer, "area", a, b), area, mistakes, floor=1e-6)
