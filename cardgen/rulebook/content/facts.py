"""What a card stacks on, counters and does, derived from the behaviour that the engine plays."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from cardgen.catalog import build_deck_spec
from cardgen.catalog.model import Card
from cardgen.playtest.display_names import build_display_names
from cardgen.rulebook.model import CARD, Fact
from cardgen.rulebook.text.direction import isolate_card_names
from cardgen.rulebook.text.scope import DocumentScope, get_entry_id, group_by_entry
from cardgen_engine.kernel.ruleset import CardRelations
from cardgen_engine.kernel.spec import COLOURED, REUSABLE, WILD, walk_steps

_MAX_LISTED_CARDS = 3  # larger groups are summarized where a summary is exact
_IGNORED_PARAMS = ("penalty", "level", "high")  # these have separate facts, or mean no limit


class FactBuilder:
    def __init__(self, scope: DocumentScope) -> None:
        self._scope = scope
        self._cards = {card.id: card for card in scope.cards}
        self._families = group_by_entry(scope.cards)
        self.relations: dict[str, CardRelations] = {}
        self._effects: dict[str, str] = {}
        if any(card.is_simulated for card in scope.cards):
            colours = (
                tuple(scope.project.colours.values()) if scope.all_packs else scope.deck.colours
            )
            deck = replace(scope.deck, cards=scope.cards, colours=colours, packs=scope.packs)
            display_names = isolate_card_names(build_display_names(scope.project, deck))
            relations_by_id = deck.ruleset.compute_relations(build_deck_spec(deck), display_names)
            self._effects = {id: relations.effect for id, relations in relations_by_id.items()}
            self.relations = relations_by_id if scope.has_game else {}
        self.draw_cards: dict[int, list[Card]] = {}  # the cards that stack, by amount
        for id, relations in self.relations.items():
            if relations.amount:
                self.draw_cards.setdefault(relations.amount, []).append(self._cards[id])
        numbers = (card.spec for card in scope.cards if card.spec.number >= 0)
        self._scores_face_value = all(spec.points == spec.number for spec in numbers)
        self._has_counters = any(relations.counters for relations in self.relations.values())
        self._has_pure_combinations = any(
            relations.pure and len(self._cards[id].spec.effect) > 1
            for id, relations in self.relations.items()
        )

    def get_facts(self, card: Card) -> tuple[Fact, ...]:
        return tuple(self._iter_facts(card))

    def summarize_cards(self, label: str, ids: Iterable[str]) -> Fact:
        """A fact that lists the cards in `ids` in deck order, each family once."""
        all_ids = set(ids)
        remaining = set(all_ids)
        summaries = []
        for summary, cards in self._iter_draw_groups(all_ids):
            covered = {card.id for card in cards}
            if (
                covered <= all_ids
                and covered & remaining
                and len(group_by_entry(cards)) > _MAX_LISTED_CARDS
            ):
                summaries.append(summary)
                remaining -= covered
        text = self._scope.language.join_items(summaries)
        names = dict.fromkeys(
            get_entry_id(card) for id, card in self._cards.items() if id in remaining
        )
        return Fact(label, text, tuple(self._scope.get_link(CARD, id) for id in names))

    def _iter_draw_groups(self, ids: set[str]) -> Iterator[tuple[str, list[Card]]]:
        """The groups of draw cards that a reader would recognize, the widest first."""
        draws = [card for cards in self.draw_cards.values() for card in cards]
        translate, wild = self._scope.translate, self._scope.project.words["wild"]
        yield translate("any draw card"), draws
        yield (
            translate("any {wild} draw card", wild=wild),
            [c for c in draws if c.spec.kind == WILD],
        )
        amounts = [
            n for n, cards in sorted(self.draw_cards.items()) if {c.id for c in cards} <= ids
        ]
        amounts_text = self._scope.language.format_list((f"+{amount}" for amount in amounts), "or")
        yield (
            translate("any {amounts} card", amounts=amounts_text),
            [c for n in amounts for c in self.draw_cards[n]],
        )
        yield (
            translate("any targeted draw card"),
            [c for c in draws if self.relations[c.id].targeted],
        )

    def _iter_stacking_facts(self, card: Card) -> Iterator[Fact]:
        """One entry covers a colour family, whose members may stack on different cards."""
        target_sets = {
            self.relations[member.id].stacks_on for member in self._families[get_entry_id(card)]
        }
        ids = {id for stacks_on in target_sets for id in stacks_on}
        if ids:
            fact = self.summarize_cards(
                self._scope.translate(
                    "Stacks on" if len(target_sets) == 1 else "If it matches, stacks on"
                ),
                ids,
            )
            if sum(member.copies for member in self._families[get_entry_id(card)]) == 1:
                self_link = self._scope.get_link(CARD, get_entry_id(card))
                fact = replace(fact, links=tuple(link for link in fact.links if link != self_link))
            if fact.text or fact.links:
                yield fact

    def _iter_facts(self, card: Card) -> Iterator[Fact]:
        translate = self._scope.translate
        if _needs_effect_text(card) and self._effects.get(card.id):
            yield Fact(translate("Effect"), self._effects[card.id])
        if relations := self.relations.get(card.id):
            yield from self._iter_stacking_facts(card)
            for label, ids in (
                (translate("Countered by"), relations.countered_by),
                (translate("the cards that it answers|Counters"), relations.counters),
            ):
                if ids:
                    yield self.summarize_cards(label, ids)
            if self._has_counters and relations.aimed_at_others and not relations.countered_by:
                yield Fact(translate("Countered by"), translate("countered by|nothing"))
            if relations.counter_level:
                yield Fact(translate("Level"), str(relations.counter_level))
            if relations.challenge_penalty:
                yield Fact(
                    translate("Challenge penalty"),
                    translate("{count:card}", count=relations.challenge_penalty),
                )
            if (
                card.spec.kind in (WILD, REUSABLE)
                and self._has_pure_combinations
                and not relations.pure
            ):
                yield Fact(
                    translate("As {pure}", pure=self._scope.project.words["pure"]),
                    translate("never"),
                )
        if is_scored(card):
            at_face_value = self._scores_face_value and card.spec.number >= 0
            yield Fact(
                translate("Points"),
                translate("its number") if at_face_value else str(card.spec.points),
            )


def is_scored(card: Card) -> bool:
    """Only cards that a hand can hold are scored."""
    return bool(card.spec.points) and card.spec.kind in (COLOURED, WILD, REUSABLE)


def _needs_effect_text(card: Card) -> bool:
    """A card with no full rule is played by its effect, so its entry must show those amounts."""
    if card.rule or not (card.spec.effect or card.spec.triggers):
        return False
    printed_numbers = set(re.findall(r"\d+", f"{card.name} {card.text}"))
    amounts = {
        str(value)
        for step in walk_steps((card.spec.effect, card.spec.triggers))
        for name, value in step.params.items()
        if type(value) is int and value and name not in _IGNORED_PARAMS
    }
    return not (card.text or card.card_class.rule) or not amounts <= printed_numbers
