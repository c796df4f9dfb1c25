"""Seeded random decks, and a soak test over them: `python -m tests.engine.random_decks 200000`."""

import random
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace

from cardgen.catalog import build_deck_spec, create_deck, load_project
from cardgen.core import bundled
from cardgen.core.diagnostics import InputError
from cardgen_engine.kernel.result import GameResult
from cardgen_engine.shedding.compiler import compile_deck
from cardgen_engine.shedding.options import BATTLE_SOLITAIRE, CRAZY_EIGHTS
from cardgen_engine.shedding.play import play_game
from cardgen_engine.shedding.state import invariants
from cardgen_engine.shedding.state.play import EndlessTurnError
from cardgen_engine.shedding.state.table_listener import TableListener
from tests.engine.random_cards import generate_random_card

GAMES_PER_DECK = 20
FLAGS = ("stack_skips", "jump_in", "grid_attacks", "settled_grid")


def generate_random_rules(rng, players):
    sizes = [size for size in range(2, 6) if players % size == 0 and players >= 2 * size]
    teams = bool(sizes) and rng.random() < 0.4
    matches = ["single", "standard", "extended"] + ([] if teams else ["last-player-standing"])
    return {
        "hand_size": rng.choice([1, 3, 7, 7, 7, 10, 15]),
        "draw": rng.choice(["one", "one", "until-playable"]),
        "empty_pile": rng.choice(["end", "end", "pass", "reshuffle"]),
        "victory": rng.choice(["light", "speed", "survival", "dark", "chaos", "harmony"]),
        "unique_effects": rng.random() < 0.5,
        "play_drawn_wild": rng.random() < 0.2,
        "winning_card_acts": rng.random() < 0.9,
        "team_size": rng.choice(sizes) if teams else 1,
        "team_victory": rng.choice(["relaxed", "competitive"]),
        "match": rng.choice(matches),
        "stacking": rng.choice(["near", "near", "none", "same", "higher", "any", "matching"]),
        "two_player_reverse": rng.choice(["nothing", "skip"]),
        "challenge": rng.choice(["playable", "colour", "none"]),
        "challenge_penalty": rng.choice(["loser", "challenger"]),
        **{name: rng.random() < 0.4 for name in FLAGS},
    }


def generate_random_deck(project, seed, game=None):
    """Return a valid deck for one player count."""
    rng = random.Random(seed)
    game = game or rng.choice([CRAZY_EIGHTS] * 3 + [BATTLE_SOLITAIRE])
    compatible_packs = [
        pack for pack in project.packs.values() if not pack.games or game in pack.games
    ]
    while True:
        density = rng.random()
        packs = [pack for pack in compatible_packs if pack.id == "core" or rng.random() < density]
        ids = {pack.id for pack in packs} | {
            requirement for pack in packs for requirement in pack.requires
        }
        colours = [
            colour.id for pack in compatible_packs if pack.id in ids for colour in pack.colours
        ]
        designs = [card.id for pack in packs for card in pack.cards if card.colour is None]
        players = rng.randint(2, 10)
        try:
            return create_deck(
                project,
                sorted(ids),
                game=game,
                colours=rng.sample(colours, rng.randint(3, len(colours))),
                players=[players],
                copies={card: rng.randint(0, 6) for card in rng.sample(designs, 3)},
                rules=generate_random_rules(rng, players),
            )
        except InputError:
            continue


def add_random_cards(deck, seed):
    rng, spec = random.Random(seed), build_deck_spec(deck)
    random_cards = tuple(generate_random_card(rng, number, spec) for number in range(12))
    return replace(spec, cards=spec.cards + random_cards, rules=spec.rules | {"turn_limit": 150})


class FinalStateChecker(TableListener):
    """Checks the invariants once, after the game, which still detects a lost or duplicated card."""

    def on_start(self, table):
        self.table, self.census = table, invariants.count_copies(table)

    def check_invariants(self):
        self.table.expected_counts = self.census
        invariants.check_table(self.table)


def play_checked_games(deck, seed, games, with_random_cards=False):
    """Yield the bots and result of each game, and raise on any broken invariant.

    The first four games are checked after every step, which takes twice as long.
    """
    spec = add_random_cards(deck, seed) if with_random_cards else build_deck_spec(deck)
    cards = compile_deck(replace(spec, habits={"overlook": 0.02}))
    for number in range(games):
        bots = ("default", "random")[number % 2]
        game, checker = seed * games + number, FinalStateChecker()
        try:
            result = play_game(cards, deck.players[0], game, bots, checker, number < 4, number // 2)
            checker.check_invariants()
        except EndlessTurnError:
            if not with_random_cards:  # random cards may trigger each other endlessly
                raise
            result = GameResult("endless", [], 0, [])
        yield bots, result


def _describe_stall_cause(deck, seed):
    rule = deck.rules["empty_pile"]
    return f"empty_pile {rule}" + f", deck seed {seed}" * (rule == "end")


def _run_soak_test(seeds):
    project = load_project(bundled.PROJECT)
    counts = Counter()
    for seed in seeds:
        deck = generate_random_deck(project, seed)
        try:
            with_random_cards = seed % 3 == 0
            kind = deck.game, "with invented cards" if with_random_cards else "Soloverse"
            for bots, result in play_checked_games(deck, seed, GAMES_PER_DECK, with_random_cards):
                counts[*kind, result.ending] += 1
                if result.ending == "stalled" and not with_random_cards:
                    counts[*kind, "stalled", _describe_stall_cause(deck, seed), bots] += 1
        except Exception as error:
            counts["CRASH", repr(error), f"deck seed {seed}"] += 1
    return counts


if __name__ == "__main__":
    decks = int(sys.argv[1]) // GAMES_PER_DECK
    with ProcessPoolExecutor() as pool:
        total = sum(
            pool.map(_run_soak_test, [range(start, decks, 20) for start in range(20)]), Counter()
        )
    for key, count in sorted(total.items()):
        sys.stdout.write(f"{count:8} {', '.join(key)}\n")
    sys.exit(any(key[0] == "CRASH" for key in total))
