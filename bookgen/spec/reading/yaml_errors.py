"""Slips that people make in YAML, told by what they typed and never by the parser's wording."""

import re
from collections.abc import Sequence
from pathlib import Path

import yaml

from bookgen.errors import Key, Problem

NOT_TEXT = ("this file is not UTF-8 text, or holds a control character", "save it as UTF-8 plain text")

_TEXT_KEYS = frozenset(
    {"title", "subtitle", "author", "publisher", "copyright", "dedication", "introduction", "blurb"}
)
_KEY_AND_VALUE = re.compile(r"[\s-]*([\w -]+):\s+(\S.*)")
_CURLY = re.compile(r"[“„‘«]([^“”]*)[”“’»]")
# `# note` is a comment, but `#1` and `# 1` are more likely part of a title.
_HASH_IN_TEXT = re.compile(r"[ \t]*#[^\s#]| ?# \d")


def lost_text(node: yaml.Node, key: Key, lines: Sequence[str]) -> tuple[str, str] | None:
    """The cause and fix where YAML silently drops part of a value."""
    is_text = key[-1] in _TEXT_KEYS or key[0] == "words"
    if getattr(node, "style", None) or (node.value and not is_text):
        return None
    typed = rest_of_line(lines, node.start_mark.line, node.start_mark.column).strip()
    fix = "put it in quotes"
    if node.start_mark.line == node.end_mark.line:
        fix += f": {key[-1]}: {_quoted(typed)}"
    if (is_text or key[-1] in ("color", "accent", "lettering")) and _HASH_IN_TEXT.match(
        rest_of_line(lines, node.end_mark.line, node.end_mark.column)
    ):
        return "an unquoted # starts a comment, which cuts this value short", fix
    if is_text and (_is_unused_anchor(typed, lines) or re.match(r"!(?!!)", typed)):
        return f"YAML drops a first word that starts with {typed[0]}", fix
    return None


def _is_unused_anchor(typed: str, lines: Sequence[str]) -> bool:
    return typed.startswith("&") and f"*{typed.split()[0][1:]}" not in "\n".join(lines)


def odd_space(line: str) -> tuple[str, str] | None:
    """The cause and fix for a line that is laid out with the spaces of a web page or a word processor."""
    if not re.match(r"[ -]*(\w+:)?[\u00a0\u2000-\u200a\u202f\u3000]", line):
        return None
    cause = "this line has a no-break (non-breaking) or full-width space where YAML needs a plain one"
    return cause, "retype the spaces, here and in any other line that was pasted"


def syntax_problem(error: yaml.YAMLError, lines: Sequence[str], path: Path) -> Problem:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return Problem(*NOT_TEXT, place=str(path))
    found = min(error.problem_mark.line, len(lines) - 1)
    # The parser notices some slips only on a later line than the one that holds them.
    began = error.context_mark.line if error.context_mark else found
    for number in (found, began, max(found - 1, 0)):
        if slip := _slip_on(rest_of_line(lines, number)):
            return Problem(*slip, place=f"{path}:{number + 1}")
    fix = "check the indentation, and that each quote and bracket is closed"
    if began != found:
        fix += f", from line {began + 1} on"
    return Problem(f"this is not valid YAML ({error.problem})", fix, place=f"{path}:{found + 1}")


def _slip_on(line: str) -> tuple[str, str] | None:
    if "\t" in line:
        return "YAML does not allow a tab here", "use spaces in place of tabs"
    if slip := odd_space(line):
        return slip
    if line.startswith("```"):
        return "a Markdown fence is not part of the spec", "delete the ``` lines"
    if re.match(r"[\s-]*\w+：", line):
        return "a full-width colon (：) does not end a key", "type a plain colon and a space"
    if tight := re.match(r"[\s-]*(\w+):(\S.*)", line):
        return "a key's colon needs a space after it", f"write {tight[1]}: {tight[2]}"
    if colour := re.search(r"\{.*?(\w+):\s+(#\w+)", line):
        return "an unquoted # starts a comment", f'put it in quotes: {colour[1]}: "{colour[2]}"'
    if re.match(r"[^'#]*\"[^\"]*\\", line):
        return "a backslash in double quotes starts an escape", "use single quotes, or / in a path"
    if (pair := _KEY_AND_VALUE.fullmatch(line.rstrip())) and _needs_quotes(pair[1], pair[2]):
        curly = _CURLY.fullmatch(pair[2])
        cause = "YAML needs straight quotes, and these are curly" if curly else "this text needs quotes"
        return cause, f"write {pair[1]}: {_quoted(pair[2])}"
    if re.match(r"\w[^:]*$", line):
        return "this line has no key", "write it as `key: value`, or start it with # to make it a comment"
    return None


def _needs_quotes(name: str, value: str) -> bool:
    if name.lower() not in _TEXT_KEYS or re.fullmatch(r"""(".*"|'[^']*')\s*(#.*)?""", value):
        return False
    return bool(re.search(r""":(\s|$)|^[{\["'*@`%]""", value))


def _quoted(text: str) -> str:
    """In straight quotes, which take the place of any that a word processor has curled."""
    text = curly[1] if (curly := _CURLY.fullmatch(text)) else text
    return "'{}'".format(text.replace("'", "''")) if re.search(r'["\\]', text) else f'"{text}"'


def rest_of_line(lines: Sequence[str], line: int, column: int = 0) -> str:
    """As much as a message can quote. The parser counts one more line at the end of the file."""
    return lines[line][column : column + 400] if line < len(lines) else ""
