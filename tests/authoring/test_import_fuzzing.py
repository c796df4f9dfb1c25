"""For any spreadsheet content, import gives exactly its cards or raises `InputError`."""

import csv
import io
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.authoring.importer import import_sheet
from cardgen.catalog import load_project
from cardgen.core.diagnostics import InputError
from cardgen.spreadsheets.options import ImportOptions

CELL_FRAGMENTS = [
    "a",
    "No",
    "null",
    "007",
    "1e3",
    "é",
    " ",
    ",",
    ";",
    "\t",
    '"',
    "'",
    ": ",
    " #",
    "- ",
    "~",
]
CELL_FRAGMENTS += [
    "{x}",
    "}",
    "[",
    "*",
    "&",
    "!",
    "|",
    ">",
    "%",
    "@",
    "\\",
    "\n",
    "\n\n  ",
    "=",
    "<<",
    "---",
]
cells = st.lists(st.sampled_from(CELL_FRAGMENTS), max_size=5).map("".join)
rows = st.lists(st.tuples(cells, cells, st.integers(0, 9), cells), min_size=1, max_size=4)


@pytest.fixture(scope="module")
def project_factory(tmp_path_factory):
    def create_project():
        directory = tmp_path_factory.mktemp("sheet")
        (directory / "card_data").mkdir()
        return directory

    return create_project


def import_cards(directory, content):
    (directory / "cards.csv").write_bytes(content)
    import_sheet(directory, directory / "cards.csv", "mine", ImportOptions())
    project = load_project(directory)
    assert [r for r in project.diagnostics if "will print as typed" not in r.message] == []
    return project.packs["mine"].cards


def normalize_cell(cell):
    return "\n".join(
        line.rstrip() for line in unicodedata.normalize("NFC", cell).strip().split("\n")
    )


@pytest.mark.slow
@settings(max_examples=30)
@given(rows, rows, st.sampled_from(",;\t"), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_arbitrary_cells_survive_import_and_reimport(
    project_factory, first, second, separator, encoding
):
    directory = project_factory()
    for table in (first, second):
        text = io.StringIO()
        lines = [(f"N{name}", *others) for name, *others in table]
        csv.writer(text, delimiter=separator).writerows([("Name", "Text", "Qty", "Own"), *lines])
        cards = import_cards(directory, text.getvalue().encode(encoding))
        assert [(c.name.split(), c.text, c.copies, c.fields.get("own", "")) for c in cards] == [
            (name.split(), normalize_cell(card_text), copies, normalize_cell(custom_value))
            for name, card_text, copies, custom_value in lines
        ]


@settings(max_examples=60)
@given(
    st.sampled_from([b"", b"Name,Qty\n", b"Text;Colour;Image\n", b"PK\x03\x04", b"\xff\xfe"]),
    st.binary(max_size=40) | st.lists(cells, max_size=8).map(lambda parts: "".join(parts).encode()),
)
def test_arbitrary_bytes_import_or_fail_without_writing_files(project_factory, prefix, rest):
    directory = project_factory()
    try:
        (directory / "cards.csv").write_bytes(prefix + rest)
        result = import_sheet(directory, directory / "cards.csv", "mine", ImportOptions())
    except InputError as error:
        assert all(diagnostic.location.file.name == "cards.csv" for diagnostic in error.diagnostics)
        assert not any((directory / "card_data").iterdir())
    else:
        assert sum(card.copies for card in load_project(directory).cards.values()) == result.total
