"""The built-in themes."""

import itertools
from pathlib import Path

import pytest

from bookgen.puzzles.wordlists import builtin
from bookgen.puzzles.wordlists.letters import letters_of

THEMES = {"en": 120, "de": 25, "es": 25, "fr": 25}
SCOWL = Path("/usr/share/dict/scowl")


def spelled(language):
    themes = builtin.themes(language).values()
    return {theme.title: [letters_of(word, language) for word in theme.words] for theme in themes}


def scowl(size):
    """Its lists up to this size. 35 is a small dictionary, and 50 a medium one."""
    files = [file for name in ("english", "american") for file in SCOWL.glob(f"{name}-*")]
    wanted = (file for file in files if int(file.suffix[1:]) <= size and "abbreviations" not in file.name)
    return {word for file in wanted for word in file.read_text(encoding="utf-8").split()}


@pytest.mark.parametrize("language", THEMES)
def test_there_are_enough_and_no_title_hides_another(language):
    files = (Path(builtin.__file__).parent / "themes" / language).glob("*.txt")
    written = sum(len(file.read_text(encoding="utf-8").split("\n\n")) for file in files)
    assert len(builtin.themes(language)) == written >= THEMES[language]


@pytest.mark.parametrize("language", THEMES)
def test_each_has_words_for_a_childs_grid_and_an_adults(language):
    for title, words in spelled(language).items():
        assert len(title) <= 24
        assert len(set(words)) == len(words) >= 25, title
        assert all(word.isalpha() and 3 <= len(word) <= 13 for word in words), title
        assert sum(len(word) <= 8 for word in words) >= 14, title
        assert sum(len(word) >= 7 for word in words) >= 8, title


@pytest.mark.parametrize("language", THEMES)
def test_no_word_is_blocked_or_lies_inside_another(language):
    for words in spelled(language).values():
        assert not builtin.blocked_words().intersection(words)
        assert not [(a, b) for a, b in itertools.permutations(words, 2) if a in b or a[::-1] in b]


@pytest.mark.parametrize("language", THEMES)
def test_no_two_are_much_alike(language):
    for (one, words), (other, others) in itertools.combinations(spelled(language).items(), 2):
        assert len(set(words) & set(others)) <= len(words) // 3, (one, other)


@pytest.mark.skipif(not SCOWL.is_dir(), reason="needs Debian's scowl")
def test_english_words_are_spelled_right_and_familiar():
    words = [word for theme in builtin.themes("en").values() for word in theme.words]
    assert set(words) - scowl(50) == set()
    common = scowl(35)
    assert sum(word in common for word in words) > 0.85 * len(words)
