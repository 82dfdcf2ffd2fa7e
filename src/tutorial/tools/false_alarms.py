"""Count how often `check` fails a sound sampler, and write docs/data/false-alarms.json.

Run `python -m tutorial.tools.false_alarms`; it takes about eight minutes.
"""

import json
import sys
from collections.abc import Callable
from typing import Any

import numpy as np
from scipy import stats

from gaussian import check
from gaussian.diagnostics import MINIMUM_SIZE, battery, checking
from tutorial import DOCS

RESULTS = DOCS / "data/false-alarms.json"
FORMATS: dict[str, Callable[[Any], Any]] = {
    "float64": lambda draws: draws,
    "float32": lambda draws: draws.astype(np.float32),
    "%.6f": lambda draws: draws.round(6),
}
RUNS = [  # draws in a sample, their format, samples
    (MINIMUM_SIZE, "float64", 40_000),
    (1_000, "float64", 20_000),
    (10_000, "float64", 10_000),
    *((100_000, form, 10_000) for form in FORMATS),
]
ALPHAS = (0.05, 0.01, 0.001)
SEED = 1958


def count_false_alarms(size: int, form: str, samples: int) -> dict[str, Any]:
    """Check this many sound samples, and count the failures at each alpha."""
    checking.quickest_loops()  # together, the samples are worth the compiled loops
    rng = np.random.default_rng([SEED, size, list(FORMATS).index(form)])
    reports = (check(FORMATS[form](rng.standard_normal(size))) for _ in range(samples))
    least = np.array([min(result.p_value for result in report) for report in reports])
    counts = [int(np.sum(least <= alpha / len(battery.TESTS))) for alpha in ALPHAS]
    return {"size": size, "format": form, "samples": samples, "false_alarms": counts}


def is_consistent(row: dict[str, Any]) -> bool:
    """Whether a rate of alpha could well give this many false alarms, for each alpha."""
    chances = stats.binom.sf(np.array(row["false_alarms"]) - 1, row["samples"], ALPHAS)
    return bool(min(chances) > 0.01)


def main() -> int:
    rows = []
    for run in RUNS:
        rows.append(count_false_alarms(*run))
        print(rows[-1], "ok" if is_consistent(rows[-1]) else "TOO MANY", flush=True)
    sampler = f"NumPy {np.__version__} standard_normal"
    record = {"sampler": sampler, "seed": SEED, "alphas": ALPHAS, "rows": rows}
    RESULTS.write_text(json.dumps(record, indent=2) + "\n", encoding="utf-8")
    return 0 if all(map(is_consistent, rows)) else 1


if __name__ == "__main__":
    sys.exit(main())
