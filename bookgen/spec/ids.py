"""A book's id, which names its folder and so must never lead anywhere else."""

import hashlib
import re
import unicodedata

from bookgen.errors import InputError

# With a date after it, this many characters of any script still fit a 255-byte file name.
_LONGEST = 60
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?|history\.sqlite.*", re.IGNORECASE)


def slug(text: str) -> str:
    """Placeholders are left out, so that another count or date is still the same book."""
    plain = unicodedata.normalize("NFKD", re.sub(r"\{(count|date)\}|['’]", "", text).casefold())
    unaccented = unicodedata.normalize("NFC", re.sub(r"(?<=[a-z])[\u0300-\u036f]+", "", plain))
    name = "-".join(re.findall(r"[^\W_]+", unaccented)) or "book"
    if len(name) > _LONGEST:
        # Long titles often differ only at the end, in a volume number.
        ending = hashlib.blake2b(name.encode(), digest_size=3).hexdigest()
        return f"{name[: _LONGEST - 7].rstrip('-')}-{ending}"
    return f"{name}-book" if _RESERVED.fullmatch(name) else name


def usable_id(text: str) -> str:
    fits = len(text.encode()) <= 4 * _LONGEST + len("-2027-01-31")
    if fits and re.fullmatch(r"[^\W_]([\w.-]*\w)?", text) and not _RESERVED.fullmatch(text):
        return text
    fix = f"use letters, digits and hyphens, such as {slug(text)}"
    raise InputError.of(f"{text[:80]!r} cannot name the book's folder", fix)
