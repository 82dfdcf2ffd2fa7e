import random
import statistics

import gaussian

random.seed(1)
print(f"one draw: {gaussian.rv():.4f}")

draws = [gaussian.rv() for _ in range(10_000)]
print(f"mean: {statistics.mean(draws):.3f}")
print(f"standard deviation: {statistics.stdev(draws):.3f}")
