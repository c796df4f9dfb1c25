"""One turn: make every compulsory move, turning up cards until one cannot be played."""

from typing import TYPE_CHECKING

from cardgen_engine.shedding.battle_solitaire.grid import can_attack
from cardgen_engine.shedding.rules import endings, pile, plays, triggers, turns
from cardgen_engine.shedding.state import decisions, limits
from cardgen_engine.shedding.state.events import Event
from cardgen_engine.shedding.state.invariants import check_table

if TYPE_CHECKING:
    from cardgen_engine.shedding.battle_solitaire.grid import GridTable
    from cardgen_engine.shedding.battle_solitaire.piles import PileSeat
    from cardgen_engine.shedding.state.cards import Card


def lay_face_up(table: GridTable, seat: PileSeat, card: Card, pile: list[Card]) -> None:
    """Put a reusable `card` in `seat.reusables`, and any other on `pile`."""
    if card.reusable:
        seat.reusables.append(card)
        table.listener.on_event(Event.SET_BESIDE, seat, None, card)
    else:
        pile.append(card)
    if card.set_size:
        endings.check_sets(table)


class Turn:
    def __init__(self, table: GridTable, seat: PileSeat) -> None:
        self.table = table
        self.seat = seat
        self.is_over = False
        self.missed_move = False
        self.visited_positions: list[tuple[tuple[int, ...], ...]] = []

    def play_turn(self) -> None:
        table, seat = self.table, self.seat
        table.recovered_cards.clear()
        table.begin_turn(seat, self._list_effect_cards())
        if table.has_teams:
            turns.offer_trade(table, seat)
        while seat.active and not self.is_over:
            if not (self._try_compulsory_move() or self._try_effect() or self._try_shift()):
                self._turn_up_card()
            if table.pending_triggers:
                triggers.fire_pending(table)
            if table.expected_counts:
                check_table(table)
        self._end_turn()

    def _try_compulsory_move(self) -> bool:
        return not self.missed_move and (
            self._try_top_stack() or self._try_attack() or self._try_grid_placement()
        )

    def _notices_move(self) -> bool:
        self.missed_move = self.seat.player.confirm(decisions.OVERLOOK)
        if self.missed_move:
            self.table.offender = self.seat
        return not self.missed_move

    def _try_top_stack(self) -> bool:
        table, seat = self.table, self.seat
        candidates = [(card, 0) for card in seat.get_available_cards()]
        candidates += [(stack[-1], slot + 1) for slot, stack in enumerate(table.grid) if stack]
        for card, slot in candidates:
            if table.fits_top_stack(card):
                if self._notices_move():
                    if slot:
                        table.grid[slot - 1].pop()
                    else:
                        self._shed_card(card)
                    table.last_progress_turn = table.turns
                    table.top_stacks[card.colour].append(card)
                    table.listener.on_event(Event.TO_TOP_STACK, seat, None, card, slot)
                return True
        return False

    def _try_attack(self) -> bool:
        table, seat = self.table, self.seat
        cards = [(card, 0) for card in seat.get_available_cards()]
        if table.rules.grid_attacks:
            cards += [(stack[-1], slot + 1) for slot, stack in enumerate(table.grid) if stack]
        rivals = [rival for rival in table.get_rivals(seat) if rival.hand]
        for card, slot in cards if rivals else []:
            victims = [rival for rival in rivals if can_attack(card, rival.hand[-1])]
            if victims:
                if self._notices_move():
                    victim = table.pick_seat(seat, decisions.HARM, victims)
                    if slot:
                        table.grid[slot - 1].pop()
                    else:
                        self._remove_card(card)
                    victim.hand.append(card)
                    table.listener.on_event(Event.ATTACKED, seat, victim, card, slot)
                return True
        return False

    def _try_grid_placement(self) -> bool:
        table, seat = self.table, self.seat
        for card in seat.get_available_cards():
            slots = table.find_legal_slots(card)
            if slots:
                if self._notices_move():
                    slots.sort(key=lambda slot: not table.grid[slot])  # empty slots last
                    slot = seat.player.pick_number(decisions.GRID_SLOT, slots)
                    self._shed_card(card)
                    table.grid[slot].append(card)
                    table.listener.on_event(Event.TO_GRID, seat, None, card, slot + 1)
                return True
        return False

    def _shed_card(self, card: Card) -> None:
        self._remove_card(card)
        self.table.last_play_turn = self.table.turns

    def _remove_card(self, card: Card) -> None:
        self.seat.remove_card(card)
        if card.play_triggers:
            triggers.queue_triggers(self.table, card.play_triggers, self.seat)

    def _list_effect_cards(self) -> list[Card]:
        table, seat = self.table, self.seat
        return [
            card
            for card in seat.turned or seat.hand[-1:] + seat.reusables
            if card.number < 0
            and card.mask
            # Otherwise two cards could recover each other indefinitely.
            and card not in table.recovered_cards
            and not (card.wild and table.suppressor is not None)
            and (seat.count_cards() > 1 or limits.can_be_last(table, card))
        ]

    def _try_effect(self) -> bool:
        table, seat = self.table, self.seat
        if not seat.turned and turns.offer_effects(table, seat):
            return True
        options = self._list_effect_cards()
        if not options:
            return False
        table.listener.on_offer(seat, options)
        card = seat.player.pick_optional_card(
            decisions.PLAY_DRAWN if seat.turned else decisions.PLAY_ANOTHER, options
        )
        if card is None:
            return False
        face = plays.play_on_free_turn(table, seat, card)
        self.is_over = table.draw_stack is not None or (face is not None and face.skips)
        return True

    def _try_shift(self) -> bool:
        table, seat = self.table, self.seat
        options = table.list_shifts(seat.get_available_cards())
        if self.visited_positions:
            options = [
                shift
                for shift in options
                if table.get_position_key(shift) not in self.visited_positions
            ]
        shift = seat.player.pick_shift(options) if options else None
        if shift is None:
            return False
        self.visited_positions.append(table.get_position_key())
        source = table.grid[shift.source]
        run = source[-shift.card_count :]
        del source[-shift.card_count :]
        table.grid[shift.target].extend(run)
        table.listener.on_event(Event.SHIFTED, seat, None, run[0], shift.target + 1)
        return True

    def _turn_up_card(self) -> None:
        table, seat = self.table, self.seat
        if seat.turned or not (seat.deck or seat.hand):
            self.is_over = True
            return
        seat.player.confirm(decisions.TURN_UP)
        turned_over = seat.refill_deck()
        if turned_over:
            table.listener.on_event(Event.TURNED_OVER, seat, None, None, turned_over)
        card = seat.deck.pop()
        table.listener.on_event(Event.TURNED_UP, seat, None, card)
        lay_face_up(table, seat, card, seat.turned)

    def _end_turn(self) -> None:
        table, seat = self.table, self.seat
        if seat.turned:
            seat.hand.append(seat.turned.pop())
            table.listener.on_event(Event.KEPT, seat, None, seat.hand[-1])
        # A player who holds only cards that cannot be shed must draw, or could never go out.
        held = seat.get_cards() if seat.active and not seat.deck else []
        if held and all(card.bound or (len(held) == 1 and card.not_last) for card in held):
            pile.draw_cards(table, seat, 1)
        table.queue_hand_check(seat, seat.went_out_on if seat.count_cards() == 0 else None)
