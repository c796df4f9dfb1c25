"""A test project with a spreadsheet, a deck and a game script."""

import json
from textwrap import dedent, indent

CARDS = "Name,Copies,Points,Flavour\nAnt,8,1,Small.\nBee,8,2,Busy.\nCat,8,3,Idle.\nDog,4,9,Loud.\n"

# Each player plays all but one card of their hand. Playing the highest cards is optimal.
HIGH_CARDS = """
    for player in table.players:
        table.pile.deal(player.hand, table.rules["hand_size"])
    for player in table.turns():
        card = player.choose("Play a card", player.hand)
        player.play(card, table.discards)
        player.score += card.fields["points"]
        if all(len(other.hand) == 1 for other in table.players):
            return table.leaders()
"""


def build_game_script(body, above="", below=""):
    play = "def play(table):\n" + indent(dedent(body).strip("\n"), "    ") + "\n"
    return "\n".join(filter(None, (dedent(above).strip("\n"), play, dedent(below))))


class GameProject:
    def __init__(self, cardgen, directory):
        self.run_cli, self.directory = cardgen, directory
        self.script_path = directory / "card_data/games/mine.py"

    def write_file(self, name, text):
        path = self.directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")

    def edit_file(self, name, old, new):
        text = (self.directory / name).read_text()
        assert old in text
        self.write_file(name, text.replace(old, new))

    def create_game(self, body=HIGH_CARDS, *, cards=CARDS, players="2", rules=None, **script_parts):
        if rules is None:
            rules = {"hand_size": 5} if "hand_size" in body else {}
        self.write_file("cards.csv", cards)
        self.write_file(
            "card_data/game.yaml", "name: Mine\ndefault_deck: mine\npublish: {play: true}\n"
        )
        self.write_file("card_data/packs/cards.yaml", "name: Cards\nspreadsheet: cards.csv\n")
        deck = f"game: mine\npacks: [cards]\nplayers: {players}\nrules: {json.dumps(rules)}\n"
        self.write_file("card_data/decks/mine.yaml", deck + "playtest: {min_turns: 0}\n")
        self.write_file("card_data/games/mine.py", build_game_script(body, **script_parts))
        return self

    def run_playtest(self, *options, games=100, status=0):
        result = self.run_cli("playtest", "--json", "--jobs", 1, "--games", games, *options)
        assert result.status == status, result.text
        return json.loads(result.out)

    def find_line_number(self, text):
        lines = self.script_path.read_text().split("\n")
        (number,) = (number for number, line in enumerate(lines, 1) if text in line)
        return number


def get_finding_codes(document, key="findings"):
    return {finding["code"] for finding in document[key]}
