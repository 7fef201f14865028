"""What bookgen assumes of reportlab's undocumented classes."""

import io
import zlib

import pypdf

from bookgen.render.pdf.objects import Objects


def saved(title="a) \\ 数独", content=b"0 0 9 9 re f"):
    file = io.BytesIO()
    objects, pages = Objects(file, (1, 3)), []
    tree = objects.add(lambda: b"<</Type/Pages/Count 1/Kids[%b]>>" % pages[0])
    stream = objects.add_stream(zlib.compress(content))
    assert zlib.compress(content) in file.getvalue()
    pages.append(objects.add(b"<</Type/Page/Parent %b/MediaBox[0 0 9 9]/Contents %b>>" % (tree, stream)))
    objects.finish(b"<</Type/Catalog/Pages %b/Own true>>" % tree, b"<</Title%b>>" % objects.string(title))
    return file.getvalue()


def test_objects_may_refer_to_later_ones_and_reportlab_adds_nothing():
    reader = pypdf.PdfReader(io.BytesIO(saved()), strict=True)
    assert reader.pdf_header == "%PDF-1.3"
    assert reader.pages[0].get_contents().get_data() == b"0 0 9 9 re f"
    assert dict(reader.metadata) == {"/Title": "a) \\ 数独"}
    assert set(reader.root_object) == {"/Type", "/Pages", "/Own"}


def test_the_id_follows_the_content_and_not_the_clock(monkeypatch):
    first = saved()
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "86400")
    assert saved() == first
    ids = {
        str(pypdf.PdfReader(io.BytesIO(data)).trailer["/ID"])
        for data in (first, saved(content=b""), saved("b"))
    }
    assert len(ids) == 3
