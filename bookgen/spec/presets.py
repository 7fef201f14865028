"""The starter specs of ``bookgen new``."""

from pathlib import Path

from bookgen.errors import InputError
from bookgen.fields import fold, suggest

_PACKAGE = Path(__file__).parents[1]


def presets() -> dict[str, Path]:
    """A wheel carries the checkout's ``configs`` inside the package."""
    folder = _PACKAGE / "presets" if (_PACKAGE / "presets").is_dir() else _PACKAGE.parent / "configs"
    return {path.stem: path for path in sorted(folder.glob("*.yaml"))}


def write_preset(name: str, target: Path) -> None:
    name = str(fold(name))
    if name not in presets():
        raise InputError.of(f"there is no preset {name!r}", suggest(name, presets()))
    if target.exists():
        raise InputError.of(f"{target} already exists", "name another file, as in: bookgen new my-book.yaml")
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(presets()[name].read_bytes())
