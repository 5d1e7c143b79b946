"""Reading answer logs, and scoring predictions of them."""

import csv
import gzip
import math
import sys
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from statistics import fmean
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

Row = TypeVar("Row")
Scored = Sequence[tuple[float, bool]]
"""Predicted chances, each with what then happened."""


def read(path: Path, shape: type[Row], columns: Sequence[str]) -> list[Row]:
    """Read some columns of a CSV file, gzipped or not, or exit saying what is wrong with it."""
    opener = gzip.open if path.suffix == ".gz" else open
    try:
        with opener(path, "rt", encoding="utf-8-sig", newline="") as file:
            table = csv.DictReader(file)
            if missing := [name for name in columns if name not in (table.fieldnames or ())]:
                sys.exit(f"{path} has no column named {missing[0]}.")
            return TypeAdapter(list[shape]).validate_python(
                [row[name] for name in columns] for row in table
            )
    except ValidationError as error:
        first = error.errors()[0]
        sys.exit(f"{path}, row {first['loc'][0] + 1}: {first['msg']}.")
    except (OSError, EOFError, UnicodeError, csv.Error) as error:
        sys.exit(f"Cannot read {path}: {error}")


def log_loss(scored: Scored) -> float:
    return -fmean(math.log(max(p if right else 1 - p, 1e-9)) for p, right in scored)


def auc(scored: Scored) -> float | None:
    """Return the chance that a right answer was given a higher prediction than a wrong one."""
    wrong = right = wins = 0
    for _, tied in groupby(sorted(scored), key=lambda each: each[0]):
        results = [result for _, result in tied]
        hits, misses = sum(results), len(results) - sum(results)
        wins += hits * (wrong + misses / 2)
        wrong, right = wrong + misses, right + hits
    return wins / (right * wrong) if right and wrong else None


def calibration(scored: Scored) -> list[tuple[int, float, float]]:
    """For each tenth of the scale: how many predictions, their mean, and the share right."""
    tenths = groupby(sorted(scored), key=lambda each: min(int(each[0] * 10), 9))
    bands = [list(band) for _, band in tenths]
    return [(len(b), fmean(p for p, _ in b), fmean(right for _, right in b)) for b in bands]


def summary(scored: Scored) -> dict[str, float | None]:
    area = auc(scored)
    gap = sum(count * abs(said - was) for count, said, was in calibration(scored)) / len(scored)
    return {
        "auc": area and round(area, 4),
        "log_loss": round(log_loss(scored), 4),
        "calibration_error": round(gap, 4),
    }
