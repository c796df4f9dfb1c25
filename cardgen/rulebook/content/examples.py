"""Worked examples: a scenario file, played by the engine and shown as text with card images."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from markupsafe import Markup

from cardgen.catalog.model import Project, Scenario
from cardgen.catalog.scenarios import load_scenario
from cardgen.core.diagnostics import Diagnostic, InputError
from cardgen.playtest.display_names import build_display_names
from cardgen.playtest.scenario import ScenarioOutcome, run_scenario
from cardgen.rulebook.model import Picture
from cardgen.rulebook.text.direction import isolate_card_names
from cardgen.rulebook.text.markdown_renderer import MarkdownRenderer, TextOrigin
from cardgen.rulebook.text.scope import DocumentScope
from cardgen_engine.kernel.language import mark_phrase
from cardgen_engine.kernel.transcript import TranscriptLine

# Keeps "Player 2" and "Red 7" on one line. Two numbers are not joined, as bidi ordering would treat
# them as one.
_SPACE_BEFORE_NUMBER = re.compile(r"(?<!\d) (?=\+?\d)")


@dataclass(frozen=True)
class CardGroup:
    """Some cards on the table, such as a hand."""

    label: str
    pictures: tuple[Picture, ...]


@dataclass(frozen=True)
class WorkedExample:
    title: str
    about: Markup
    start: tuple[CardGroup, ...]
    steps: tuple[CardGroup, ...]  # each labelled with what happened
    result: str
    expansion: str = ""  # on a page for all packs, the packs that it needs


ExampleCache = dict[str, tuple[Scenario, ScenarioOutcome]]  # the examples played so far, by id


def play_example(project: Project, id: str) -> tuple[Scenario, ScenarioOutcome]:
    """Raises InputError if the file is invalid, or if the game no longer meets its expectations."""
    scenario = load_scenario(project, project.example_files[id])
    outcome = _run_example(project, scenario)
    if not outcome.has_passed:
        raise InputError(
            replace(diagnostic, subject=f"example '{id}' no longer holds")
            for diagnostic in outcome.diagnostics or [Diagnostic("it fails", scenario.location)]
        )
    return scenario, outcome


def _run_example(project: Project, scenario: Scenario) -> ScenarioOutcome:
    return run_scenario(
        project, scenario, isolate_card_names(build_display_names(project, scenario.deck))
    )


def build_worked_example(
    prose: MarkdownRenderer, id: str, origin: TextOrigin, example_cache: ExampleCache
) -> WorkedExample | None:
    """None if the example would play differently with the scope's deck."""
    scope = prose.scope
    if id not in example_cache:
        example_cache[id] = play_example(scope.project.complete, id)
    scenario, outcome = example_cache[id]
    if scenario.deck.game != scope.deck.game or _has_unpublished(scope.project, scenario, outcome):
        return None
    if not scope.all_packs and not (
        _has_cards(scope, scenario) and _plays_identically(scope, scenario, outcome)
    ):
        return None
    return WorkedExample(
        title=scenario.title,
        about=prose.render_html(scenario.about, replace(origin, location=scenario.location)),
        start=tuple(
            CardGroup(label, _get_card_images(scope, ids))
            for label, ids in _iter_start_piles(scope, scenario)
            if ids
        ),
        steps=tuple(_group_steps(scope, outcome.transcript)),
        result=_describe_result(scope, scenario, outcome.state),
        expansion=scope.language.format_list(
            dict.fromkeys(
                filter(
                    None,
                    (
                        scope.get_expansion_label(scope.get_deck_cards(id))
                        for id in _list_card_ids(scenario)
                    ),
                )
            )
        ),
    )


def _list_card_ids(scenario: Scenario) -> list[str]:
    position = scenario.position
    piles = (*position.hands, *position.front, *position.decks, *position.grid)
    return [
        id for pile in (*piles, position.discards, position.pile, position.fields) for id in pile
    ]


def _has_unpublished(project: Project, scenario: Scenario, outcome: ScenarioOutcome) -> bool:
    position, complete = scenario.position, project.complete
    ids = {*_list_card_ids(scenario), *(id for line in outcome.transcript for id in line.cards)}
    ids |= {position.colour, *position.top_stacks, outcome.state.get("colour") or ""}
    ids |= {id for move in scenario.moves for id in (move.colour, move.name)}
    unpublished_colours = complete.colours.keys() - project.colours.keys()
    return not ids.isdisjoint(complete.cards.keys() - project.cards.keys() | unpublished_colours)


def _has_cards(scope: DocumentScope, scenario: Scenario) -> bool:
    position, ids = scenario.position, set(_list_card_ids(scenario))
    colours = {position.colour, *position.top_stacks, *(move.colour for move in scenario.moves)}
    named = {move.name for move in scenario.moves}
    cards = ids | (named & set(scope.project.cards))
    colours = (colours | named) & set(scope.project.colours)
    deck_cards = list(map(scope.get_deck_cards, cards))
    is_unadjusted = not any(card.adjusted for family in deck_cards for card in family)
    return all(deck_cards) and is_unadjusted and colours <= {c.id for c in scope.deck.colours}


def _plays_identically(scope: DocumentScope, scenario: Scenario, outcome: ScenarioOutcome) -> bool:
    """Whether the deck has the house rules that the example sets, and none that change it."""
    default_rules = scope.project.get_game(scope.deck.game).rules
    deck_rules, example_rules = scope.deck.rules, scenario.deck.rules
    if deck_rules == example_rules:
        return True
    if any(
        value not in (default_rules[name], deck_rules[name])
        for name, value in example_rules.items()
    ):
        return False
    if len(scenario.position.hands) % scope.deck.capabilities.team_size:
        # The player count does not fit teams, but the example's cards still apply.
        deck_rules = {**deck_rules, "team_size": example_rules["team_size"]}
    try:
        rerun = _run_example(
            scope.project.complete, replace(scenario, deck=replace(scenario.deck, rules=deck_rules))
        )
    except InputError:
        return False
    return rerun.has_passed and rerun.transcript == outcome.transcript


def _iter_start_piles(
    scope: DocumentScope, scenario: Scenario
) -> Iterator[tuple[str, Sequence[str]]]:
    position = scenario.position
    has_player_decks = bool(position.decks or position.grid)
    yield scope.translate("Top discard"), position.discards[:1]
    yield scope.translate("In force"), position.fields[:1]
    for colour, height in position.top_stacks.items():
        number = height - 1 if height <= 10 else 20 - height  # up to 9, and down again
        cards = scope.project.cards.values()
        tops = [c.id for c in cards if (c.spec.colour, c.spec.number) == (colour, number)]
        yield scope.translate("Top stack"), tops[:1] if height else []
    for slot, stack in enumerate(position.grid, 1):
        yield scope.translate("Grid {place}", place=slot), stack
    for label, piles in (
        (
            mark_phrase("Player {seat}, discards" if has_player_decks else "Player {seat}"),
            position.hands,
        ),
        (mark_phrase("Player {seat}, deck"), position.decks),
        (mark_phrase("Before player {seat}"), position.front),
    ):
        for player, pile in enumerate(piles, 1):
            ordered = has_player_decks and piles is not position.front and len(pile) > 1
            caption = scope.translate(label, seat=player)
            yield scope.translate("{cards}, top first", cards=caption) if ordered else caption, pile
    if any(scope.project.cards[id].back.same_as_front for id in position.pile):
        yield scope.translate("Pile, from the top"), position.pile  # the pile's order matters here


def _group_steps(scope: DocumentScope, transcript: Iterable[TranscriptLine]) -> Iterator[CardGroup]:
    """Consecutive lines about one player and one card form one step."""
    groups: list[list[TranscriptLine]] = []
    seen: set[str] = set()
    for line in transcript:
        last = groups[-1][0] if groups else None
        has_image = last and any(map(_get_featured_cards, groups[-1]))
        shows_new_card = (
            has_image and line.player and not seen.issuperset(_get_featured_cards(line))
        )
        seen.update(_get_featured_cards(line))
        if (
            last
            and line.turn == last.turn
            and line.player in (last.player, None)
            and not shows_new_card
        ):
            groups[-1].append(line)
        else:
            groups.append([line])
    for lines in groups:
        ids = [id for line in lines for id in _get_featured_cards(line)][:1]
        text = " ".join(line.text for line in lines)
        yield CardGroup(_SPACE_BEFORE_NUMBER.sub("\u00a0", text), _get_card_images(scope, ids))


def _get_featured_cards(line: TranscriptLine) -> tuple[str, ...]:
    """The card that `line` is about; none if it lists more than two cards."""
    return line.cards[:1] if len(line.cards) <= 2 else ()


def _describe_result(scope: DocumentScope, scenario: Scenario, state: Mapping[str, Any]) -> str:
    if state["ending"]:
        return ""  # the transcript's last line names the winner
    *leading_sizes, last = state["hand_sizes"]
    others = scope.language.join_items(map(str, leading_sizes))
    sentences = [
        scope.translate("The players now have {others} and {last:card}.", others=others, last=last)
    ]
    colour = scope.project.colours.get(state.get("colour") or "")
    if colour and not scenario.position.grid:
        sentences.append(scope.translate("The colour is {colour}.", colour=colour.name))
    return " ".join(
        [*sentences, scope.translate("It is player {seat}'s turn.", seat=state["turn"])]
    )


def _get_card_images(scope: DocumentScope, ids: Iterable[str]) -> tuple[Picture, ...]:
    return tuple(scope.get_card_image(scope.project.cards[id]) for id in ids)
