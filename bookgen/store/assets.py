"""``assets/``: an edition's copies of the fonts, pictures and pages that its spec names."""

from pathlib import Path

from bookgen.store.files import digest

ASSETS = "assets"


class Assets:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._names: dict[Path, str] = {}
        self.digests: dict[str, str] = {}

    def keep(self, asset: Path) -> str:
        """Named for its content, so that earlier editions keep the files that they were printed with."""
        from bookgen.render.metadata import without_metadata

        if asset not in self._names:
            data, suffix = asset.read_bytes(), ".pdf"
            # A PDF that an edition already keeps might change its bytes if it were written again.
            if asset.name != f"{digest(data)[:16]}{suffix}":
                data, suffix = without_metadata(asset)
            name = self._names[asset] = f"{ASSETS}/{digest(data)[:16]}{suffix}"
            (self._folder / ASSETS).mkdir(exist_ok=True)
            (self._folder / name).write_bytes(data)
            self.digests[name] = digest(data)
        return self._names[asset]
