"""Every restriction that a card's traits and effect impose is printed on its face."""

import re

import pypdfium2
import pytest

from cardgen.catalog import build_deck_spec, load_deck, load_project
from cardgen.catalog.cards.markup import to_plain_text
from cardgen.faces.layout import lay_out_cards
from cardgen.playtest.display_names import build_display_names
from tests.faces.helpers import extract_characters, find_text, render_pdf

MIN_READABLE_FONT_SIZE = 8.5  # points; the frame would shrink a longer text to 6.5


def read_faces(project, cards):
    fronts = lay_out_cards(project, cards).fronts
    pages = pypdfium2.PdfDocument(render_pdf(fronts[card.id] for card in cards))
    texts = (" ".join(page.get_textpage().get_text_range().split()) for page in pages)
    return {card.id: text for card, text in zip(cards, texts, strict=True)}


@pytest.fixture(scope="module")
def hand_cards(soloverse):
    return [card for card in soloverse.cards.values() if card.spec.kind in ("wild", "reusable")]


@pytest.fixture(scope="module")
def face_texts(soloverse, hand_cards):
    return read_faces(soloverse, hand_cards)


@pytest.fixture(scope="module")
def relations(soloverse):
    deck = load_deck(soloverse, "everything")
    return deck.ruleset.compute_relations(
        build_deck_spec(deck), build_display_names(soloverse, deck)
    )


def find_faces_containing(faces, text):
    return {id for id, face in faces.items() if text.lower() in face.lower()}


def get_step_params(cards, verb):
    return {c.id: step.params for c in cards for step in c.spec.effect if step.verb == verb}


def test_never_as_pure_chaos_is_printed_only_on_restricted_cards(hand_cards, face_texts):
    no_pure_ids = {card.id for card in hand_cards if "no_pure" in card.spec.traits} | {
        *get_step_params(hand_cards, "charge")
    }
    assert {"chaos-draw-2", "cure", "snap", "sol"} <= no_pure_ids
    assert find_faces_containing(face_texts, "Never as Pure Chaos") == no_pure_ids


@pytest.mark.parametrize(
    ("trait", "expected"),
    [
        ("not_last", "not as your last card"),
        ("needs_three", "three or more players"),
        ("returns", "goes back into the pile"),
        ("bound", "cannot be discarded"),
        ("sure_win", "safe to go out on"),
    ],
)
def test_trait_text_is_printed_only_on_cards_with_the_trait(
    hand_cards, face_texts, trait, expected
):
    ids_with_trait = {card.id for card in hand_cards if trait in card.spec.traits}
    assert ids_with_trait
    assert find_faces_containing(face_texts, expected) == ids_with_trait


def test_chaos_draw_prints_challenge_penalty_or_its_absence(hand_cards, face_texts):
    penalties = {
        id: params["penalty"] for id, params in get_step_params(hand_cards, "charge").items()
    }
    matches = {id: re.search(r"Challenge penalty: (\d+)", face) for id, face in face_texts.items()}
    assert {id: int(match[1]) for id, match in matches.items() if match} == {
        id: penalty for id, penalty in penalties.items() if penalty
    }
    assert find_faces_containing(face_texts, "Cannot be challenged") == {
        id for id, n in penalties.items() if not n
    }
    assert (penalties["chaos-draw-2"], penalties["chaos-draw-10-targeted"]) == (0, 5)


def test_impersonate_card_prints_cost_of_each_pack(soloverse, hand_cards, face_texts):
    ((id, params),) = get_step_params(hand_cards, "impersonate").items()
    names = {pack.name: pack.id for pack in soloverse.packs.values()}
    printed = re.findall(rf"({'|'.join(names)}) (\d+)[,.]", face_texts[id])
    assert {names[name]: int(cost) for name, cost in printed} == params["costs"]


def test_changed_penalty_or_cost_updates_face(soloverse_copy):
    for pack, old, new in (
        ("core", "penalty: 2", "penalty: 9"),
        ("core-extension", "warzone: 3", "warzone: 8"),
    ):
        file = soloverse_copy / "card_data" / "packs" / f"{pack}.yaml"
        file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    project = load_project(soloverse_copy)
    ids = ("chaos-draw-4", "genetic-manipulation")
    draw, impersonator = read_faces(project, [project.cards[id] for id in ids]).values()
    assert "Challenge penalty: 9" in draw
    assert "Warzone 8" in impersonator


def test_recover_wild_card_prints_name_of_fixture_card(soloverse, hand_cards, face_texts):
    (fixture,) = (card for card in soloverse.cards.values() if card.spec.kind == "fixture")
    assert find_faces_containing(face_texts, f"turn a used {fixture.name} face up") == {
        *get_step_params(hand_cards, "recover_wild")
    }
    assert "scavenger" in get_step_params(hand_cards, "recover_wild")


def test_reusable_card_that_answers_a_stack_prints_last_resort_warning(hand_cards, face_texts):
    reusable_cards = [card for card in hand_cards if card.spec.kind == "reusable"]
    answering = {
        *get_step_params(reusable_cards, "improvise"),
        *get_step_params(reusable_cards, "reflect"),
    }
    assert answering == {"queens-knight", "kings-knight"}
    assert (
        find_faces_containing(face_texts, "Last resort: if the stack returns, you must draw it")
        == answering
    )


def test_reflecting_counters_refer_to_aimed_and_group_marks(hand_cards, face_texts):
    reflecting = {*get_step_params(hand_cards, "reflect")}
    assert reflecting == {"nou", "not-me", "kings-knight"}
    assert all(re.search("Aimed.*Group", face_texts[id]) for id in reflecting)
    assert find_faces_containing(face_texts, "Chaos card").isdisjoint(reflecting)


def test_aimed_and_group_marks_are_only_on_cards_that_nou_counters(
    hand_cards, face_texts, relations
):
    aimed, group = (
        find_faces_containing(face_texts, "CHAOS · AIMED"),
        find_faces_containing(face_texts, "CHAOS · GROUP"),
    )
    answered = {id for id in relations["nou"].counters if not relations[id].counter_level}
    assert aimed | group == answered
    assert aimed - {*get_step_params(hand_cards, "charge")} == {
        "pure-chaos-skip",
        "stun",
        "reverse-stun",
        "double-edged",
    }
    assert group.isdisjoint(get_step_params(hand_cards, "charge"))
    assert "steal-turn" not in answered


def test_every_counter_prints_its_level(face_texts, relations):
    matches = {id: re.search(r"· LEVEL (\d+)", face) for id, face in face_texts.items()}
    levels = {
        id: relation.counter_level for id, relation in relations.items() if relation.counter_level
    }
    assert {id: int(match[1]) for id, match in matches.items() if match} == levels


def test_card_text_is_at_least_minimum_readable_size(soloverse):
    designs = [card for card in soloverse.cards.values() if card.colour is None]
    fronts = lay_out_cards(soloverse, designs).fronts
    pages = extract_characters(render_pdf(fronts[card.id] for card in designs))
    sizes = {
        card.id: find_text(page, to_plain_text(card.text)[:12])[-1].size
        for card, page in zip(designs, pages, strict=True)
    }
    assert {id: size for id, size in sizes.items() if size < MIN_READABLE_FONT_SIZE} == {}
