"""Verbs that move cards between players."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from cardgen_engine.kernel.language import mark_phrase
from cardgen_engine.kernel.params import bool_field, int_field, optional_choice_field
from cardgen_engine.kernel.spec import RELIC, REUSABLE, WILD
from cardgen_engine.shedding.rules import endings, reactions, relics, turns
from cardgen_engine.shedding.state import decisions, limits
from cardgen_engine.shedding.state.description import DescriptionContext
from cardgen_engine.shedding.state.events import Event
from cardgen_engine.shedding.state.targets import SINGLE_TARGETS, resolve_single_target
from cardgen_engine.shedding.state.verb import PLAYED_KINDS, Verb, register_verb

if TYPE_CHECKING:
    from cardgen_engine.shedding.state.cards import Card
    from cardgen_engine.shedding.state.play import Play
    from cardgen_engine.shedding.state.seat import Seat
    from cardgen_engine.shedding.state.table import Table
    from cardgen_engine.shedding.state.view import View


def _finish_transfer(table: Table, seats: list[Seat]) -> None:
    for seat in seats:
        table.queue_hand_check(seat)
    endings.check_sets(table)


def _list_seats_from_user(play: Play) -> list[Seat]:
    return [play.user, *play.table.get_other_seats(play.user)]


def _list_retained_cards(play: Play, seat: Seat) -> list[Card]:
    """A reusable card stays with its user when their hand moves."""
    return (
        [play.card]
        if play.card.reusable and play.card in seat.get_visible_cards() and seat is play.user
        else []
    )


def _can_move_relics(seats: list[Seat]) -> bool:
    return any(s.relics for s in seats) and not any(s.barred_from_relics for s in seats)


def _offer_relic_move(play: Play, seats: list[Seat]) -> bool:
    return _can_move_relics(seats) and play.user.player.confirm(
        decisions.RELICS, play.face, seats[-1].number
    )


def _rotate_cards(play: Play, seats: list[Seat], move_relics: bool) -> None:
    """Each player hands all their cards, or all their relics, to the next in the list."""
    table = play.table
    takers = seats[1:] + seats[:1]
    batches = [
        seat.relics if move_relics else seat.take_all_except(_list_retained_cards(play, seat))
        for seat in seats
    ]
    for giver, taker, cards in zip(seats, takers, batches, strict=True):
        if move_relics:
            taker.relics = cards
        else:
            for card in cards:
                taker.add_card(card)
        event = Event.PASSED_RELICS if move_relics else Event.PASSED_HAND
        table.listener.on_event(event, giver, taker, None, len(cards))
    _finish_transfer(table, [] if move_relics else seats)


def _estimate_rival_lead(view: View) -> float:
    """Hint: by how many cards the best rival would be ahead once this card is played."""
    return view.count_own_cards() - 1.0 - view.get_min_rival_cards()


@dataclass(eq=False, repr=False)
class PassCard(Verb):
    def apply(self, play: Play) -> None:
        table, seats = play.table, _list_seats_from_user(play)
        for giver, taker in zip(seats, seats[1:] + seats[:1], strict=True):
            if giver.count_cards():
                card = giver.take_unseen_card(table.rng)
                taker.add_card(card)
                table.listener.on_event(Event.GAVE, giver, taker, card)
        _finish_transfer(table, [])


register_verb(
    PassCard,
    "pass_card",
    about="From the user round, each player has a random card taken by the next.",
    rule=mark_phrase("Starting with you, each player has a random card taken by the next."),
    hands_back=True,
)


@dataclass(eq=False, repr=False)
class PassHands(Verb):
    def apply(self, play: Play) -> None:
        seats = _list_seats_from_user(play)
        _rotate_cards(play, seats, _offer_relic_move(play, seats))

    def estimate_value(self, view: View, card: Card) -> float:
        return view.count_own_cards() - 1.0 - view.count_cards(view.get_previous_player())


register_verb(
    PassHands,
    "pass_hands",
    about="Every hand moves one seat in the direction of play.",
    rule=mark_phrase("Every hand moves one seat in the direction of play."),
    eager=True,
    hands_back=True,
)


@dataclass(eq=False, repr=False)
class ShuffleHands(Verb):
    def apply(self, play: Play) -> None:
        table = play.table
        seats = [*table.get_other_seats(play.user), play.user]
        cards = [card for seat in seats for card in seat.take_all_except([])]
        table.rng.shuffle(cards)
        for index, card in enumerate(cards):
            seats[index % len(seats)].add_card(card)
        table.listener.on_event(Event.POOLED, play.user, None, None, len(cards))
        _finish_transfer(table, seats)

    def estimate_value(self, view: View, card: Card) -> float:
        return _estimate_rival_lead(view) - 1


register_verb(
    ShuffleHands,
    "shuffle_hands",
    about="All hands are shuffled together and dealt out, starting after the user.",
    rule=mark_phrase("All hands are shuffled together and dealt out, starting after you."),
    eager=True,
    hands_back=True,
)


@dataclass(eq=False, repr=False)
class PoolCards(Verb):
    coloured: int = int_field("Coloured cards from each player.", 0, low=0)
    wild: int = int_field("Other cards from each player.", 0, low=0)
    two_player_swap: bool = bool_field(
        "Two players simply exchange, even if only one has a card to give."
    )

    def apply(self, play: Play) -> None:
        table = play.table
        seats = [*table.get_other_seats(play.user), play.user]
        batches = [self._take_contribution(seat) for seat in seats]
        if self.two_player_swap and len(seats) == 2:
            batches.reverse()
            pool = batches[1] + batches[0]
        else:
            pool = [card for batch in batches for card in batch]
            table.rng.shuffle(pool)
        table.listener.on_event(Event.POOLED, play.user, None, None, len(pool))
        for seat, batch in zip(seats, batches, strict=True):
            for _ in batch:
                seat.add_card(pool.pop())
        _finish_transfer(table, seats if len(seats) == 2 else [])

    def describe(self, context: DescriptionContext) -> str:
        amounts = {
            mark_phrase("discards, draws or gives|{amount:coloured card}"): self.coloured,
            mark_phrase("discards, draws or gives|{amount:{wild} card}"): self.wild,
        }
        cards = context.format_list(
            [context.translate(template, amount=n) for template, n in amounts.items() if n]
        )
        cards = cards or context.translate("discards, draws or gives|{amount:card}", amount=0)
        rule = context.translate(
            "Each player puts {cards} into a pool, and is dealt back as many.", cards=cards
        )
        swap = context.translate("With two players, each takes what the other put in.")
        return f"{rule} {swap}" if self.two_player_swap else rule

    def _take_contribution(self, seat: Seat) -> list[Card]:
        batch = []
        for wild in [False] * self.coloured + [True] * self.wild:
            options = [card for card in seat.get_visible_cards() if card.wild == wild]
            if options:
                batch.append(seat.player.pick_card(decisions.POOL, options))
                seat.remove_card(batch[-1])
                seat.revealed = []
        return batch


register_verb(
    PoolCards,
    "pool_cards",
    about="Each player puts what they can into a pool, and is dealt back as many cards.",
)


@dataclass(eq=False, repr=False)
class TradeOpen(Verb):
    target: str | None = optional_choice_field("With whom. Left out, `chosen`.", *SINGLE_TARGETS)

    def describe(self, context: DescriptionContext) -> str:
        return context.translate(
            "You and {player} look at each other's hands, and each take a card.",
            player=context.describe_rival(self.target or "chosen"),
        )

    def get_reaction_window(self) -> str:
        return "aimed"

    def apply(self, play: Play) -> None:
        table = play.table
        user, target = reactions.resolve_reflections(
            play, resolve_single_target(play, self.target or "chosen")
        )
        if user is play.user and _offer_relic_move(play, [user, target]):
            taken, lost = (
                self._pick_card_to_take(user, target.relics),
                self._pick_card_to_take(target, user.relics),
            )
            if taken is not None:
                relics.transfer_relic(table, target, user, taken)
            if lost is not None:
                relics.transfer_relic(table, user, target, lost)
            _finish_transfer(table, [])
        else:
            taken = self._pick_card_to_take(user, target.get_visible_cards())
            lost = self._pick_card_to_take(target, user.get_visible_cards())
            turns.exchange_cards(table, target, taken, user, lost)
            _finish_transfer(table, [] if taken and lost else [user, target])

    def _pick_card_to_take(self, seat: Seat, options: list[Card]) -> Card | None:
        return seat.player.pick_card(decisions.TAKE, options) if options else None


register_verb(
    TradeOpen,
    "trade_open",
    about="The user and a chosen player each look at the other's hand and take a card.",
    kinds=PLAYED_KINDS,
    harms=True,
    hands_back=True,
)


@dataclass(eq=False, repr=False)
class TradeBlind(Verb):
    def _list_partners(self, table: Table, seat: Seat, card: Card) -> list[Seat]:
        others = table.get_other_seats(seat)
        return [
            o
            for o in others
            if o.count_cards() and limits.can_target_pair(table, seat, card, seat, o)
        ]

    def is_usable(self, table: Table, seat: Seat, card: Card) -> bool:
        return bool(seat.get_visible_cards() and self._list_partners(table, seat, card))

    def apply(self, play: Play) -> None:
        table, user = play.table, play.user
        partners = self._list_partners(table, user, play.card)
        if not partners or not user.get_visible_cards():
            return
        target = table.pick_seat(user, decisions.HARM, partners)
        limits.record_pair(table, user, play.card, user, target)
        if user.relics and target.relics and _offer_relic_move(play, [user, target]):
            taken = table.rng.pick_item(target.relics)
            relics.transfer_relic(
                table, user, target, user.player.pick_card(decisions.GIVE, user.relics)
            )
            relics.transfer_relic(table, target, user, taken)
        else:
            given = user.player.pick_card(decisions.GIVE, user.get_visible_cards())
            taken = target.take_unseen_card(table.rng)
            user.add_card(taken)
            table.listener.on_event(Event.GAVE, target, user, taken)
            turns.exchange_cards(table, user, given, target, None)

    def estimate_value(self, view: View, card: Card) -> float:
        pieces = sum(held.set_size > 0 for held in view.get_hand())
        needs_one_piece = pieces == card.set_size - 1 and view.count_own_cards() > pieces
        return 2.0 if needs_one_piece or (card.bound and view.count_own_cards() <= 4) else 0.0


register_verb(
    TradeBlind,
    "trade_blind",
    about=(
        "The user swaps a card of their choice, this one if they like, for a random one of a "
        "chosen player."
    ),
    rule=mark_phrase("Swap a card of your choice for a random one of another player's."),
    kinds=(REUSABLE, RELIC),
)


@dataclass(eq=False, repr=False)
class SwapHands(Verb):
    target: str | None = optional_choice_field("With whom. Left out, `chosen`.", *SINGLE_TARGETS)

    def _user_picks_both(self, card: Card) -> bool:
        return self.target is None and card.kind not in PLAYED_KINDS

    def affects_others(self) -> bool:
        return True

    def describe(self, context: DescriptionContext) -> str:
        if self._user_picks_both(context.card):
            return context.translate("Two players of your choice swap hands, if both have cards.")
        rival = context.describe_rival(self.target or "chosen")
        return context.translate("Swap hands with {player}, if you both have cards.", player=rival)

    def _list_pairs(
        self, table: Table, user: Seat, card: Card, move_relics: bool
    ) -> list[list[Seat]]:
        seats = [user, *table.get_other_seats(user)]
        if not move_relics:
            seats = [
                seat for seat in seats if seat.count_cards() > (seat is user and card.reusable)
            ]
        return [
            [first, second]
            for first in seats
            for second in seats
            if first is not second
            and limits.can_target_pair(table, user, card, first, second)
            and (not move_relics or _can_move_relics([first, second]))
        ]

    def is_usable(self, table: Table, seat: Seat, card: Card) -> bool:
        return not self._user_picks_both(card) or bool(
            self._list_pairs(table, seat, card, False)
            or (table.has_relics and self._list_pairs(table, seat, card, True))
        )

    def apply(self, play: Play) -> None:
        table, user = play.table, play.user
        if not self._user_picks_both(play.face):
            if user.active and user.count_cards() > len(_list_retained_cards(play, user)):
                other = resolve_single_target(play, self.target or "chosen")
                if other.count_cards():
                    _rotate_cards(play, [user, other], False)
            return
        pairs = self._list_pairs(table, user, play.card, False)
        relic_pairs = self._list_pairs(table, user, play.card, True) if table.has_relics else []
        move_relics = bool(relic_pairs) and (
            user.player.confirm(decisions.RELICS, play.face) or not pairs
        )
        if move_relics:
            pairs = relic_pairs
        if pairs:
            first = table.pick_seat(
                user, decisions.SWAP_FIRST, list(dict.fromkeys(p[0] for p in pairs))
            )
            decision = decisions.ROB_RELICS if move_relics else decisions.SWAP_SECOND
            second = table.pick_seat(
                user, decision, [pair[1] for pair in pairs if pair[0] is first]
            )
            limits.record_pair(table, user, play.card, first, second)
            _rotate_cards(play, [first, second], move_relics)

    def estimate_value(self, view: View, card: Card) -> float:
        if not self._user_picks_both(card):
            hands = view.get_target_hand_sizes(self.target or "chosen", True)
            rival_counts = [cards for player, cards in hands.items() if player != view.player_index]
            return (
                view.count_own_cards() - 1.0 - min(rival_counts)
                if rival_counts and view.count_own_cards() > 1
                else 0.0
            )
        gains = [
            max(
                view.count_own_cards() - 1 - view.count_cards(rival),
                view.count_relics(rival) - view.count_relics(view.player_index),
            )
            for rival in view.get_targetable_rivals(card)
        ]
        return float(max(gains, default=0))


register_verb(
    SwapHands,
    "swap_hands",
    about=(
        "The user swaps hands with another player, unless either has no cards. On a card that is "
        "kept, and with no target, the user picks both players."
    ),
    kinds=(*PLAYED_KINDS, REUSABLE, RELIC),
    eager=True,
)


@dataclass(eq=False, repr=False)
class DemandCard(Verb):
    def get_reaction_window(self) -> str:
        return "group"

    def apply(self, play: Play) -> None:
        table, user = play.table, play.user
        options = [c for c in table.cards.cards if c.kind in (WILD, REUSABLE) and not c.bound]
        if not options:
            return
        named = user.player.pick_card(decisions.DEMAND, options)
        table.listener.on_event(Event.NAMED_CARD, user, None, named)
        for seat in reactions.filter_unshielded(play, table.get_other_seats(user)):
            while named in seat.get_visible_cards():
                seat.remove_card(named)
                user.add_card(named)
                user.revealed.append(named)
                table.listener.on_event(Event.GAVE, seat, user, named)
                table.queue_hand_check(seat)
        _finish_transfer(table, [])

    def estimate_value(self, view: View, card: Card) -> float:
        return 0.5 if view.count_own_cards() > 4 and view.get_min_rival_cards() > 1 else -1.0


register_verb(
    DemandCard,
    "demand_card",
    about=(
        "The user names a card with no colour, and every other player hands over all their copies."
    ),
    rule=mark_phrase("Name a {wild} card. Every other player gives you all their copies of it."),
    harms=True,
    hands_back=True,
)
