"""The setup diagram of a deck's game: each card's position, in per cent of the diagram's size."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from cardgen.catalog.model import Card
from cardgen.rulebook.model import Picture
from cardgen.rulebook.text.scope import DocumentScope
from cardgen_engine.kernel.spec import COLOURED, FIELD, FIXTURE, MARKER, RELIC, SHUFFLED_KINDS

MAX_CARDS_SHOWN = 7  # cards in a fan, and top stacks


@dataclass(frozen=True)
class CardSlot:
    """The centre of a card, or of an empty slot with an optional colour."""

    x: float
    y: float
    picture: Picture | None = None
    turn: float = 0  # degrees clockwise
    colour: str = ""


@dataclass(frozen=True)
class Callout:
    x: float
    y: float
    title: str
    text: str = ""
    expansion: str = ""


@dataclass
class TableDiagram:
    spots: list[CardSlot] = field(default_factory=list)
    pins: list[Callout] = field(default_factory=list)


def build_table_diagram(scope: DocumentScope) -> TableDiagram:
    shuffled = [card for card in scope.deck.cards if card.spec.kind in SHUFFLED_KINDS]
    if not (scope.has_game and shuffled and scope.deck.capabilities.layout):
        return TableDiagram()
    builder = _DiagramBuilder(scope, shuffled)
    if scope.deck.capabilities.layout == "grid":
        builder.add_grid_game()
    else:
        builder.add_hand_game()
    return builder.diagram


class _DiagramBuilder:
    def __init__(self, scope: DocumentScope, shuffled: Sequence[Card]) -> None:
        self.scope = scope
        self.diagram = TableDiagram()
        shuffled = [card for card in shuffled if not scope.get_expansion_label([card])] or shuffled
        plain_cards = [
            c for c in shuffled if c.spec.kind == COLOURED and not c.spec.effect
        ] or shuffled
        self.back = scope.get_card_image(plain_cards[0], "back")
        self.plain_cards = plain_cards
        self.translate, self.hand_size = scope.translate, scope.deck.capabilities.hand_size

    def add_hand_game(self) -> None:
        self._add_pile(
            44, 50, self.back, self.translate("Draw pile"), self.translate("Shuffled, face down.")
        )
        self._add_card(56, 50, self._pick_sample_card(0))
        self._add_callout(
            56,
            63,
            self.translate("Discards"),
            self.translate("Face up. The top card is the one to match."),
        )
        players = min(self.scope.deck.players, key=lambda count: abs(count - 4))
        seats = [(50, 85, 0), (50, 15, 180), (9, 50, 90), (91, 50, 270)][:players]
        for x, y, rotation in seats:
            self._add_fan(x, y, rotation)
        self._add_callout(
            35,
            88,
            self.translate("Hands"),
            self.translate("{count:card} each, kept secret.", count=self.hand_size),
        )
        self._add_table_cards(
            [(67, 50), (77, 50), (67, 24), (77, 24)], [(33, 50), (33, 24), (23, 24)]
        )
        if fields := self._filter_by_kind(FIELD):
            back = self.scope.get_card_image(fields[0], "back")
            self._add_pile(
                23,
                50,
                back,
                self.translate("{kind} deck", kind=fields[0].card_class.name),
                self.translate("Shuffled apart."),
                fields,
            )
        if relics := self._filter_by_kind(RELIC):
            for relic, (x, y) in zip(relics, [(70, 84), (78, 84)], strict=False):
                self._add_card(x, y, relic)
            self._add_callout(
                85,
                88,
                self.translate("{kind} cards", kind=relics[0].card_class.name),
                self.translate("Face up before their owner."),
                relics,
            )

    def add_grid_game(self) -> None:
        colours = self.scope.deck.colours[:MAX_CARDS_SHOWN]
        for index, colour in enumerate(colours):
            x = 63 + (index - (len(colours) - 1) / 2) * 9
            self.diagram.spots.append(CardSlot(x, 17, colour=colour.hex))
        self._add_callout(
            63,
            29,
            self.translate("Top stacks"),
            self.translate("One for each colour; empty at first."),
        )
        slot_count = self.scope.deck.capabilities.turned_up
        for slot_index in range(slot_count):
            self._add_card(40.5 + slot_index * 9, 46, self._pick_sample_card(slot_index))
        self._add_callout(
            63,
            59,
            self.translate("Battle grid"),
            self.translate("{count:number card}, face up.", count=slot_count),
        )
        self._add_pile(
            11, 46, self.back, self.translate("Main pile"), self.translate("Shuffled, face down.")
        )
        self.diagram.spots.append(CardSlot(22, 46))
        self._add_callout(
            22,
            59,
            self.translate("Main discards"),
            self.translate("For cards that are played for their effect."),
        )
        for x in (17, 45, 73)[: max(self.scope.deck.players)]:
            self._add_pile(x, 81, self.back)
            self.diagram.spots.append(CardSlot(x + 9.5, 81))
        self._add_callout(
            45,
            93,
            self.translate("A player's deck"),
            self.translate("{count:card}, face down and unseen.", count=self.hand_size),
        )
        self._add_callout(
            54.5,
            93,
            self.translate("A player's discards"),
            self.translate("Face up; empty at first."),
        )
        self._add_table_cards([(8, 17), (16.5, 17)], [(25, 17)])

    def _add_table_cards(
        self,
        marker_positions: Sequence[tuple[float, float]],
        fixture_positions: Sequence[tuple[float, float]],
    ) -> None:
        for kind, positions in ((MARKER, marker_positions), (FIXTURE, fixture_positions)):
            cards = self._filter_by_kind(kind)
            for card, (x, y) in zip(cards, positions, strict=False):
                self._add_card(x, y, card)
            if cards:
                x, y = positions[0]
                names = self.scope.language.format_list(
                    card.name
                    + f" ({self.scope.get_expansion_label([card])})"
                    * self._needs_expansion_label(card, cards)
                    for card in cards
                )
                self._add_callout(
                    x, y + 13, names, self.translate("Face up, in reach of everybody."), cards
                )

    def _needs_expansion_label(self, card: Card, group: Sequence[Card]) -> bool:
        return bool(
            self.scope.get_expansion_label([card]) and not self.scope.get_expansion_label(group)
        )

    def _filter_by_kind(self, kind: str) -> list[Card]:
        return [card for card in self.scope.deck.cards if card.spec.kind == kind]

    def _pick_sample_card(self, index: int) -> Card:
        """Cards far apart in the deck, so that colours and numbers vary."""
        return self.plain_cards[(7 + index * 17) % len(self.plain_cards)]

    def _add_card(self, x: float, y: float, card: Card) -> None:
        self.diagram.spots.append(CardSlot(x, y, self.scope.get_card_image(card)))

    def _add_pile(
        self,
        x: float,
        y: float,
        back: Picture,
        title: str = "",
        text: str = "",
        cards: Sequence[Card] = (),
    ) -> None:
        self.diagram.spots += [CardSlot(x + 0.4 * n, y + 0.7 * n, back) for n in (2, 1, 0)]
        if title:
            self._add_callout(x, y + 13, title, text, cards)

    def _add_fan(self, x: float, y: float, rotation: int) -> None:
        count = min(self.scope.deck.capabilities.hand_size, MAX_CARDS_SHOWN)
        direction = 1 if rotation in (0, 90) else -1
        for index in range(count):
            step = index - (count - 1) / 2
            offset, arc_offset = step * direction, step * step * 0.28 * direction
            if rotation % 180:
                slot = CardSlot(
                    x - arc_offset * 0.56, y + offset * 4, self.back, rotation + step * 6
                )
            else:
                slot = CardSlot(x + offset * 2.25, y + arc_offset, self.back, rotation + step * 6)
            self.diagram.spots.append(slot)

    def _add_callout(
        self, x: float, y: float, title: str, text: str, cards: Sequence[Card] = ()
    ) -> None:
        self.diagram.pins.append(Callout(x, y, title, text, self.scope.get_expansion_label(cards)))
