import shutil
import subprocess
import sys
from pathlib import Path

import pypdfium2
import pytest

import bookgen
from bookgen.layout.page.captions import level_meter
from bookgen.layout.themes import THEMES
from tests.support.pages import pdf_bytes, plan_of

NEW_THEME = """
from bookgen.layout.themes.modern import Modern

class Forest(Modern):
    cover = Modern().cover._replace(ground="#0b3d20")

THEME = Forest()
"""
ITS_GROUND = """
from bookgen.pipeline.files.cover import check_cover
from tests.support.pages import plan_of
plan = plan_of(style={"theme": "Forest"}, cover=True)
print(check_cover(plan.spec, plan).context.palette.ground.rgb)
"""


def test_a_new_theme_is_one_file(tmp_path):
    package = Path(bookgen.__file__).parent
    shutil.copytree(package, tmp_path / "bookgen")
    shutil.copytree(package.parent / "tests/support", tmp_path / "tests/support")
    (tmp_path / "bookgen/layout/themes/forest.py").write_text(NEW_THEME)
    assert subprocess.check_output([sys.executable, "-c", ITS_GROUND], cwd=tmp_path).strip() == b"#0b3d20"


def frame_of(theme, *levels):
    sections = [{"difficulty": level, "count": 2} for level in levels]
    return plan_of(style={"theme": theme, "color": True}, sections=sections).layout.frame


@pytest.mark.parametrize("theme", THEMES)
def test_the_hardest_level_of_a_book_fills_its_meter(theme):
    frame = frame_of(theme, "hard", "easy", "medium", "easy")
    for stars, place in ((2, 1), (3, 2), (4, 3)):
        drawn = (level_meter(frame, stars, 10), frame.theme.level_marks(place, 3, 10, frame.style))
        pictures = pypdfium2.PdfDocument(pdf_bytes(drawn, frame.style))
        assert pictures[0].render(4).to_pil().tobytes() == pictures[1].render(4).to_pil().tobytes()
    assert level_meter(frame_of(theme, "hard"), 4, 10) is None


@pytest.mark.parametrize("theme", ["classic", "playful"])
def test_an_empty_mark_is_hollow(theme):
    frame = frame_of(theme, "beginner", "easy")
    picture = pypdfium2.PdfDocument(pdf_bytes([level_meter(frame, 1, 40)], frame.style))[0].render().to_pil()
    full, empty = (
        picture.getpixel((picture.width * quarter // 4, picture.height // 2)) for quarter in (1, 3)
    )
    assert max(full) - min(full) > 80
    assert empty == (255, 255, 255)
