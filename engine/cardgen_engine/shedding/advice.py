"""Diagnoses each playtest finding of a shedding game from its statistics, and suggests a remedy."""

from collections.abc import Callable, Sequence

from cardgen_engine.kernel.advice import (
    TUNE_COMMAND,
    Advice,
    CardFamily,
    Evidence,
    build_sweep_command,
)
from cardgen_engine.kernel.formatting import (
    format_count,
    format_list,
    format_number,
    format_percent,
)
from cardgen_engine.kernel.params import get_declared_params
from cardgen_engine.kernel.result import EXHAUSTED, SPECIAL
from cardgen_engine.kernel.simulation import FEW_TURNS, BatchResult
from cardgen_engine.kernel.spec import RELIC, SHUFFLED_KINDS, TRAP
from cardgen_engine.kernel.transcript import capitalise_first
from cardgen_engine.shedding.options import BATTLE_SOLITAIRE, Rules
from cardgen_engine.shedding.state.cards import CardSet

RankedFamilies = list[tuple[CardFamily, float]]

MIN_PILE_CARDS_PER_PLAYER = 8  # a smaller pile is too small, whatever the cards do
MIN_TURNS_PER_PLAYER = 7  # below this, moving first explains most of an advantage
BLAME_RATIO = 0.6  # a family with this fraction of the top score is blamed too
MAX_BLAMED_FAMILIES = 8


class Adviser:
    def __init__(
        self, cards: CardSet, evidence: Evidence, play_example: Callable[[], BatchResult]
    ) -> None:
        self.cards, self.rules, self.evidence = cards, cards.rules, evidence
        self.player_count = evidence.simulation.player_count
        self.has_grid = cards.deck.game == BATTLE_SOLITAIRE
        self.play_example = play_example

    def build_advice(self, finding_code: str) -> Advice:
        return {
            "crash": self._diagnose_crash,
            "stalls": self._diagnose_stall,
            "pile-runs-out": self._diagnose_empty_pile,
            "too-long": self._diagnose_long_game,
            "too-short": lambda: self._diagnose_short_game(self.evidence.strongest),
            "huge-hands": self._diagnose_huge_hands,
            "seat-advantage": self._diagnose_seat_advantage,
            "few-turns": self._diagnose_few_turns,
            "removals": self._diagnose_removals,
        }[finding_code]()

    def _diagnose_crash(self) -> Advice:
        report = (
            "This is a fault in cardgen: please report it with the deck and the replay command."
        )
        design = self.evidence.crash.design if self.evidence.crash else None
        if design is None:
            return Advice("The engine met a position that it cannot handle.", report)
        card_id = self.cards.cards[design].id
        family = self.evidence.families[self.evidence.simulation.family_indices[design]]
        name = family.names[[card.id for card in family.cards].index(card_id)]
        exclude_command = build_sweep_command(f"copies:{family.id}=0")
        if self.evidence.crash and self.evidence.crash.is_infinite_loop:
            return Advice(
                f"{name} keeps setting off itself, or cards that set it off again.",
                "Narrow what it acts on, as with 'by: others' in a trigger, or leave it out.",
                (card_id,),
                exclude_command,
            )
        remedy = f"{report} Until then, leave the card out."
        return Advice(
            f"It happened while {name} was taking effect.", remedy, (card_id,), exclude_command
        )

    def _diagnose_stall(self) -> Advice:
        if self.has_grid and not self.rules.stalemate:
            cause = "The grid locks up, and the stalemate rule that would free it is off."
            return Advice(
                cause,
                "Set 'stalemate: true' under rules.",
                command=build_sweep_command("rule:stalemate=true"),
            )
        batch = self.play_example()
        uses = batch.uses
        repeated = [
            (cards, times) for cards, times in self._rank_families(uses) if times > 2 * cards.copies
        ]
        if not repeated:
            if sum(uses) * 10 < self.rules.turn_limit:
                cause = (
                    f"Play is blocked: one such game has only {format_count(sum(uses), 'play')}."
                )
                remedy = "Add wild cards or use fewer colours, so that more cards fit."
                return Advice(cause, remedy, command=TUNE_COMMAND)
            cause = "No card keeps coming back, so these may just be long games."
            remedy = "Raise turn_limit under rules, or deal fewer cards (hand_size)."
            raised_limit = min(
                4 * self.rules.turn_limit, int(get_declared_params(Rules)["turn_limit"].high)
            )
            return Advice(
                cause, remedy, command=build_sweep_command(f"rule:turn_limit={raised_limit}")
            )
        # Most repeated cards do not cause the cycle: those that refill hands sustain it.
        refills = [cards for cards, _ in self._rank_families(batch.forced)]
        top = _select_top_families(
            [entry for entry in repeated if entry[0] in refills]
            or [entry for entry in repeated if entry[0].cards[0].effect]
            or repeated
        )
        names = format_list(f"{cards.name} {times:,.0f} times" for cards, times in top)
        cause = f"The same cards keep coming back: one such game uses {names}."
        if self.rules.empty_pile != "reshuffle":
            return _advise_fewer_copies(cause, top, remove_all=True)
        remedy = (
            "Stop the reshuffle with 'empty_pile: end' under rules, or weaken "
            f"{_format_names(top)}."
        )
        return Advice(cause, remedy, _get_card_ids(top), build_sweep_command("rule:empty_pile=end"))

    def _count_shuffled_cards(self) -> int:
        return sum(
            card.count_copies(self.player_count)
            for card in self.cards.deck.cards
            if card.kind in SHUFFLED_KINDS and card.kind != TRAP
        )

    def _suggest_smaller_hands(self) -> tuple[str, ...]:
        size = self.rules.hand_size
        return _suggest_hand_sizes({size // 2, 3 * size // 4} - {0})

    def _suggest_larger_hands(self) -> tuple[str, ...]:
        """Lengthening a game requires a much larger `hand_size`, and a pile that does not run out
        first.
        """
        size = self.rules.hand_size
        max_hand_size = min(
            self._count_shuffled_cards() // (2 * self.player_count),
            int(get_declared_params(Rules)["hand_size"].high),
        )
        if self.evidence.endings[EXHAUSTED] > 0.1 or 2 * size > max_hand_size:
            return TUNE_COMMAND
        return _suggest_hand_sizes(
            {min(max(2 * size, 4), max_hand_size), min(max(3 * size, 7), max_hand_size)}
        )

    def _diagnose_empty_pile(self) -> Advice:
        remaining = self._count_shuffled_cards() - self.player_count * self.rules.hand_size
        cause = f"The deal leaves {format_count(remaining, 'card')} for {self.player_count} players"
        remedies = ["deal fewer cards (hand_size)", "add cards", "seat fewer players"]
        command = self._suggest_smaller_hands()
        if self.rules.empty_pile != "reshuffle" and not self.has_grid:
            remedies.insert(0, "set 'empty_pile: reshuffle' under rules")
            command = build_sweep_command("rule:empty_pile=reshuffle")
        remedy = capitalise_first(format_list(remedies, "or")) + "."
        if remaining < MIN_PILE_CARDS_PER_PLAYER * self.player_count:
            return Advice(
                f"{cause}: the pile is too small for this table.", remedy, command=command
            )
        draws = self._diagnose_draws()
        if draws.cards:
            return draws._replace(
                cause=f"{cause}. {draws.cause}",
                remedy=f"{draws.remedy} Or {remedy[0].lower()}{remedy[1:]}",
            )
        return Advice(f"{cause}. {draws.cause}", f"{remedy} {draws.remedy}", command=command)

    def _diagnose_long_game(self) -> Advice:
        if self.evidence.stalls_often:
            stall = self._diagnose_stall()
            return stall._replace(cause="Many games never end.")
        cause = f"It runs to {format_number(self.evidence.median_turns)} turns."
        remedy = "Deal fewer cards (hand_size), or set max_minutes under playtest if this is meant."
        if self.has_grid:
            cause += f" Each player starts with {self.rules.hand_size} cards."
            return Advice(cause, remedy, command=self._suggest_smaller_hands())
        draws = self._diagnose_draws()
        command = self._suggest_smaller_hands() if draws.command == TUNE_COMMAND else draws.command
        return Advice(f"{cause} {draws.cause}", f"{draws.remedy} {remedy}", draws.cards, command)

    def _diagnose_huge_hands(self) -> Advice:
        size = self.evidence.huge_hand
        if 2 * self.rules.hand_size > size:
            cause = f"Each player starts with {self.rules.hand_size} cards."
            return Advice(
                cause, "Deal fewer cards (hand_size).", command=self._suggest_smaller_hands()
            )
        overflow = self._rank_families(self.evidence.hand_growth)
        if not overflow or self.rules.draw != "one":
            return self._diagnose_draws()
        top, total = _select_top_families(overflow), sum(cards for _, cards in overflow)
        names = format_list(
            f"{cards.name} ({format_percent(amount / total)})" for cards, amount in top
        )
        cause = (
            f"Of the cards that effects add to hands of {size // 2} or more, the most come from "
        )
        cause += f"{names}."
        if 2 * (stack := self.evidence.p95_largest_stack) > size:
            cause += f" One game in twenty has a draw stack of {format_number(stack)} or more."
        return _advise_fewer_copies(cause, top)

    def _diagnose_short_game(self, strongest: CardFamily | None = None) -> Advice:
        special = self.evidence.endings[SPECIAL]
        if special > 0.5:
            cause = f"A special victory ends {format_percent(special)} of games."
            return Advice(
                cause, "Make that victory harder, or leave out its pack.", command=TUNE_COMMAND
            )
        if self.evidence.endings[EXHAUSTED] > 0.5:
            return self._diagnose_empty_pile()
        sheds_by_effects = (
            self.evidence.median_turns <= (self.rules.hand_size - 2) * self.player_count
        )
        if sheds_by_effects and strongest:
            cause = (
                "Players go out in fewer turns than they have cards, "
                f"and {strongest.name} does the most to make them win."
            )
            return _advise_fewer_copies(cause, [(strongest, 1)])
        cause = f"Each player has only {format_count(self.rules.hand_size, 'card')} to get rid of."
        command = self._suggest_larger_hands()
        if command == TUNE_COMMAND:
            cause += " A much larger hand would empty the pile before it made the game longer."
            return Advice(
                cause, "Let a search find counts and rules that lengthen it.", command=command
            )
        remedy = "Deal many more cards (hand_size), or print fewer cards that shed several."
        return Advice(cause, remedy, command=command)

    def _diagnose_seat_advantage(self) -> Advice:
        rotate = "pass the deal round over several games (match: standard)"
        relics = [family for family in self.evidence.families if family.cards[0].kind == RELIC]
        dealt = sum(family.copies for family in relics)
        turns_per_player = self.evidence.median_turns / self.player_count
        if turns_per_player < MIN_TURNS_PER_PLAYER:
            cause = (
                f"With {format_count(self.rules.hand_size, 'card')} each, a game lasts about "
                f"{turns_per_player:.1f} turns a player, so moving early decides it."
            )
            return Advice(
                cause,
                f"Deal more cards (hand_size), or {rotate}.",
                command=self._suggest_larger_hands(),
            )
        if dealt % self.player_count and self.player_count > 2:
            name = relics[0].class_name
            cause = f"The {dealt} {name} cards do not go evenly round {self.player_count} players."
            remedy = f"Seat a number of players that divides {dealt}, or {rotate}."
            return Advice(cause, remedy, command=TUNE_COMMAND)
        cause = "Few cards upset the order of play, so a head start lasts."
        return Advice(
            cause, f"Search for fairer counts and rules, or {rotate}.", command=TUNE_COMMAND
        )

    def _diagnose_few_turns(self) -> Advice:
        lower_quartile = self.evidence.lower_quartile_turns
        if lower_quartile < 2 * FEW_TURNS * self.player_count:
            cause = f"A quarter of the games are over within {format_number(lower_quartile)} turns."
            return self._diagnose_short_game()._replace(cause=cause)
        cause = "Play often reverses or skips before it has gone round a table of this size."
        remedy = "Print fewer cards that reverse or skip, or seat fewer players."
        return Advice(
            cause, remedy, command=("playtest", "--players", str(max(self.player_count // 2, 2)))
        )

    def _diagnose_removals(self) -> Advice:
        cause = "Cards remove players sooner or more often than they bring them back."
        return Advice(
            cause, "Print fewer cards that remove a player, or more that guard or restore."
        )

    def _diagnose_draws(self) -> Advice:
        """Determine whether draws come mainly from effects or from a lack of playable cards."""
        drawn = self.evidence.mean_drawn
        opening = f"Players take {format_number(round(drawn))} from the pile in a game"
        forced = [
            (cards, n / self.evidence.game_count)
            for cards, n in self._rank_families(self.evidence.forced)
        ]
        if 3 * sum(cards_per_game for _, cards_per_game in forced) <= drawn:
            cause = f"{opening}, mostly for want of one that fits."
            if self.rules.draw != "one":
                remedy = "Setting 'draw: one' under rules would cut that most."
                return Advice(cause, remedy, command=build_sweep_command("rule:draw=one"))
            remedy = "Fewer colours or more wild cards would let more cards fit."
            return Advice(cause, remedy, command=TUNE_COMMAND)
        top = _select_top_families(forced)
        names = format_list(f"{cards.name} ({format_number(amount)})" for cards, amount in top)
        cause = f"{opening}; effects force many of those, most of all {names}."
        return _advise_fewer_copies(cause, top)

    def _rank_families(self, by_design: Sequence[int]) -> RankedFamilies:
        counts = [0.0] * len(self.evidence.families)
        for design, family_index in enumerate(self.evidence.simulation.family_indices):
            counts[family_index] += by_design[design]
        ranked = sorted(
            zip(self.evidence.families, counts, strict=True), key=lambda entry: -entry[1]
        )
        return [entry for entry in ranked if entry[1]]


def _suggest_hand_sizes(sizes: set[int]) -> tuple[str, ...]:
    return (
        build_sweep_command(f"rule:hand_size={','.join(map(str, sorted(sizes)))}")
        if sizes
        else TUNE_COMMAND
    )


def _advise_fewer_copies(cause: str, blamed: RankedFamilies, remove_all: bool = False) -> Advice:
    """Reduce all `blamed` families together, as the others would compensate for a single one."""
    halves = {
        family.id: 0 if remove_all else min(card.copies for card in family.cards) // 2
        for family, _ in blamed
    }
    suggestion = (
        "print fewer" if any(halves.values()) else f"leave {'them' if blamed[1:] else 'it'} out"
    )
    command = build_sweep_command(
        *(f"copies:{family_id}={half}" for family_id, half in halves.items())
    )
    return Advice(
        cause, f"Weaken {_format_names(blamed)}, or {suggestion}.", _get_card_ids(blamed), command
    )


def _select_top_families(ranked: RankedFamilies) -> RankedFamilies:
    """Return the top family, and those that score at least `BLAME_RATIO` times as much."""
    return [
        entry for entry in ranked[:MAX_BLAMED_FAMILIES] if entry[1] >= BLAME_RATIO * ranked[0][1]
    ]


def _format_names(ranked: RankedFamilies) -> str:
    return format_list(family.name for family, _ in ranked)


def _get_card_ids(ranked: RankedFamilies) -> tuple[str, ...]:
    return tuple(family.cards[0].id for family, _ in ranked)
