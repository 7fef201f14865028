"""A contact sheet, from just the puzzles that its pages show."""

import datetime
from pathlib import Path

from bookgen.pipeline.choosing.selection import Selection
from bookgen.pipeline.files.contact_sheet import contact_sheet, wanted
from bookgen.pipeline.files.printing import plan_for
from bookgen.pipeline.no_effect import warn_of_no_effect
from bookgen.pipeline.series import with_its_series
from bookgen.puzzles.api.registry import is_listed
from bookgen.render.metadata import png_chunk
from bookgen.rng import fresh_seed
from bookgen.spec.reading.loading import load_spec
from bookgen.spec.resolving import id_of, rehearsed
from bookgen.store.files import digest, write_file
from bookgen.workers.choice import open_workers

_PNG_END = png_chunk(b"IEND", b"")


def write_preview(path: Path, out: Path, workers: int | None, seed: int | None) -> Path:
    """It is no edition, so it uses up no puzzle and leaves the book's folder alone."""
    spec = load_spec(path)
    warn_of_no_effect(spec)
    name = id_of(spec)
    spec = with_its_series(rehearsed(spec, spec.date or datetime.date.today(), alike=True), out)
    plan = plan_for(spec)
    few = tuple(
        section if is_listed(section) else section.model_copy(update={"count": count})
        for section, count in zip(spec.sections, wanted(spec, plan), strict=True)
    )
    sample = spec.model_copy(update={"sections": few})
    seed = next((given for given in (seed, spec.seed) if given is not None), fresh_seed())
    with spec.places.locating(), open_workers(workers, useful=sample.count) as pool:
        sections = Selection(sample, seed, pool).choose()
    if any(map(is_listed, spec.sections)):
        plan = plan_for(spec, sections)
    picture = contact_sheet(spec, plan, sections)
    out.mkdir(parents=True, exist_ok=True)
    target = out / f"{name}-preview.png"
    body = picture.removesuffix(_PNG_END)
    write_file(target, body + _seal(body), _is_sealed)
    return target


def _seal(body: bytes) -> bytes:
    """The end of a PNG, with a digest of the rest, so that one that was drawn on is never replaced."""
    return png_chunk(b"tEXt", b"bookgen\0" + digest(body).encode()) + _PNG_END


def _is_sealed(png: bytes) -> bool:
    return png.endswith(_seal(png[: -len(_seal(b""))]))
