"""Each page type is accessible, fits a phone, and has light and dark themes."""

from playwright.sync_api import expect

from tests.site.helpers import (
    PHONE_VIEWPORT,
    find_serious_violations,
    search_site,
    write_project,
    write_site,
)

# One colour scheme per page type, because each axe run takes a second or two.
PAGES = {
    "index.html": "light",
    "rules/crazy-eights.html": "dark",
    "rules/battle-solitaire.html": "light",
    "classes.html": "dark",
    "glossary.html": "light",
    "rulings.html": "dark",
    "cards.html?pack=containment": "light",
    "cards/chaos-draw-4.html": "light",
    "cards/steel-skip.html": "dark",
    "packs.html": "dark",
    "packs/core-extension.html": "light",
    "builder.html?packs=core,warzone,contagion": "dark",
}
OVERFLOW = "document.documentElement.scrollWidth - innerWidth"


def test_each_page_fits_a_phone_and_axe_finds_nothing_serious(visit, site):
    page, violations = visit("about:blank", viewport=PHONE_VIEWPORT), {}
    for path, scheme in PAGES.items():
        page.emulate_media(color_scheme=scheme)
        page.goto(f"{site.as_uri()}/{path}")
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        violations[path] = page.evaluate(OVERFLOW) or find_serious_violations(page)
    assert {
        path: page_violations for path, page_violations in violations.items() if page_violations
    } == {}


def test_axe_finds_nothing_serious_on_a_desktop(visit, site):
    assert (
        find_serious_violations(visit(site / "builder.html", "?packs=core,warzone,contagion")) == []
    )


def test_axe_finds_nothing_serious_in_search(visit, small_site):
    page = visit(small_site / "index.html", viewport=PHONE_VIEWPORT)
    assert search_site(page, "dragon").count() == 1
    assert find_serious_violations(page) == []


def test_long_name_does_not_overflow_phone_viewport(visit, tmp_path):
    long = "Donaudampfschifffahrtsgesellschaft"
    files = {
        "card_data/game.yaml": f"name: {long}\nback: {{name: D}}",
        "card_data/packs/beasts.yaml": f"name: {long}\ncards: [{{id: ship, name: {long}}}]",
    }
    site = write_site(write_project(tmp_path, **files), tmp_path / "out")
    page = visit(site / "index.html", viewport=PHONE_VIEWPORT)
    for file in site.rglob("*.html"):
        page.goto(file.as_uri())
        assert page.evaluate(OVERFLOW) == 0, file.name


def test_theme_follows_system_until_overridden(visit, small_site):
    def is_dark():
        background = page.evaluate("getComputedStyle(document.body).backgroundColor")
        return int(background.removeprefix("rgb(").split(",")[0]) < 128

    page = visit(small_site / "index.html", color_scheme="light")
    assert not is_dark()
    page.emulate_media(color_scheme="dark")
    assert is_dark()
    page.get_by_role("button", name="Dark theme").click()
    page.reload()
    assert not is_dark()
    expect(page.get_by_role("button", name="Dark theme")).to_have_attribute("aria-pressed", "false")
