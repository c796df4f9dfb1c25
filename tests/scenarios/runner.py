"""A small shedding game for testing custom cards and house rules through the CLI."""

import json

GAME = """
colour_set:
  - {id: "1", name: "1", class: number, number: 1}
  - {id: "5", name: "5", class: number, number: 5}
  - {id: "7", name: "7", class: number, number: 7}
  - {id: "9", name: "9", class: number, number: 9, copies: 6}
  - {id: skip, name: Skip, class: action, effect: [skip]}
  - {id: reverse, name: Reverse, class: action, effect: [reverse]}
  - {id: two, name: Two, class: action, effect: [{charge: {amount: 2}}]}
  - {id: three, name: Three, class: action, effect: [{charge: {amount: 3}}]}
"""
PACK = """
colours: [red, blue, green]
cards:
  - {id: four, name: Four, class: normal, effect: [{charge: {amount: 4}}, choose_colour]}
  - {id: mirror, name: Mirror, class: counter, effect: [reflect, choose_colour]}
"""
NINES = ["green-9"] * 12


class CliScenarioRunner:
    def __init__(self, cardgen, directory):
        self.run_cli, self.directory = cardgen, directory
        (directory / "card_data/packs").mkdir(parents=True)
        (directory / "card_data/decks").mkdir()
        (directory / "card_data/game.yaml").write_text(GAME)
        self.set_card("")
        self.set_rules()

    def set_card(self, keys, kind="class: action, colour: red"):
        """Define the custom card, whose id is x."""
        card = f"  - {{id: x, name: Extra, {kind}, {keys}}}\n" if keys else ""
        (self.directory / "card_data/packs/base.yaml").write_text(PACK + card)
        return self

    def set_rules(self, **rules):
        self._rules = {"call_penalty": 0} | rules
        deck = {"packs": ["base"], "players": 3, "rules": self._rules}
        (self.directory / "card_data/decks/deck.yaml").write_text(json.dumps(deck))
        return self

    def play_moves(self, hands, *moves, top="red-5", **keys):
        """`hands` is separated by `|`.

        Each move is a (player, card) tuple or a scenario move dict.
        """
        scenario = {
            "packs": ["base"],
            "rules": self._rules,
            "hands": [hand.split() for hand in hands.split("|")],
            "discards": [top],
            "pile": NINES,
            "moves": [m if isinstance(m, dict) else {"player": m[0], "play": m[1]} for m in moves],
        }
        (self.directory / "s.yaml").write_text(json.dumps(scenario | keys))
        return self.run_cli("scenario", "s.yaml", "--tell")

    def assert_state(self, hands, *moves, top="red-5", front=None, **state):
        extra_keys = {"front": front} if front else {}
        result = self.play_moves(hands, *moves, top=top, expect=state, **extra_keys)
        assert result.status == 0, result.text
        return result.out

    def assert_rejected(self, hands, *moves, **keys):
        result = self.play_moves(hands, *moves, **keys)
        assert result.status != 0
        return result.text
