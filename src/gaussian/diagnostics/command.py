"""`gaussian check`: its options, and what it prints."""

import argparse
import json
import math
import os
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from glob import glob
from pathlib import Path

from gaussian._arguments import location_scale, whole_number
from gaussian.diagnostics import checking, files, submissions
from gaussian.diagnostics.report import Report

PASSED, FAILED, UNUSABLE = range(3)
CALLS, SECONDS = 100_000, 10  # for a .py file, by default
DESCRIPTION = """Test whether numbers, or the rv() of a Python file, are independent normal draws.
A .py file is RUN, with your own rights. Exit status: 0 passed, 1 failed, 2 unusable input."""


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", metavar="FILE", help="numbers, - for a pipe, or a .py file with rv()")
    add("--mu", type=float, default=0.0, metavar="M", help="the intended mean (0)")
    add("--sigma", type=float, default=1.0, metavar="S", help="the intended standard deviation (1)")
    add(
        "--alpha",
        type=float,
        default=0.001,
        metavar="A",
        help="the chance of a false alarm (0.001)",
    )
    add("--column", metavar="C", help="the column to read: its name, or its number from 1")
    add("--binary", choices=["float32", "float64"], help="read raw floats, not text")
    add("--size", type=count, metavar="N", help="stop after N draws (all; 100000 for a .py file)")
    add("--timeout", type=float, metavar="T", help="seconds for a .py file (10 per 100000 draws)")
    add("--plot", type=Path, metavar="OUT.svg", help="save the report's picture")
    add("--json", action="store_true", help="print a line of JSON for each file")


def count(text: str) -> int:
    """Read a whole number, which may be written 1e9 or 1,000,000."""
    if not (value := float(text.replace(",", ""))).is_integer():
        raise ValueError(text)
    return int(value)


def validate(options: argparse.Namespace) -> None:
    """Raise ValueError for options that cannot work, before anything is read."""
    # A Windows shell leaves *.py for the program to expand.
    options.files = [
        found
        for name in options.files
        for found in ([] if os.path.exists(name) else sorted(glob(name))) or [name]
    ]
    location_scale(options.mu, options.sigma)
    checking.significance(options.alpha)
    if options.size is not None:
        whole_number("size", options.size, checking.MINIMUM_SIZE)
    if options.timeout is not None and not 0 < options.timeout < math.inf:
        raise ValueError(f"timeout must be positive and finite, not {options.timeout}")
    if options.plot and (len(options.files) > 1 or options.plot.suffix.lower() != ".svg"):
        raise ValueError("--plot needs a name that ends in .svg, and a single FILE")
    if options.plot and not options.plot.parent.is_dir():
        raise ValueError(f"--plot: there is no folder {options.plot.parent}")
    if options.binary and options.column:
        raise ValueError("raw floats have no columns: leave out --column or --binary")


def run(options: argparse.Namespace) -> int:
    """Check every file, and return the worst status."""
    names, status = options.files, PASSED
    if scripts := sum(map(is_python, names)):
        print(f"Running the code in {scripts} Python file{'s' * (scripts > 1)}.", file=sys.stderr)
    if len(names) > 2:
        checking.quickest_loops()  # together they are worth the compiled loops
    width = max(map(len, names))
    pool = ThreadPoolExecutor(min(8, os.cpu_count() or 1))
    try:
        # The threads only wait for processes. This one reads numbers, so Ctrl-C can stop it.
        tasks = [partial(examine, name, options) for name in names]
        waits = [
            pool.submit(t).result if is_python(n) else t for n, t in zip(names, tasks, strict=True)
        ]
        for name, wait in zip(names, waits, strict=True):
            outcome = wait()
            if options.json:
                print(json.dumps(as_record(name, outcome)), flush=True)
            elif len(names) > 1:
                print(f"{name:<{width}}  {as_line(outcome)}", flush=True)
            elif isinstance(outcome, Report):
                print(outcome)
            else:
                print(f"gaussian check: {name}: {outcome}", file=sys.stderr)
            if options.plot and isinstance(outcome, Report):
                options.plot.write_text(outcome.svg(), "utf-8")
            status = max(status, UNUSABLE if isinstance(outcome, str) else int(not outcome))
    finally:
        pool.shutdown(cancel_futures=True)
    return status


def is_python(name: str) -> bool:
    return name.lower().endswith(".py")


def examine(name: str, options: argparse.Namespace) -> Report | str:
    """Return a file's report, or the reason why it has none."""
    settings = options.mu, options.sigma, options.alpha
    try:
        if is_python(name):
            size = options.size or CALLS
            limit = options.timeout or SECONDS * max(1, size / CALLS)
            return submissions.check_file(Path(name), *settings, size, limit)
        notes: list[str] = []
        with open(0 if name == "-" else name, "rb", closefd=name != "-") as stream:
            parts = files.read(stream, notes, options.column, options.binary)
            blocks = checking.in_blocks(parts, options.size or sys.maxsize)
            report = checking.examine(with_progress(blocks), *settings)
    except OSError as error:
        return error.strerror or str(error)
    except ValueError as error:
        return printable(str(error).replace("samples must", "it must"))
    if options.size and report.size < options.size:
        notes.append(f"The input ended before the {options.size:,} draws of --size.")
    if report.passed:
        report.notes.append(checking.DRAWS_ONLY)
    report.notes += notes
    return report


def with_progress(blocks: Iterable[Sequence[float]]) -> Iterator[Sequence[float]]:
    """On a terminal, keep a count of the draws on show."""
    total, shown, due = 0, "", time.monotonic() + 0.5
    try:
        for block in blocks:
            total += len(block)
            if time.monotonic() > due and sys.stderr.isatty():
                shown, due = f"{total:,} draws", time.monotonic() + 0.2
                print(shown, end="\r", file=sys.stderr, flush=True)
            yield block
    finally:
        if shown:
            print(" " * len(shown), end="\r", file=sys.stderr, flush=True)


def printable(text: str) -> str:
    """Keep a submission's own words on one line, and out of the terminal's controls."""
    return "".join(c if c.isprintable() else " " for c in text)


def as_line(outcome: Report | str) -> str:
    if isinstance(outcome, str):
        return f"ERROR   {outcome}"
    if outcome.passed:
        return " ".join([f"PASSED  {outcome.size:,} draws.", *outcome.notes])
    first, *others = outcome.reasons
    also = f" (Also {', '.join(result.name for result in others)}.)" if others else ""
    return printable(f"FAILED  {first.name}: {first.hint}{also}")


def as_record(name: str, outcome: Report | str) -> dict[str, object]:
    if isinstance(outcome, str):
        return {"file": name, "passed": False, "error": outcome}
    # JSON has no infinity.
    results = [
        r._asdict() | ({} if math.isfinite(r.statistic) else {"statistic": None}) for r in outcome
    ]
    facts = {key: getattr(outcome, key) for key in ("passed", "size", "alpha", "notes")}
    return {"file": name, **facts, "results": results}
