"""Search, filters and hosting modes of the site, in Chromium."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.site.helpers import (
    PHONE_VIEWPORT,
    search_site,
    serve_directory,
    write_project,
    write_site,
)


def get_visible_card_ids(page):
    script = "items => items.filter(item => item.checkVisibility()).map(item => item.dataset.card)"
    return set(page.eval_on_selector_all("[data-card]", script))


def test_search_ranks_best_match_first(visit, site):
    page = visit(site / "packs.html")
    for query, path in {
        "scavenger": "cards/scavenger.html",
        "scav": "cards/scavenger.html",
        "scavanger": "cards/scavenger.html",
        "scavneger": "cards/scavenger.html",
        "scvenger": "cards/scavenger.html",
        "clonne": "cards/clone.html",
        "elegent generocity": "cards/elegant-generosity.html",
        "ANTI FUN": "cards/anti-fun.html",
        "antifun": "cards/anti-fun.html",
        "+4": "cards/chaos-draw-4.html",
        "steel 7": "cards/steel-7.html",
        "chaos draw +4": "cards/chaos-draw-4.html",
        "kings knight": "cards/kings-knight.html",
        "skip": "cards/skip.html",
        "what does the scavenger do": "cards/scavenger.html",
        "not me": "cards/not-me.html",
        "warzone": "packs/warzone.html",
    }.items():
        first = search_site(page, query).first.get_attribute("href")
        assert first == (site / path).as_uri(), query
    assert search_site(page, "xqzzyx").count() == 0
    expect(page.get_by_role("dialog")).to_contain_text("Nothing matches")


def test_search_links_to_heading_and_ignores_accents(visit, tmp_path):
    chapter = "## Waking\nRoll a die.\n\n## Feeding\n" + "Wait. " * 50 + "Beasts eat **turnips**."
    write_project(tmp_path, **{"card_data/rules/1-play.md": chapter})
    page = visit(write_site(tmp_path, tmp_path / "out") / "index.html")
    expect(search_site(page, "zubr")).to_contain_text(["Żubr"])
    expect(search_site(page, "rolling a die")).to_contain_text(["Waking"])
    expect(search_site(page, "turnps").locator("mark")).to_have_text(["turnips"])
    page.keyboard.press("Enter")
    expect(page.locator(":target")).to_have_text("Feeding")


def test_search_works_by_keyboard_alone(visit, site):
    page = visit(site / "cards/clone.html")
    page.keyboard.press("Control+k")
    expect(page.get_by_role("combobox")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.keyboard.press("/")
    page.keyboard.type("stun")
    options = page.get_by_role("option")
    second = options.nth(1).get_attribute("href")
    for key in ("ArrowDown", "ArrowDown", "ArrowUp"):
        page.keyboard.press(key)
    expect(options.nth(1)).to_have_attribute("aria-selected", "true")
    page.keyboard.press("Enter")
    expect(page).to_have_url(second)


def test_gallery_filters_combine_and_persist_in_url(visit, site, soloverse):
    page = visit(site / "cards.html", viewport=PHONE_VIEWPORT)
    cards = soloverse.cards.values()

    def get_select(name):
        return page.get_by_role("combobox", name=name, exact=True)

    assert get_visible_card_ids(page) == set(soloverse.cards)
    get_select("Pack").select_option("core")
    assert get_visible_card_ids(page) == {card.id for card in cards if card.pack == "core"}
    get_select("Class").select_option("counter")
    page.reload()
    assert get_visible_card_ids(page) == {"anti-fun", "nou"}
    get_select("Colour").select_option("steel")
    expect(page.get_by_text("No card matches")).to_be_visible()

    page.get_by_role("button", name="Clear").click()
    get_select("Game").select_option("battle-solitaire")
    others = ("doomsday", "cataclysm", "field-deck")
    assert get_visible_card_ids(page) == {card.id for card in cards if card.pack not in others}
    get_select("Colour").select_option("venom")
    page.get_by_label("Name or text").fill("revrse")
    assert get_visible_card_ids(page) == {"venom-reverse"}


@pytest.mark.parametrize("served", [False, True], ids=["file", "sub-path"])
def test_site_works_from_disk_and_under_sub_path(visit, site, served):
    with serve_directory(site.parent.parent) as host:
        root = f"{host}my%20games/cards/" if served else f"{site.as_uri()}/"
        page = visit(root if served else site / "index.html", viewport=PHONE_VIEWPORT)
        search_site(page, "nou").first.click()
        expect(page).to_have_url(f"{root}cards/nou.html")
        expect(page.get_by_alt_text("The front of Nou")).to_have_js_property("naturalWidth", 400)
        assert page.evaluate("""document.fonts.load('1em "Fira Sans"').then(all => all.length)""")
        page.get_by_role("link", name="Deck builder").click()
        expect(page.locator("[data-part=total]")).to_have_text("189")


def test_site_works_offline_and_updates_after_rebuild(visit, tmp_path):
    site = write_site(write_project(tmp_path), tmp_path / "host/game")
    with serve_directory(site.parent) as host:
        page = visit(f"{host}game/", service_workers="allow")
        page.wait_for_function("navigator.serviceWorker.controller")
        page.evaluate("window.first = navigator.serviceWorker.controller")
        other = page.context.new_page()

        pack = tmp_path / "card_data/packs/beasts.yaml"
        text = pack.read_text("utf-8").replace("Burn", "Scorch").replace("Trample", "Graze")
        pack.write_text(text, "utf-8")
        write_site(tmp_path, site)
        other.goto(f"{host}game/cards/dragon.html")
        expect(other.get_by_role("main")).to_contain_text("Scorch")
        other.evaluate("navigator.serviceWorker.ready.then(each => each.update()).then(() => 0)")
        page.wait_for_function("navigator.serviceWorker.controller !== first")

    # The server has stopped, and none of these pages was opened before.
    search_site(page, "graze").first.click()
    expect(page.get_by_role("main")).to_contain_text("Graze a meadow")
    expect(page.get_by_alt_text("The front of Żubr")).to_have_js_property("naturalWidth", 400)
    page.goto(f"{host}game/builder.html?packs=beasts")
    expect(page.locator("[data-part=total]")).to_have_text("4")
    page.goto(f"{host}game/")
    expect(page.get_by_role("heading", level=1)).to_have_text("Menagerie")


def test_site_is_readable_without_javascript(visit, site):
    page = visit(site / "index.html", java_script_enabled=False, viewport=PHONE_VIEWPORT)
    expect(page.get_by_role("button")).to_have_count(0)
    page.get_by_role("link", name="Learn to play").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Core Game")
    page.get_by_label("Site").get_by_role("link", name="Cards").click()
    expect(page.get_by_label("Filters", exact=True)).to_be_hidden()
    page.get_by_role("link", name=re.compile("^Clone")).click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Clone")
    page.get_by_role("link", name="Deck builder").click()
    assert "needs JavaScript" in page.get_by_role("main").inner_text()


@pytest.mark.parametrize("path", ["decks/core.html", "rules/crazy-eights.html"])
def test_chapters_do_not_overlap(visit, site, path):
    page = visit(site / path, viewport=PHONE_VIEWPORT)
    parts = page.locator("h1, .chapter, footer").all()
    boxes = [part.bounding_box() for part in parts]
    assert len(boxes) > 5
    for above, below in pairwise(boxes):
        assert above["y"] + above["height"] <= below["y"] + 1


def test_user_text_is_escaped(visit, tmp_path):
    user_text = """</script><script>hit()</script> {{ 7*7 }} <b " onload="hit()" ="~site~/ &amp;"""
    name = "<script> {{ 7*7 }} <b"
    files = {
        "card_data/game.yaml": f"name: '{name}'\ntagline: '{user_text}'",
        "card_data/packs/beasts.yaml": f"""
name: '{name}'
summary: '{user_text}'
requires: [ponds]
setup: ['{name}']
cards: [{{id: dragon, name: '{name}', text: '{user_text}', fields: {{lore: '{user_text}'}}}}]
""",
        "card_data/packs/ponds.yaml": f"name: '{user_text}'\ncards: [{{id: newt, name: Newt}}]",
        "card_data/decks/zoo.yaml": f"name: '{user_text}'\ngame: none\npacks: [beasts, ponds]",
    }
    site = write_site(write_project(tmp_path, **files), tmp_path / "out")
    page = visit(site / "cards/dragon.html")
    expect(page).to_have_title(f"{name} · {name}")
    expect(page.get_by_role("heading", level=1)).to_have_text(name)
    expect(page.locator(".card-text")).to_have_text(user_text)
    expect(search_site(page, "onload").filter(has_text="Card")).to_contain_text(name)
    expect(page.get_by_role("listbox")).to_contain_text('onload="hit()"')
    for path in ("index.html", "cards.html", "packs/beasts.html"):
        page.goto((site / path).as_uri())
        expect(page.get_by_role("main")).to_contain_text(name)
        assert page.locator("body script, [onload]").count() == 0
    page.goto((site / "builder.html").as_uri() + "?packs=beasts,<img src=x onerror=hit()>")
    diagnostics = page.locator("[data-part=faults]")
    expect(diagnostics).to_contain_text(f"{name} needs {user_text}.")
    expect(diagnostics).to_contain_text("<img src=x onerror=hit()>")
    expect(page.locator("[data-part=setup] li")).to_have_text([name])
