"""Imported columns, images and colours are rendered on the cards, or a diagnostic is reported."""

import io
import zipfile

import pypdfium2
import pytest
from openpyxl import Workbook
from PIL import Image, ImageColor


def write_image(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (9, 9), "teal").save(path)


@pytest.mark.parametrize(
    "headings", ["Mana Cost,Card Type,Flavor Text", "Coût,Type de carte,Texte d'ambiance"]
)
def test_cost_type_and_flavour_print_under_synonym_headings(importer, cardgen, tmp_path, headings):
    assert "will not appear" not in importer(f"Name,{headings}\nImp,47,Demon,Sulphur").err
    assert not {"cost", "type", "flavour"} & importer.cards[0].fields.keys()
    assert cardgen("cards", "mine", "--project", importer.directory, "-o", "out").status == 0
    printed = (
        pypdfium2.PdfDocument(tmp_path / "out" / "cards.pdf")[0].get_textpage().get_text_range()
    )
    assert all(word in printed for word in ("47", "Demon", "Sulphur"))


def test_missing_image_is_found_case_insensitively_on_reimport(importer, tmp_path):
    sheet = "Name,Image\nImp,img/imp.png"
    assert "import again" in importer(sheet).err
    write_image(tmp_path / "Img" / "Imp.PNG")
    assert importer(sheet).err == ""
    assert importer.cards[0].art.file.is_file()


@pytest.mark.parametrize("first", ["sheets", "game/sheets"])
def test_import_from_another_directory_preserves_existing_image(importer, tmp_path, first):
    sheet = "Name,Image\nImp,imp.png"
    write_image(tmp_path / first / "imp.png")
    importer(sheet, name=f"{first}/cards.csv")
    before = importer.cards[0].art.file
    assert importer(sheet).err == ""
    assert importer.cards[0].art.file == before and before.is_file()


def test_images_embedded_in_workbook_cause_warning(importer):
    workbook, content = Workbook(), io.BytesIO()
    workbook.active.append(["Name", "Text"])
    workbook.active.append(["Imp", "Small."])
    workbook.save(content)
    assert importer(content.getvalue(), name="cards.xlsx").err == ""
    with zipfile.ZipFile(content, "a") as archive:
        archive.writestr("xl/media/image1.png", b"")
    assert "are not imported" in importer(content.getvalue(), name="cards.xlsx").err


def test_compound_colour_name_blends_both_colours(importer):
    importer("Name,Colour\nA,Red\nB,Blue\nC,Red/Blue")
    red, blue, both = (ImageColor.getrgb(card.colour.hex) for card in importer.cards)
    assert all(min(r, b) < mixed < max(r, b) for r, b, mixed in zip(red, blue, both, strict=True))
