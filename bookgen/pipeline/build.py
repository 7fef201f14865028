"""spec -> plan -> puzzles -> edition -> files -> published folder."""

import datetime
import logging
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from bookgen.edition import Edition, Printed
from bookgen.errors import BookgenError, InputError, JobError
from bookgen.layout.plan.book import Plan
from bookgen.layout.plan.printers import RULES_DATE
from bookgen.pipeline.choosing.class_sets import ClassSelection
from bookgen.pipeline.choosing.rebuild import changes, prove, seed_for
from bookgen.pipeline.choosing.selection import Progress, Selection
from bookgen.pipeline.choosing.topics import OtherNights
from bookgen.pipeline.claims import check_claim, warn_of_new_id
from bookgen.pipeline.files.printing import paged, plan_for, write_files
from bookgen.pipeline.no_effect import warn_of_no_effect
from bookgen.pipeline.series import with_its_series
from bookgen.puzzles.api.registry import is_listed
from bookgen.spec.book import Spec
from bookgen.spec.resolving import id_of, resolve
from bookgen.store.editions import EDITION
from bookgen.store.files import digests_in
from bookgen.store.history import History
from bookgen.store.output_dir import OutputDir, open_edition
from bookgen.workers.base import Workers

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Book:
    """A published book."""

    folder: Path
    edition: Edition

    @property
    def pages(self) -> int:
        return self.edition.pages

    @property
    def pdf(self) -> Path:
        return self.folder / "book.pdf"

    @property
    def files(self) -> list[Path]:
        """Everything that was printed or exported, the interior first."""
        names = [self.pdf.name]
        for path in self.edition.files:
            parts = path.split("/")
            names.append("/".join(parts[: 2 if parts[0] in self.edition.spec.formats else 1]))
        return [self.folder / name for name in dict.fromkeys(names)]

    @property
    def summary(self) -> str:
        counts = {"puzzle": len(self.edition.puzzles), "page": self.pages}
        sizes = (f"{count:,} {noun}{'' if count == 1 else 's'}" for noun, count in counts.items())
        formats = (f"; {name} on {pages:,}" for name, (pages, _) in (self.edition.formats or {}).items())
        return f"Made {self.edition.id}: {' on '.join(sizes)}{''.join(formats)}"


@dataclass
class Builder:
    """Makes books for one output folder."""

    output: OutputDir
    workers: Workers
    progress: Progress | None = None
    verifies: bool = False

    def build(
        self,
        spec: Spec,
        seed: int | None = None,
        fresh: bool = False,
        previous: Sequence[Printed] = (),
        other_nights: OtherNights = tuple,
    ) -> Book:
        """`previous` are the puzzles of the spec's previous night, as its own edition has them."""
        warn_of_no_effect(spec)
        book_id, named = id_of(spec), spec.id is not None
        source = spec.source and spec.source.resolve()
        earlier = self._earlier(book_id, replacing=fresh)
        first_printed = earlier.spec.date if earlier and not fresh else None
        spec = resolve(spec, spec.date or first_printed or datetime.date.today())
        spec = with_its_series(spec, self.output.root)
        # Listed puzzles decide which techniques are taught, so their book is planned once they are rated.
        plan = None if any(map(is_listed, spec.sections)) else plan_for(spec)
        with spec.places.locating(), self.output.locked(), closing(History(self.output.root)) as history:
            self.output.check_free(book_id)
            # Another job may have published it while this one waited.
            earlier = self._earlier(book_id, replacing=fresh)
            check_claim(source, earlier, self.output.root)
            seed = seed_for(spec, seed, fresh, earlier)
            same_seed = earlier if earlier and earlier.seed == seed else None
            if same_seed and not fresh:
                prove(same_seed, self.output.root / book_id / EDITION, self.workers)
            used = partial(history.used, but_for=None if fresh else book_id)
            drawn = dict(same_seed.drawn) if same_seed else {}
            selecting = ClassSelection if spec.copies else Selection
            selection = selecting(spec, seed, self.workers, used, self.progress, drawn, other_nights)
            kept = None if fresh else same_seed
            plan = plan or plan_for(spec, selection.import_listed(kept))
            sections = selection.choose(kept)
            edition = Edition(
                book_id, seed, spec, drawn=selection.drawn, source=source, rules_date=RULES_DATE
            )
            book = self._publish(paged(edition.after(previous), plan, sections), plan, earlier, history)
        if source and not named and not earlier:
            warn_of_new_id(source, book_id, self.output.root)
        return book

    def reprint(self, path: Path) -> Book:
        stored = open_edition(path)
        prove(stored, path, self.workers)
        edition, plan = _laid_out(stored)
        with self.output.locked(), closing(History(self.output.root)) as history:
            self.output.check_free(edition.id)
            earlier = self._earlier(edition.id, replacing=True)
            check_claim(edition.source, earlier, self.output.root)
            if not earlier:
                _warn_of_changes(stored, edition)
            book = self._publish(edition, plan, earlier, history)
        if changed := [name for name, was in stored.digests.items() if book.edition.digests.get(name) != was]:
            cause = "its assets or the installation of bookgen have changed"
            log.warning("%s is not as it was first printed, since %s", book.folder / changed[0], cause)
        return book

    def revise(self, night: Edition, previous: Sequence[Printed]) -> Book:
        """Print one of this folder's nights again, with the answers to other puzzles."""
        prove(night, self.output.root / night.id / EDITION, self.workers)
        edition, plan = _laid_out(night.after(previous))
        with self.output.locked(), closing(History(self.output.root)) as history:
            return self._publish(edition, plan, night, history, revised=True)

    def _earlier(self, book_id: str, replacing: bool) -> Edition | None:
        """An edition that cannot be read stops the build, unless it is to be put by in any case."""
        try:
            return self.output.edition(book_id)
        except InputError:
            if replacing:
                return None
            raise

    def _publish(
        self, edition: Edition, plan: Plan, earlier: Edition | None, history: History, revised: bool = False
    ) -> Book:
        with self.output.staging(edition.id) as staging:
            write_files(edition, plan, staging, self.workers)
            if self.verifies:
                _verify(staging, edition, self.workers)
            old = (earlier.digests or self._digests_by_printing(earlier, staging.parent)) if earlier else {}
            changed = not earlier or (not revised and _warn_of_changes(earlier, edition))
            edition = self.output.commit_book(edition, old, keep_earlier=changed)
        history.record(edition)
        return Book(self.output.root / edition.id, edition)

    def _digests_by_printing(self, earlier: Edition, work: Path) -> Mapping[str, str]:
        """Release 0.1.0 stored none. A file is proved to be ours if its edition gives the same bytes now."""
        folder = Path(tempfile.mkdtemp(dir=work))
        with suppress(BookgenError, OSError):
            prove(earlier, self.output.root / earlier.id / EDITION, self.workers)
            write_files(*_laid_out(earlier), folder, self.workers)
        printed = digests_in(folder)
        return {name: printed.get(name, "unknown") for name in earlier.files}


def _laid_out(edition: Edition) -> tuple[Edition, Plan]:
    sections = edition.by_section()
    plan = plan_for(edition.spec, sections, stored=[printed.section for printed in edition.puzzles])
    return paged(edition, plan, sections), plan


def _warn_of_changes(earlier: Edition, edition: Edition) -> bool:
    if found := changes(earlier, edition):
        log.warning("%s has changed: %s", edition.id, "; ".join(found))
    return bool(found)


def _verify(folder: Path, edition: Edition, workers: Workers) -> None:
    from bookgen.verification import verify_book

    if faults := verify_book(folder, edition, workers):
        raise JobError(
            "\n".join([f"{edition.id} failed its check, and is not published:", *map(str, faults)])
        )
