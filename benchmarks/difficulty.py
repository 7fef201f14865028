"""How well ratings agree with SukakuExplainer's, and effort with players' times.

    python -m benchmarks.difficulty FOLDER

FOLDER holds `rated.txt` (a puzzle and its rating a line) and `human_times.csv` (columns `puzzle` and
`mean_seconds`). docs/difficulty.md says where they come from.
"""

import csv
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bookgen.puzzles.latin.ladder.effort import WEIGHTS
from bookgen.puzzles.latin.steps import TOP
from bookgen.puzzles.sudoku.grading import grade_grids, grade_solved
from bookgen.puzzles.sudoku.puzzle import BLANK, Grid, Sudoku
from bookgen.puzzles.sudoku.scale import level_of, tenths

FOLDS = 5
TRIALS, KEPT = 200, 12
GUESS = np.array([0.15, 0.15, 0.1, 0.2])
"""Trial weights are drawn around these, within about a factor of two."""


class Agreement(NamedTuple):
    same_level: float
    same_rating_to_4_4: float
    same_rating_in_expert: float
    close_in_extreme: float
    """Within half a point, of the extreme puzzles that the ladder solves."""
    solved_to_7_4: float
    solved_above: float


def solved(lines: Sequence[str]) -> list[Sudoku]:
    grades = grade_grids([Grid(size=9, givens=line.replace("0", BLANK)) for line in lines])
    return [grade.sudoku for grade in grades if grade.sudoku]


def agreement(folder: Path, every: int = 1) -> Agreement:
    rows = [line.split() for line in (folder / "rated.txt").read_text().splitlines()[::every]]
    puzzles = solved([givens for givens, _ in rows])
    theirs = np.array([tenths(float(rating)) for _, rating in rows])
    ours = np.array([tenths(puzzle.rating or 0) for puzzle in puzzles])
    levels = [
        puzzle.difficulty == level_of(rating, 81 - puzzle.givens.count(BLANK), 81)
        for puzzle, rating in zip(puzzles, theirs, strict=True)
    ]
    shares = (
        levels,
        (ours == theirs)[theirs <= 44],
        (ours == theirs)[(theirs >= 40) & (theirs < 50)],
        (abs(ours - theirs) <= 5)[(theirs >= 50) & (ours > 0)],
        (ours > 0)[theirs <= 74],
        (ours > 0)[theirs > 74],
    )
    return Agreement(*(float(np.mean(share)) for share in shares))


def timed_puzzles(folder: Path) -> tuple[list[Sudoku], NDArray[np.float64]]:
    rows = list(csv.DictReader((folder / "human_times.csv").read_text().splitlines()))
    return solved([row["puzzle"] for row in rows]), np.array([float(row["mean_seconds"]) for row in rows])


def spearman(first: ArrayLike, second: ArrayLike) -> float:
    def ranks(values: ArrayLike) -> NDArray[np.float64]:
        _, which, ties = np.unique(values, return_inverse=True, return_counts=True)
        return np.asarray(ties.cumsum() - ties / 2)[which]

    return float(np.corrcoef(ranks(first), ranks(second))[0, 1])


class Fit:
    """Weights are fitted by trying many, and averaging the few that rank the training puzzles best."""

    def __init__(self, puzzles: Sequence[Sudoku], seconds: NDArray[np.float64]) -> None:
        self.puzzles, self.seconds = puzzles, seconds
        self.trials = GUESS * np.random.default_rng(0).lognormal(0, 0.5, (TRIALS, len(GUESS)))
        self.trial_efforts = [self.efforts(weights) for weights in self.trials]

    def efforts(self, weights: NDArray[np.float64]) -> NDArray[np.float64]:
        graded = grade_solved(self.puzzles, [puzzle.solution for puzzle in self.puzzles], TOP, weights)
        return np.array([puzzle.effort for puzzle in graded])

    def on(self, training: NDArray[np.bool_]) -> tuple[NDArray[np.float64], float]:
        """The weights, and the seconds that a unit of effort takes."""
        scores = [spearman(efforts[training], self.seconds[training]) for efforts in self.trial_efforts]
        weights = np.exp(np.log(self.trials[np.argsort(scores)[-KEPT:]]).mean(axis=0))
        return weights, float(np.median((self.seconds / self.efforts(weights))[training]))

    def cross_validated(self) -> float:
        folds = np.arange(len(self.seconds)) % FOLDS
        predicted = np.zeros(len(self.seconds))
        for fold in range(FOLDS):
            weights, unit = self.on(folds != fold)
            predicted[folds == fold] = unit * self.efforts(weights)[folds == fold]
        return spearman(predicted, self.seconds)


def main(folder: Path) -> None:
    for name, share in agreement(folder)._asdict().items():
        print(f"{name:24}{share:.2%}")
    puzzles, seconds = timed_puzzles(folder)
    predictors: dict[str, list[float]] = {
        "givens": [-puzzle.givens.count(BLANK) for puzzle in puzzles],
        "rating": [puzzle.rating or TOP / 10 for puzzle in puzzles],
        "minutes": [puzzle.minutes for puzzle in puzzles],
        f"effort, weights {WEIGHTS}": [puzzle.effort for puzzle in puzzles],
    }
    for name, values in predictors.items():
        print(f"Spearman {spearman(values, seconds):6.3f}  {name}")
    fit = Fit(puzzles, seconds)
    print(f"Spearman {fit.cross_validated():6.3f}  effort, {FOLDS}-fold cross-validated")
    errors = abs(np.array(predictors["minutes"]) * 60 / seconds - 1)
    print(
        f"Minutes are off by {np.median(errors):.0%} at the median, {np.quantile(errors, 0.9):.0%} at 9 in 10"
    )
    weights, unit = fit.on(np.ones(len(seconds), bool))
    print(f"Fitted to all {len(seconds)} puzzles: weights {weights.round(3)}, {unit:.2f} seconds an effort")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
