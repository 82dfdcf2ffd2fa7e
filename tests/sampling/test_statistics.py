"""Each statistic and p-value of `check`, against SciPy or a simulation."""

import numpy as np
import pytest
from scipy import special, stats

from gaussian import _null_laws as laws
from gaussian import check

MU, SIGMA = 10.0, 2.0


@pytest.fixture(scope="module", params=[100, 1001, 20_000])
def case(request):
    x = np.random.default_rng(request.param).normal(MU, SIGMA, request.param)
    return x, (x - MU) / SIGMA, check(x, MU, SIGMA)


def outcome(result):
    return pytest.approx((result.statistic, result.p_value), rel=1e-8)


def test_moments(case):
    x, z, report = case
    n = x.size
    assert outcome(report["mean"]) == (x.mean(), 2 * stats.norm.sf(abs(z.mean()) * n**0.5))
    below = stats.chi2.cdf(n * z.var(), n - 1)
    assert outcome(report["variance"]) == (stats.tvar(x), 2 * min(below, 1 - below))
    assert report["skewness"].statistic == pytest.approx(stats.skew(x))
    assert report["kurtosis"].statistic == pytest.approx(stats.kurtosis(x))
    assert report["skewness"].p_value == pytest.approx(stats.skewtest(x).pvalue, abs=n**-0.5)
    assert report["kurtosis"].p_value == pytest.approx(
        stats.kurtosistest(x).pvalue, abs=3 * n**-0.5
    )


@pytest.mark.parametrize("shift", [-3, 0, 3])
def test_shape(case, shift):
    z = case[1] + shift / case[1].size ** 0.5
    ours, theirs = check(z)["shape"], stats.kstest(z, "norm")
    assert ours.statistic == pytest.approx(theirs.statistic)
    assert theirs.pvalue <= ours.p_value < 1.6 * theirs.pvalue


def test_tails(case):
    _, z, report = case
    count = np.sum(abs(z) > 3)
    law = stats.binom(z.size, 2 * stats.norm.sf(3))
    assert outcome(report["tail_count"]) == (
        count,
        min(1, 2 * law.cdf(count), 2 * law.sf(count - 1)),
    )
    far = abs(z).max()
    assert outcome(report["outlier"]) == (far, stats.binom.sf(0, z.size, 2 * stats.norm.sf(far)))
    near = min(z.max(), -z.min())
    # Either no draw lies above, or some do and none of the others lies below.
    p = stats.norm.sf(near)
    above = np.arange(1, z.size + 1)
    others = stats.binom.pmf(above, z.size, p) * stats.binom.pmf(0, z.size - above, p / (1 - p))
    assert outcome(report["reach"]) == (near, stats.binom.pmf(0, z.size, p) + others.sum())


def test_correlations(case):
    _, z, report = case
    for name, scores in [("neighbours", z), ("sizes", special.erf(abs(z) / 2**0.5))]:
        d = scores - scores.mean()
        r = np.array([d[lag:] @ d[:-lag] for lag in (1, 2, 3, 4)]) / (d @ d)
        p = 4 * 2 * stats.norm.sf(abs(r + 1 / z.size) * z.size**0.5)
        assert outcome(report[name]) == (r[p.argmin()], min(1, p.min()))


def test_pairs(case):
    _, z, report = case
    side = {100: 2, 1001: 6, 20_000: 16}[z.size]
    bands = np.digitize(z, np.sort(z)[z.size * np.arange(1, side) // side])
    table = stats.contingency.crosstab(bands[:-1], bands[1:]).count
    theirs = stats.chi2_contingency(table, correction=False)
    assert report["pairs"].statistic == pytest.approx(theirs.statistic)
    assert theirs.pvalue < report["pairs"].p_value < theirs.pvalue + 0.05


def test_period_is_measured_even_after_a_lead_in():
    rng = np.random.default_rng(1)
    draws = np.append(rng.normal(size=700), np.resize(rng.normal(size=123), 300))
    assert check(draws)["period"].statistic == 123


@pytest.mark.parametrize("freedom", [1, 2, 9, 99, 100, 225, 10**5, 10**7 - 1])
@pytest.mark.parametrize("p", [1e-100, 1e-5, 0.3, 0.5])
def test_chi_square_tails(freedom, p):
    law = stats.chi2(freedom)
    for x in (law.ppf(p), law.isf(p)):
        expected = pytest.approx((law.cdf(x), law.sf(x)), rel=1e-6, abs=0)
        assert laws.chi_square_tails(float(x), freedom) == expected


@pytest.mark.parametrize("n", [100, 10**4, 10**7])
@pytest.mark.parametrize("z", [-9, -1, 0, 1, 9])
def test_binomial_tails(n, z):
    law = stats.binom(n, 0.0027)
    count = max(0, round(law.mean() + z * law.std()))
    expected = pytest.approx((law.cdf(count), law.sf(count - 1)), rel=1e-6, abs=0)
    assert laws.binomial_tails(count, n, 0.0027) == expected


def test_moment_p_values_hold_far_out_at_the_minimum_size():
    x = np.random.default_rng(1).standard_normal((100_000, 100), dtype=np.float32)
    x -= x.mean(axis=1, keepdims=True)
    squares = x * x
    m2, m3, m4 = ((squares * factor).mean(axis=1) for factor in (1, x, squares))
    for law, values in [(laws.skewness_p, m3 / m2**1.5), (laws.kurtosis_p, m4 / m2**2)]:
        ordered = np.sort(values).tolist()
        for rank in (1000, 100, 10):
            for value in (ordered[rank], ordered[-rank]):
                assert law(value, 100) >= 2 * rank / len(ordered)
