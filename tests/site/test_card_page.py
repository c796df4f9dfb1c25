from tests.site.helpers import read_page, write_project, write_site

PACK = """
show: [mana_cost, HP]
cards:
  - {id: imp, name: Imp, fields: {mana_cost: 3, HP: 2}}
  - {id: snare, name: Snare, class: marker}
"""


def test_comma_separates_fact_text_from_links(site):
    page = (site / "cards/nou.html").read_text(encoding="utf-8")
    assert "draw card, <a" in page
    assert "draw card <a" not in page


def test_fields_have_labels_and_default_class_has_no_chip(tmp_path):
    project = write_project(tmp_path, **{"card_data/packs/extra.yaml": PACK})
    cards = write_site(project, tmp_path / "out") / "cards"
    text = read_page(cards / "imp.html").text
    assert "Mana cost" in text
    assert "HP" in text
    assert "classes.html#card" not in (cards / "imp.html").read_text(encoding="utf-8")
    assert "classes.html#marker" in (cards / "snare.html").read_text(encoding="utf-8")
