"""Every printed word, in files named ``<topic>.<language>.toml``: here, and in each kind's ``words``."""

import functools
import re
import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Literal

Language = Literal["en", "de", "es", "fr", "zh"]

_PLACEHOLDER = re.compile(r"\{\{(\w+)\}\}")


def topics(language: Language) -> list[Path]:
    package, name = Path(__file__).parents[1], f"words/*.{language}.toml"
    return sorted([*package.glob(name), *package.glob(f"puzzles/*/{name}")])


@functools.cache
def catalogue(language: Language) -> Mapping[str, str]:
    """A word that the language lacks is given in English."""
    entries: dict[str, str] = {}
    for topic in topics(language):
        entries |= tomllib.loads(topic.read_text(encoding="utf-8"))
    if language == "en":
        return entries
    # A language with no singular, such as Chinese, must not be given the English one.
    english = {key: text for key, text in catalogue("en").items() if key.removesuffix("_one") not in entries}
    return english | entries


def fill(text: str, **values: object) -> str:
    """Replace the known placeholders, and leave any other braces as they were typed."""
    return _template(text, tuple(values)).format(*values.values())


@functools.lru_cache(maxsize=1024)
def _template(text: str, names: tuple[str, ...]) -> str:
    """For `str.format`, with a numbered field for each of the names, and nothing else that it would read."""
    fields = {name: f"{{{number}!s}}" for number, name in enumerate(names)}
    escaped = text.replace("{", "{{").replace("}", "}}")
    return _PLACEHOLDER.sub(lambda match: fields.get(match[1], match[0]), escaped)


class Words:
    """A catalogue with the spec's overrides: ``words("answer_on_page", page=12)``."""

    def __init__(self, language: Language = "en", overrides: Mapping[str, str] | None = None) -> None:
        self.language = language
        self._entries = {**catalogue(language), **(overrides or {})}
        self._identity = language, frozenset((overrides or {}).items())

    def __eq__(self, other: object) -> bool:
        """By value, so that a worker's caches serve each copy that it is sent."""
        return isinstance(other, Words) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    def __call__(self, key: str, /, **values: object) -> str:
        return fill(self._entries[key], **values) if values else self._entries[key]

    def counted(self, key: str, count: int, /, **values: object) -> str:
        """The entry `key`, or `key_one` for a count of one where the language has such an entry."""
        singular = f"{key}_one"
        return self(singular if count == 1 and singular in self._entries else key, count=count, **values)


def listed(items: Iterable[str], words: Words, key: str = "place_and") -> str:
    """Such as "2, 5 and 7"."""
    *others, last = items
    return words(key, others=words("place_comma").join(others), last=last) if others else last
