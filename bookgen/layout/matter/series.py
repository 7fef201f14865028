"""How a book names its series and volume, without repeating what its title says."""

import re

from bookgen.spec.book import Spec
from bookgen.words import Words


def says(text: str | None, phrase: str) -> bool:
    """As whole words, in any letter case. Chinese has no spaces between its words."""
    return bool(re.search(rf"(?<![a-z\d]){re.escape(phrase)}(?![a-z\d])", text or "", re.IGNORECASE))


def split_volume(title: str, words: Words) -> tuple[str, str]:
    """The title, and the "Book 3" or "Volume Twelve" that it ends in, if any."""
    names = "|".join(re.escape(name.strip()) for name in words("volume_words").split(","))
    ending = re.fullmatch(rf"(.+?)[\s:：,，(–—-]+((?:{names})\.?\s*\w+|#?\d+)\)?", title, re.IGNORECASE)
    return (ending[1], ending[2]) if ending else (title, "")


def title_and_volume(title: str, volume: int | None, words: Words) -> tuple[str, str]:
    """A title that ends in its volume hands that over, in its own wording."""
    if volume is None:
        return title, ""
    rest, ending = split_volume(title, words)
    usual = words("series_volume", volume=volume)
    if re.findall(r"\d+", ending) != [str(volume)]:
        return title, usual
    return rest, usual if ending.isdecimal() else ending


def series_name(spec: Spec) -> str:
    name = spec.series.name if spec.series else ""
    return "" if says(spec.title, name) or says(spec.subtitle, name) else name


def series_line(spec: Spec, words: Words) -> str:
    """Such as "Coffee Break · Volume 3", to go with the whole title."""
    title, volume = title_and_volume(spec.title, spec.series.volume if spec.series else None, words)
    unsaid = title == spec.title and not says(spec.subtitle, volume)
    return " · ".join(filter(None, (series_name(spec), volume * unsaid)))
