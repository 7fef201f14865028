import re

import pytest
import typer

from bookgen.cli import app
from bookgen.spec.presets import presets
from bookgen.spec.reading.messages import homes_of_keys
from tests.support.books import ROOT
from tests.support.guides import GUIDES, follow

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.rglob("*.md"))]


def read(page):
    return page.read_text(encoding="utf-8")


def prose(page):
    return re.sub(r"```.*?```", "", read(page), flags=re.DOTALL)


def links(page):
    """Each link into the repository, as its file and its anchor."""
    for target in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(page))):
        name, _, anchor = target.partition("#")
        yield (page.parent / name).resolve() if name else page, anchor


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.+)$", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("guide", sorted(GUIDES.glob("*.md")), ids=lambda guide: guide.stem)
def test_a_guide_works_and_makes_every_file_that_it_names(guide, tmp_path):
    folder = follow(guide, tmp_path)
    named = re.findall(r"`((?:output|trial)/[^`]*)`", prose(guide))
    assert named
    assert [name for name in named if not (folder / name).exists()] == []


def test_no_link_is_dead():
    dead = [
        f"{page.name}: {file.name}#{anchor}"
        for page in PAGES
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert dead == []


def test_every_page_and_picture_is_linked_from_another_page():
    linked = {file for page in PAGES for file, _ in links(page) if file != page}
    assert {file for pattern in ("*.md", "*.png") for file in DOCS.rglob(pattern)} - linked == set()


def test_every_command_option_and_preset_is_described():
    program = typer.main.get_command(app)
    names = {f"bookgen {name}" for name in program.commands}
    for command in (program, *program.commands.values()):
        names |= {name for option in command.params for name in option.opts if name.startswith("--")}
    text = read(DOCS / "commands.md")
    names |= {f"`{name}`" for name in presets()}
    assert [name for name in names if not re.search(rf"{name}(?![\w-])", text)] == []


def test_every_key_of_a_spec_is_described():
    def quoted(text):
        return set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", text))))

    # Only an edition has `previous`.
    keys = {key for key, homes in homes_of_keys().items() if homes != ["under `previous:`"]}
    assert keys - quoted(prose(DOCS / "spec.md")) == set()
