"""What bookgen assumes of reportlab below its public interface."""

import io
import re
import zlib

import pypdf

from bookgen.render.pdf.canvas import BookCanvas


def saved(draw, version=(1, 4)):
    file = io.BytesIO()
    canvas = BookCanvas(file, version)
    draw(canvas)
    canvas.save()
    return file.getvalue()


def read(draw, version=(1, 4)):
    return pypdf.PdfReader(io.BytesIO(saved(draw, version)), strict=True)


def show(canvas, content=b"0 0 9 9 re f", forms=(), links=()):
    canvas.show_compressed((0, 0, 99, 99), (0, 0, 99, 99), zlib.compress(content), forms, links)


def test_a_page_is_in_the_file_before_the_canvas_is_saved():
    file = io.BytesIO()
    show(BookCanvas(file, (1, 4)), b"0 g")
    assert zlib.compress(b"0 g") in file.getvalue()
    assert b"/MediaBox" in file.getvalue()


def test_reportlab_adds_no_font_and_no_information_of_its_own():
    reader = read(show)
    (page,) = reader.pages
    assert page.get_contents().get_data() == b"0 0 9 9 re f"
    assert set(page) == {"/Type", "/Parent", "/MediaBox", "/BleedBox", "/TrimBox", "/Resources", "/Contents"}
    assert not page["/Resources"]["/Font"]
    assert not reader.metadata


def test_links_and_bookmarks_lead_to_earlier_and_later_pages():
    def draw(canvas):
        for number, target in enumerate((3, 1, 3), 1):
            canvas.bookmarkPage(str(number))
            canvas.addOutlineEntry("Part", str(number))
            show(canvas, links=[(b"1 2 3 4", target)])

    reader = read(draw)
    links = [link for page in reader.pages for link in page["/Annots"]]
    assert [reader.get_page_number(link["/Dest"][0].get_object()) for link in links] == [2, 0, 2]
    assert links[0]["/Rect"] == [1, 2, 3, 4]
    assert [*map(reader.get_destination_page_number, reader.outline)] == [0, 1, 2]


def test_pages_and_forms_find_their_forms_and_fonts_by_our_names():
    def draw(canvas):
        canvas.beginForm("grid")
        canvas.addLiteral("0 g")
        canvas.endForm()
        show(canvas, b"/grid Do", ["grid"])
        canvas.add_font("F9", {"Type": "/Font", "Own": [{"File": canvas.add_object({}, b"data")}]})

    resources = read(draw).pages[0]["/Resources"]
    form = resources["/XObject"]["/grid"]
    assert form.get_data().strip() == b"0 g"
    for each in (resources, form["/Resources"]):
        assert each["/Font"]["/F9"]["/Own"][0]["/File"].get_data() == b"data"


def test_pdfx_entries_join_what_the_canvas_was_told():
    def draw(canvas):
        show(canvas)
        canvas.setTitle("a) \\ 数独")
        canvas.declare_pdfx({"Trapped": "/False"}, {"S": "/GTS_PDFX"})

    reader = read(draw, (1, 3))
    assert reader.pdf_header == "%PDF-1.3"
    assert dict(reader.metadata) == {"/Title": "a) \\ 数独", "/Trapped": "/False"}
    assert reader.root_object["/OutputIntents"] == [{"/S": "/GTS_PDFX"}]
    assert "/OutputIntents" not in read(show).root_object


def test_the_cross_reference_table_points_at_every_object():
    data = saved(lambda canvas: [show(canvas, links=[(b"0 0 1 1", 2)]) for _ in range(2)])
    reader = pypdf.PdfReader(io.BytesIO(data), strict=True)
    listed = [int(offset) for offset in re.findall(rb"(\d{10}) 00000 n", data)]
    found = {int(match[1]): match.start() for match in re.finditer(rb"(?m)^(\d+) 0 obj", data)}
    assert dict(enumerate(listed, 1)) == found
    assert reader.trailer["/Size"] == len(found) + 1


def test_the_id_follows_the_content_and_not_the_clock(monkeypatch):
    first = saved(show)
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "86400")
    assert saved(show) == first
    drawings = (show, lambda canvas: show(canvas, b""), lambda canvas: (show(canvas), canvas.setTitle("b")))
    assert len({str(read(draw).trailer["/ID"]) for draw in drawings}) == 3
