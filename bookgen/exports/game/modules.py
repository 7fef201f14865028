"""Scripts that import each other by relative path, gathered for a page that loads nothing."""

import re
from pathlib import Path
from urllib.parse import quote

_PACKAGE = Path(__file__).resolve().parents[2]
_IMPORT = re.compile(r'(?<=from ")\.{1,2}/[^"]+\.js(?=";$)', re.MULTILINE)
_SAFE_IN_URL = " !$&'()*+,/:;=>?@[]^`{|}"


class Modules:
    def __init__(self) -> None:
        self.urls: dict[str, str] = {}
        """For an import map."""
        self.styles: list[str] = []
        """The style sheet beside each script, after those of its imports, which it may then override."""

    def add(self, script: Path) -> str:
        """Take in a script and all that it imports. Returns the name to import it by."""
        script = script.resolve()
        name = f"bookgen/{script.relative_to(_PACKAGE).as_posix()}"
        if name not in self.urls:
            self.urls[name] = ""
            source = _IMPORT.sub(lambda path: self.add(script.parent / path[0]), script.read_text("utf-8"))
            self.urls[name] = "data:text/javascript," + quote(f"{source}//# sourceURL={name}", _SAFE_IN_URL)
            if (style := script.with_suffix(".css")).exists():
                self.styles.append(style.read_text("utf-8"))
        return name
