"""What the benchmarks share: percentiles, comparisons, and a description of the machine."""

from __future__ import annotations

import os
import platform
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median, quantiles
from typing import TypeVar

T = TypeVar("T")

#: The columns that ``compared`` fills, after the two times.
RATIO_COLUMNS = ("Ratio", "Range of the pairs' ratios")


def machine(chromium_version: str = "") -> str:
    """Return a sentence that names the processor and the software."""
    software = f"Python {platform.python_version()}"
    if chromium_version:
        software += f" and headless Chromium {chromium_version.partition('.')[0]} without a GPU"
    computer = f"{os.cpu_count()} cores ({_processor()}) under {platform.system()}"
    return f"This was measured on {computer}, with {software}."


def _processor() -> str:
    details = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.+)", details.read_text()) if details.exists() else None
    return model[1] if model else platform.machine()


def percentile_95(values: Sequence[float]) -> float:
    return quantiles(values, n=20, method="inclusive")[-1]


def median_and_95th(milliseconds: Sequence[float]) -> str:
    return f"{median(milliseconds):.0f} / {percentile_95(milliseconds):.0f} ms"


def taking_turns(sides: Sequence[T], runs: int) -> Iterator[tuple[int, T]]:
    """Yield each run's number with each side. Every other run goes in reverse order."""
    for run in range(runs):
        for side in reversed(sides) if run % 2 else sides:
            yield run, side


def compared(ours: Sequence[float], theirs: Sequence[float], digits: int) -> tuple[str, ...]:
    """Return both medians in seconds, the ratio of ours to theirs, and its range over the pairs."""
    ratios = [our / their for our, their in zip(ours, theirs, strict=True)]
    return (
        f"{median(ours):.{digits}f} s",
        f"{median(theirs):.{digits}f} s",
        f"{median(ours) / median(theirs):.2f}",
        f"{min(ratios):.2f} to {max(ratios):.2f}",
    )
