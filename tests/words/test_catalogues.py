"""Read file by file, because `catalogue` would hide a missing word behind the English one."""

import re
import tomllib
from typing import get_args

import pytest

from bookgen.words import Language, topics

LANGUAGES = get_args(Language)
WITHOUT_SINGULAR = {"zh"}


def entries(path):
    return tomllib.loads(path.read_text(encoding="utf-8"))


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", text))


@pytest.mark.parametrize("language", [each for each in LANGUAGES if each != "en"])
@pytest.mark.parametrize("topic", topics("en"), ids=lambda path: path.name.split(".")[0])
def test_a_translation_has_the_english_keys_and_placeholders(topic, language):
    english = entries(topic)
    translated = entries(topic.with_name(topic.name.replace(".en.", f".{language}.")))
    singulars = {f"{key}_one" for key in english}
    optional = singulars if language in WITHOUT_SINGULAR else singulars - english.keys()
    assert translated.keys() - optional == english.keys() - optional
    for key, text in translated.items():
        # A singular may spell out its count.
        spelt = {"count"} if key in singulars else set()
        original = english.get(key) or english[key.removesuffix("_one")]
        assert placeholders(text) - spelt == placeholders(original) - spelt, key
        assert text.strip() or not original.strip(), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_the_english_topics_and_no_key_twice(language):
    assert len(topics(language)) == len(topics("en"))
    keys = [key for topic in topics(language) for key in entries(topic)]
    assert sorted(keys) == sorted(set(keys))
