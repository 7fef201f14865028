"""The starter specs of ``bookgen new``."""

import os
from pathlib import Path

from bookgen.errors import InputError
from bookgen.fields import fold, suggest
from bookgen.spec.reading.loading import documents_of

_PACKAGE = Path(__file__).parents[1]


def presets() -> dict[str, Path]:
    """A wheel carries the checkout's ``configs`` inside the package."""
    folder = _PACKAGE / "presets" if (_PACKAGE / "presets").is_dir() else _PACKAGE.parent / "configs"
    return {path.stem: path for path in sorted(folder.glob("*.yaml"))}


def write_preset(name: str, target: Path) -> list[Path]:
    """Returns the files written. A house style that is there already stays, for the next volume to share."""
    name = str(fold(name))
    if name not in presets():
        raise InputError.of(f"there is no preset {name!r}", suggest(name, presets()))
    if os.path.lexists(target):
        raise InputError.of(f"{target} already exists", "name another file, as in: bookgen new my-book.yaml")
    preset, *styles = (document.path for document in documents_of(presets()[name]))
    copies = {target: preset} | {target.parent / style.relative_to(preset.parent): style for style in styles}
    new = [path for path in copies if not os.path.lexists(path)]
    for path in reversed(new):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(copies[path].read_bytes())
    return new
