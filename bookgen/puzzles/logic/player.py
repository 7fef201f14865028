"""These kinds in the browser: hints are the ladder's steps, and techniques are taught as in the book."""

from collections.abc import Sequence
from typing import cast

from bookgen.puzzles.api.grade import ExplainedStep
from bookgen.puzzles.api.grid_player import GridPlayer
from bookgen.puzzles.logic.explanation import technique_name
from bookgen.puzzles.logic.graded import P, S
from bookgen.puzzles.logic.kind import LogicKind
from bookgen.puzzles.logic.presenter import LogicPresenter
from bookgen.words import Words


class LogicPlayer(GridPlayer[S, P]):
    kind: LogicKind[S, P]

    def solution(self, puzzle: P) -> str:
        return puzzle.solution

    def steps(self, puzzle: P, section: S, words: Words) -> Sequence[ExplainedStep]:
        return self.kind.grader.arguments(puzzle, words)

    def technique(self, name: str, words: Words) -> tuple[str, str]:
        presenter = cast(LogicPresenter[S, P], self.kind.presenter)
        return technique_name(name, words), presenter.technique_text(name, words)
