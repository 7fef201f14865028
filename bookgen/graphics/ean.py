"""The EAN-13 symbol, as ISO/IEC 15420 defines it."""

import re

MODULES = 95
QUIET_ZONES = (11, 7)
"""The modules that stay empty on its left and on its right."""
DIGIT_CENTRES = (-5.0, *(start + 3.5 + 7 * place for start in (3, 50) for place in range(6)))
"""In modules. The first digit stands in the quiet zone, and each other one under its bars."""

_SET_A = "0001101 0011001 0010011 0111101 0100011 0110001 0101111 0111011 0110111 0001011".split()  # noqa: SIM905
_SET_C = [code.translate(str.maketrans("01", "10")) for code in _SET_A]
_SETS = {"A": _SET_A, "B": [code[::-1] for code in _SET_C]}
_BOOKLAND_SETS = "ABBABA"
"""The first digit has no bars: it picks the sets of the next six. That of an ISBN is always 9."""


def isbn_digits(isbn: str) -> str:
    from stdnum import isbn as isbns

    return isbns.compact(isbn, convert=True)


def hyphenated(isbn: str) -> str:
    from stdnum import isbn as isbns

    return isbns.format(isbn, convert=True)


def bars(digits: str) -> list[tuple[int, int]]:
    """The first module and the width of each bar of an ISBN's 13 digits."""
    left = "".join(_SETS[name][int(digit)] for name, digit in zip(_BOOKLAND_SETS, digits[1:7], strict=True))
    right = "".join(_SET_C[int(digit)] for digit in digits[7:])
    return [(bar.start(), len(bar[0])) for bar in re.finditer("1+", f"101{left}01010{right}101")]


def is_guard(module: int) -> bool:
    """The bars at the ends and in the middle, which run down between the digits."""
    return module in (0, 2, 46, 48, 92, 94)
