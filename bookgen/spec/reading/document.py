"""One YAML file as maps, lists and strings, with the line of each.

Nothing is converted here, so ``No``, ``1984`` and ``1.10`` reach the models exactly as they were typed.
"""

import datetime
import json
import numbers
import os
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

import yaml
from yaml.composer import Composer

from bookgen.errors import InputError, Key, Problem
from bookgen.fields import Typed
from bookgen.spec.reading.yaml_errors import NOT_TEXT, lost_text, odd_space, rest_of_line, syntax_problem

MAX_BYTES = 500_000
MAX_VALUES = 50_000
MAX_DEPTH = 12
_PLAIN_VALUES = "use text, numbers, dates, paths, lists and dicts"


class _Loader(Composer, yaml.CBaseLoader):
    """libyaml's parser reads more of YAML than PyYAML's own. Its composer can overflow the stack."""

    def __init__(self, text: str) -> None:
        yaml.CBaseLoader.__init__(self, text)
        Composer.__init__(self)


class Document:
    """`values` has None for a key that was left empty."""

    def __init__(self, path: Path, data: bytes) -> None:
        self.path = path
        self.lines: dict[Key, str] = {(): f"{path}:1"}
        self.problems: list[Problem] = []
        self._folder = path.absolute().parent
        self._visited = 0
        self._text = self._decoded(data)
        self._rows = self._text.splitlines()
        self.values: dict[str, Any] = self._read(self._root(), ())

    @classmethod
    def of(cls, values: Mapping[str, Any]) -> Self:
        """A script's values, read by the same rules. They have no lines, and paths start where it runs."""
        try:
            text = json.dumps(values, ensure_ascii=False, default=_plain)
            document = cls(Path("dict"), text.encode())
        except InputError as error:
            raise InputError(*(replace(problem, place="") for problem in error.problems)) from None
        except (TypeError, ValueError, RecursionError) as error:
            raise InputError.of(f"this dict is no spec: {error}", _PLAIN_VALUES) from None
        document.lines = {}
        document.problems = [replace(problem, place="") for problem in document.problems]
        return document

    def _decoded(self, data: bytes) -> str:
        if len(data) > MAX_BYTES:
            fix = "keep puzzles in their own file, named by `from:`"
            raise InputError.of(f"a spec is at most {MAX_BYTES:,} bytes", fix, place=str(self.path))
        try:
            return data.decode(json.detect_encoding(data))
        except UnicodeDecodeError:
            raise InputError.of(*NOT_TEXT, place=str(self.path)) from None

    def _root(self) -> yaml.MappingNode:
        try:
            roots = [root for root in yaml.compose_all(self._text, _Loader) if root.value]
        except yaml.YAMLError as error:
            raise InputError(syntax_problem(error, self._rows, self.path)) from None
        except RecursionError:
            raise self._too_deep(self.lines[()]) from None
        if len(roots) > 1:
            fix = "remove the `---` above, or give each book a file"
            raise InputError.of("a second YAML document starts here", fix, place=self._place(roots[1]))
        if not roots or not isinstance(roots[0], yaml.MappingNode):
            fix = "write `key: value` lines, with a plain colon and a space; `bookgen new` makes a starter"
            raise InputError.of("this file has no keys", fix, place=self.lines[()])
        return roots[0]

    def _read(self, node: yaml.Node, key: Key, depth: int = 0) -> Any:
        self._visited += 1
        if depth > MAX_DEPTH:
            raise self._too_deep(self._place(node))
        if self._visited > MAX_VALUES:
            cause = f"the spec has more than {MAX_VALUES:,} values once its aliases are expanded"
            raise InputError.of(cause, "use fewer aliases (`*name`)", place=self._place(node))
        if isinstance(node, yaml.MappingNode):
            return self._read_map(node, key, depth + 1)
        if isinstance(node, yaml.SequenceNode):
            items = [item for item in node.value if not _is_empty(item)]
            self.lines |= {(*key, index): self._place(item) for index, item in enumerate(items)}
            return [self._read(item, (*key, index), depth + 1) for index, item in enumerate(items)]
        if slip := lost_text(node, key, self._rows):
            self.problems.append(Problem(*slip, key, self._place(node)))
        if _is_empty(node):
            return None
        typed = Typed(node.value)
        typed.folder = self._folder
        return typed

    def _read_map(self, node: yaml.MappingNode, key: Key, depth: int) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for merged in _merged_maps(node):
            if isinstance(merged, yaml.MappingNode):
                values |= self._read(merged, key, depth)
            else:
                fix = "name a map, as in `<<: *defaults`"
                self.problems.append(Problem("`<<` cannot merge this", fix, key, self._place(merged)))
        own: dict[str, yaml.Node] = {}
        for name_node, value_node in node.value:
            # YAML takes such a space for a letter of the key, so the lines below it are nested wrongly too.
            if slip := odd_space(rest_of_line(self._rows, name_node.start_mark.line)):
                raise InputError.of(*slip, place=self._place(name_node))
            # A format's name is that of a folder, where a hyphen is the usual thing.
            name = _key_name(name_node, "-" if key == ("formats",) else "_")
            if name in own:
                cause = f"duplicate key, also on line {own[name].start_mark.line + 1}"
                self.problems.append(Problem(cause, "keep one of them", (*key, name), self._place(name_node)))
            elif name != "<<":
                own[name] = name_node
                self.lines[(*key, name)] = self._place(name_node)
                values[name] = self._read(value_node, (*key, name), depth)
        return values

    def _place(self, node: yaml.Node) -> str:
        return f"{self.path}:{node.start_mark.line + 1}"

    @staticmethod
    def _too_deep(place: str) -> InputError:
        fix = "remove the extra brackets, or an alias that holds itself"
        return InputError.of(f"values are nested more than {MAX_DEPTH} deep", fix, place=place)


def _is_empty(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.style and node.value in ("", "~", "null")


def _key_name(node: yaml.Node, joint: str) -> str:
    """``Per Page`` and ``per-page`` are ``per_page``."""
    return re.sub(r"[\s-]+", joint, node.value.strip().lower()) if isinstance(node, yaml.ScalarNode) else "?"


def _merged_maps(node: yaml.MappingNode) -> list[yaml.Node]:
    """What ``<<`` names, weakest first."""
    merged = [value for name, value in node.value if name.value == "<<"]
    lists = (value.value if isinstance(value, yaml.SequenceNode) else [value] for value in merged)
    return [item for items in lists for item in reversed(items)]


def _plain(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, os.PathLike | datetime.date | numbers.Number):
        return str(value)
    raise InputError.of(f"{value!r:.40} cannot stand in a spec", _PLAIN_VALUES)
