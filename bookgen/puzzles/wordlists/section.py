"""The options that say where a section's words come from."""

import functools
import hashlib
import json
import logging
import random
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, ModelWrapValidatorHandler, ValidationInfo, model_validator

from bookgen.errors import InputError, Key, Problem
from bookgen.fields import Beside, Keyword, Line, OneOrMore, is_stored, suggest
from bookgen.puzzles.api.section import Section
from bookgen.puzzles.wordlists import builtin
from bookgen.puzzles.wordlists.files import read_lists
from bookgen.puzzles.wordlists.letters import letters_of
from bookgen.puzzles.wordlists.models import Word, WordList
from bookgen.words import Language

MAX_LISTS = 2000
MAX_WORDS = 500
"""In one list."""
MAX_ALL_WORDS = 60_000
_MAX_PROBLEMS = 100
_NO_THEMES = (
    "There are no built-in themes in %s, so English ones are used. "
    "Give the section `from` or `list` for your own words, or `language: en`"
)

log = logging.getLogger(__name__)


class WordSection(Section):
    """Puzzles made of words. A kind adds its options, and its own refusals in `problems`."""

    printing_only: ClassVar[frozenset[str]] = Section.printing_only | {"source"}

    language: Annotated[Language, Keyword] = Field(
        "en", description="Of the themes and the spelling. By default, the book's."
    )
    accents: Annotated[Literal["fold", "keep"], Keyword] = Field(
        "fold", description="Whether É is E in the grid, or stays É."
    )
    themes: Annotated[tuple[Line, ...], OneOrMore] = Field(
        (), max_length=MAX_LISTS, description="Built-in themes, by title. By default, all."
    )
    source: Annotated[Path, Beside] | None = Field(
        None, alias="from", description="A file of your own lists."
    )
    inline: Annotated[tuple[Line, ...], OneOrMore] = Field(
        (), alias="list", description="Your own words, as one list."
    )
    lists: tuple[WordList, ...] = Field(
        (), description="Your own lists, written out. An edition keeps those of `from` here."
    )

    def __hash__(self) -> int:
        """Caches are asked for every puzzle, and hashing every list each time would be quadratic."""
        return hash((self.kind, self.count, self.themes, self.inline, self.lists[:1], len(self.lists)))

    @property
    def has_own_words(self) -> bool:
        return bool(self.lists or self.inline)

    @property
    def word_lists(self) -> Sequence[WordList]:
        """All that the section draws on."""
        if self.has_own_words:
            return self.lists or [WordList("", self.inline)]
        known = builtin.themes(self.language)
        return [known[key] for key in dict.fromkeys(map(builtin.theme_key, self.themes)) or known]

    def lists_for(self, seed: int, indices: range) -> list[WordList]:
        """The list of each attempt. They take turns: in the user's order, or else shuffled."""
        lists = list(self.word_lists)
        if not (self.has_own_words or self.themes):
            random.Random(seed).shuffle(lists)
        return [lists[index % len(lists)] for index in indices]

    def letters(self, text: str) -> str:
        return letters_of(text, self.language, self.accents == "keep")

    def words_of(self, listed: WordList) -> list[Word]:
        def where(at: int) -> tuple[str, Key]:
            if listed.lines:
                return f"{listed.file}:{listed.lines[at]}", ()
            return "", ("list", at) if self.inline else ("lists", _positions(self)[listed], "words", at)

        return [
            Word(text, self.letters(text), listed.clues[at] if listed.clues else "", *where(at))
            for at, text in enumerate(listed.words)
        ]

    def place_of(self, key: Key) -> str:
        match key:
            case ("lists", int(index), *rest) if (listed := self.lists[index]).lines:
                return f"{listed.file}:{listed.lines[int(rest[1])]}" if rest[1:] else listed.file
        return ""

    def problems(self) -> Iterator[Problem]:
        """Why the kind cannot use these words, which are otherwise sound. Not asked of a stored edition."""
        return iter(())

    @property
    def recipe(self) -> str:
        """A digest stands for the user's words."""
        options = json.loads(super().recipe)
        for name in options.keys() & {"list", "lists"}:
            options[name] = hashlib.sha256(json.dumps(options[name]).encode()).hexdigest()[:16]
        return json.dumps(options, sort_keys=True)

    @model_validator(mode="wrap")
    @classmethod
    def _with_words(
        cls, options: Any, validate: ModelWrapValidatorHandler[Self], info: ValidationInfo
    ) -> Self:
        context = info.context or {}
        if not isinstance(options, dict) or is_stored(info):
            return validate(options)
        given = [name for name in ("themes", "from", "list", "lists") if options.get(name)]
        if "read" in context and options.get("list") == []:
            raise InputError.of("this list has no words", "write list: [oak, ash, elm]", ("list",))
        # A section that was dumped has both its file's name and the lists that were in it.
        if "read" not in context and "lists" in given:
            given = ["lists"]
        if len(given) > 1:
            raise InputError.of(f"{given[0]} and {given[1]} both give the words", "keep one", (given[1],))
        section = validate({"count": 1, **options} if given else options)
        if given == ["from"] and (path := section.source):
            lists = read_lists(context.get("read", Path.read_bytes)(path), str(path))
            section = section.model_copy(update={"lists": lists, "source": Path(path.name)})
        elif not section.has_own_words and not builtin.themes(section.language):
            log.warning(_NO_THEMES, section.language)
            section = section.model_copy(update={"language": "en"})
        if problems := [*islice(section._flaws(), _MAX_PROBLEMS)] or [
            *islice(section.problems(), _MAX_PROBLEMS)
        ]:
            raise InputError(*problems)
        return (
            section if "count" in options else section.model_copy(update={"count": len(section.word_lists)})
        )

    def _flaws(self) -> Iterator[Problem]:
        known = builtin.themes(self.language) if self.themes else {}
        for at, name in enumerate(self.themes):
            if builtin.theme_key(name) not in known:
                fix = suggest(name.lower(), (each.title.lower() for each in known.values()))
                yield Problem(f"there is no theme {name!r}", fix, ("themes", at))
        if len(self.lists) > MAX_LISTS or sum(len(each.words) for each in self.lists) > MAX_ALL_WORDS:
            cause = f"a section takes at most {MAX_LISTS:,} lists and {MAX_ALL_WORDS:,} words"
            yield Problem(cause, "split them between sections", ("from" if self.source else "lists",))
        elif self.has_own_words:
            for listed in self.word_lists:
                yield from self._flaws_in(listed)

    def _flaws_in(self, listed: WordList) -> Iterator[Problem]:
        if not listed.words or len(listed.clues) not in (0, len(listed.words)):
            yield Problem(f"{listed.title!r} needs words, and a clue for each or for none", key=("lists",))
            return
        if len(listed.words) > MAX_WORDS:
            yield self.words_of(listed)[MAX_WORDS].problem(
                f"is past a list's {MAX_WORDS} words", "split the list"
            )
            return
        first: dict[str, Word] = {}
        for word in self.words_of(listed):
            if odd := next((each for each in word.letters if not each.isalnum()), None):
                yield word.problem(f"has {odd!r}, which cannot fill a cell", "keep to letters and digits")
            elif len(word.letters) < 2:
                yield word.problem("has fewer than two letters", "take it out")
            elif (other := first.setdefault(word.letters, word)) is not word:
                yield word.problem(f"has the same letters as {other.text!r}, above it", "take one out")


@functools.lru_cache(maxsize=8)
def _positions(section: WordSection) -> dict[WordList, int]:
    """Of equal lists, the first."""
    return {listed: at for at, listed in reversed(list(enumerate(section.lists)))}
