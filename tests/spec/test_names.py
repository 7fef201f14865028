import pytest

from bookgen.errors import InputError
from bookgen.spec.blocks.pupils import read_names
from bookgen.spec.reading.loading import load_spec
from tests.support.books import write_spec

NAMES = ("Ada Lovelace", "Zoë O'Neil", "Li Ming")


@pytest.mark.parametrize(
    "text",
    [
        "Ada Lovelace\nZoë O'Neil\nLi Ming",
        "\ufeff Ada  Lovelace \r\n\r\nZoe\u0308 O'Neil\r\nLi Ming\r\n\r\n",
        "Class 4B\n1. Ada Lovelace\n2. Zoë O'Neil\n3. Li Ming\n",
        "NAMES:\n- Ada Lovelace\n- Zoë O'Neil\n- Li Ming\n",
        "Ada Lovelace, Zoë O'Neil, Li Ming\n",
        "Ada,Lovelace\nZoë,O'Neil\nLi,Ming\n",
        "1\tAda Lovelace\tada@example.com\n2\tZoë O'Neil\t\n3\tLi Ming\tli@example.com\n",
        "Register,,\n,,\nID,Last Name,First name\n7,Lovelace,Ada\n8,O'Neil,Zoë\n,,\n9,Ming,Li\n",
        "sep=;\nName;Vorname;Klasse\nLovelace;Ada;4b\nO'Neil;Zoë;4b\nMing;Li;4b\n",
        'Student name,Notes\nAda Lovelace,"quick, neat"\nZoë O\'Neil,\nLi Ming,new\n',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_register_is_read_as_it_was_saved(text, encoding):
    assert read_names(text.encode(encoding), "class.csv") == NAMES


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Lovelace, Ada\nMing, Li\n", ("Lovelace, Ada", "Ming, Li")),
        ('Name\n"Lovelace, Ada"\n', ("Lovelace, Ada",)),
        ("Table 1\nTable 2\nTable 3\n", ("Table 1", "Table 2", "Table 3")),
        ("Ada\n\nBen\nCy\n", ("Ada", "Ben", "Cy")),
        ("Ada,Last\nBen,Child\nCy,Young\n", ("Ada Last", "Ben Child", "Cy Young")),
        ("Ada\nNom\nCy\n", ("Ada", "Nom", "Cy")),
    ],
)
def test_no_name_is_taken_for_a_heading_or_split(text, names):
    assert read_names(text.encode(), "class.txt") == names


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"\n\n", "no names"),
        (b"Name\n", "no names"),
        (b"Ada,Ben,Cy\nDan,Eve,Flo\n", "class.txt:1.*not clear"),
        (b"Name,Age\nAda,9\n,8\n", "class.txt:3.*no name"),
        (b"Ada\n" + b"x" * 81, "class.txt:2.*80 characters"),
        ("Zoë".encode("cp1252"), "UTF-8"),
    ],
)
def test_a_file_that_is_unclear_is_refused(data, said):
    with pytest.raises(InputError, match=said):
        read_names(data, "class.txt")


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("copies: 0", "at least one"),
        ("copies: 2001", "limit of 2,000"),
        ("copies: thirty", "there is no file"),
        ("copies: {a: b}", "neither"),
        ("copies: 2\ncalendar: {from: 2027-01-01, until: 2027-01-02}", "leave out calendar"),
        ("copies: 2\nanswers: {place: next}", "place: separate"),
        ("copies: 2\nprint: {booklet: true}", "booklet"),
        ("style: {caption: {number}}", "in quotes"),
    ],
)
def test_options_that_cannot_be_met_name_their_line(tmp_path, options, said):
    with pytest.raises(InputError, match=f"(?s)book.yaml:2.*{said}"):
        load_spec(write_spec(tmp_path, f"title: T\n{options}\nsections: [{{count: 1}}]"))
