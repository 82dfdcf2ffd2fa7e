"""What `python -m gaussian` prints."""

from gaussian import cdf, rv

if __name__ == "__main__":
    print(f"cdf(1.65) = {cdf(1.65)}")
    print(f"rv() = {rv()}")
