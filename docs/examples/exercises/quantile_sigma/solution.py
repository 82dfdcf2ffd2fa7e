from gaussian import cdf


def reverse_cdf(p0, mu=0.0, sigma=1.0):
    low, high = -40.0, 40.0
    while high - low > 1e-12:
        z = (low + high) / 2
        if cdf(z) < p0:
            low = z
        else:
            high = z
    return mu + sigma * z


print(reverse_cdf(0.975))
print(reverse_cdf(0.975, 100, 15))
