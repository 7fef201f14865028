"""pydantic's errors, as problems with a cause and a fix."""

import functools
import re
from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic.json_schema import SkipJsonSchema
from pydantic_core import ErrorDetails

from bookgen.errors import InputError, Key, Problem
from bookgen.fields import fold, suggest
from bookgen.puzzles.api.registry import KINDS
from bookgen.spec.blocks.formats import Format
from bookgen.spec.book import Spec

# By pydantic's error type. The fields are the value and the error's context.
_MESSAGES = {
    "int_parsing": ("{value} is not a whole number", "write digits alone, such as 1000"),
    "int_parsing_size": ("this number is too long", "use a smaller one"),
    "int_type": ("this must be one whole number", "write digits alone, such as 12"),
    "float_parsing": ("{value} is not a number", "write one such as 0.5"),
    "bool_parsing": ("{value} is neither true nor false", "write true or false"),
    "bool_type": ("this must be true or false", "write true or false"),
    "greater_than_equal": ("{value} is too small", "use {ge:,} or more"),
    "less_than_equal": ("{value} is past the limit of {le:,}", "use {le:,} or less"),
    "string_type": ("this must be text", "put it in quotes, above all if it starts with {{ or ["),
    "path_type": ("this must be the path of one file", "write the path alone, with no list or map"),
    "string_too_short": ("this is empty", "write some text"),
    "string_too_long": ("this text is too long", "keep to {max_length:,} characters"),
    "too_long": ("this list is too long", "keep to {max_length:,} entries"),
    "tuple_type": ("this must be a list", "start each entry with `- `, or write [a, b]"),
    "model_type": ("this must be a map of keys", "write {{key: value}}, or indent its keys below it"),
    "dict_type": ("this must be a map of keys", "write {{key: value}}, or indent its keys below it"),
}
_LIKENESS_OF_A_SLIP = 0.75
"""`szie` is this like `size`. `price` and `print` are less alike, and are different words."""
_EXAMPLES = {"title": "title: Sunday Sudoku", "sections": "sections: [{difficulty: easy, count: 100}]"}


def problems_in(error: ValidationError, model: type[BaseModel] = Spec) -> list[Problem]:
    problems = [each for details in error.errors(include_url=False) for each in _problems(details, model)]
    # A misspelt key is one slip, not also a missing key.
    meant = {(*problem.key[:-1], problem.fix) for problem in problems}
    return [
        problem
        for problem in dict.fromkeys(problems)
        if not problem.key
        or (*problem.key[:-1], f"did you mean {problem.key[-1]}?") not in meant
        or problem.cause != "this key is missing"
    ]


@functools.cache
def homes_of_keys() -> dict[str, list[str]]:
    """For every key of the spec, the places where it belongs."""
    blocks = {"at the top level": Spec} | {f"under `{name}:`": block for name, block in _blocks(Spec).items()}
    del blocks["under `sections:`"], blocks["under `formats:`"]
    blocks |= {f"in a section of kind {name}": kind.section_type for name, kind in KINDS.items()}
    homes: dict[str, list[str]] = {}
    for home, block in blocks.items():
        for name in _keys(block):
            homes.setdefault(name, []).append(home)
    return homes


def _problems(details: ErrorDetails, model: type[BaseModel]) -> Iterator[Problem]:
    key, block = _follow(details["loc"]) if model is Spec else (details["loc"], model)
    context = details.get("ctx", {})
    if isinstance(raised := context.get("error"), InputError):
        yield from (replace(problem, key=(*key, *problem.key)) for problem in raised.problems)
    elif details["type"] == "union_tag_invalid":
        tag = context["tag"]
        yield Problem(f"there is no kind {tag!r}", suggest(tag, KINDS), (*key, "kind"))
    else:
        yield Problem(*_explain(details, str(key[-1]) if key else "", block), key)


def _explain(details: ErrorDetails, name: str, block: type[BaseModel]) -> tuple[str, str]:
    value, context = details["input"], details.get("ctx", {})
    shown = repr(str(value)[:60])
    match details["type"]:
        case "missing":
            return "this key is missing", f"add `{_EXAMPLES.get(name, f'{name}: ...')}`"
        case "extra_forbidden" if block is Format and name in _keys(Spec):
            return "every format shares this, so as to have the same puzzles", "set it at the top level"
        case "extra_forbidden":
            return "unknown key", _fix_for_unknown(name, value, block)
        case "literal_error":
            choices = [choice.strip("'") for choice in re.findall(r"'[^']*'|\d+", context["expected"])]
            return f"{shown} is not a choice here", suggest(str(fold(value)), choices)
        case known if known in _MESSAGES:
            cause, fix = (text.format(value=shown, **context) for text in _MESSAGES[known])
            return cause, fix
    return details["msg"], "`bookgen schema` describes every key"


def _fix_for_unknown(name: str, value: object, block: type[BaseModel]) -> str:
    if homes := homes_of_keys().get(name):
        return f"it belongs {' or '.join(homes[:3])}"
    if close := get_close_matches(name, _keys(block), cutoff=_LIKENESS_OF_A_SLIP):
        return f"did you mean {close[0]}?"
    if value is None:
        return "inside { }, put straight quotes round text that holds a comma, and a space after each colon"
    return f"use one of: {', '.join(_keys(block))}"


def _follow(location: Key) -> tuple[Key, type[BaseModel]]:
    """The key as the user typed it, and the block that holds its last part."""
    match location:
        case ("sections", int(index), str(kind), *rest) if kind in KINDS:
            return ("sections", index, *rest), KINDS[kind].section_type
        case ("formats", _, _):
            return location, Format
        case ("formats", _, *rest) if rest:
            return location, _follow(tuple(rest))[1]
        case (str(name), _, *_):
            return location, _blocks(Spec).get(name, Spec)
    return location, Spec


def _keys(block: type[BaseModel]) -> list[str]:
    """Those that can be typed."""
    keys = [
        field.alias or name
        for name, field in block.model_fields.items()
        if not field.exclude and SkipJsonSchema not in map(type, field.metadata)
    ]
    return [*keys, "extends"] if block is Spec else keys


def _blocks(model: type[BaseModel]) -> dict[str, type[BaseModel]]:
    def models_in(annotation: Any) -> Iterator[type[BaseModel]]:
        if isinstance(annotation, type) and issubclass(annotation, BaseModel):
            yield annotation
        for argument in get_args(annotation):
            yield from models_in(argument)

    return {
        name: block for name, field in model.model_fields.items() for block in models_in(field.annotation)
    }
