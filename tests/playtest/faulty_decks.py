"""The classic starter plus extra decks, each with one injected defect."""

import shutil
from functools import cache

from cardgen.catalog import load_deck, load_project
from cardgen.core import bundled
from cardgen.playtest.options import PlaytestOptions
from cardgen.playtest.runner import run_playtest

PACKS = {
    # It can only counter an attack, and this deck has none.
    "useless": "{id: mirror, name: Mirror, class: counter, copies: 2, traits: [no_pure], "
    "effect: [{reflect: {level: 2}}]}",
    "looping": "{id: flood, name: Flood, class: normal, copies: 8, "
    "effect: [{deal: {amount: 3, target: all}}, choose_colour]}",
    "endless": "{id: boomerang, name: Boomerang, colour: hearts, copies: 8, traits: [bound], "
    "triggers: [{when: {drew: any}, do: [{draw: {amount: 1}}, {discard: {amount: 1}}]}]}",
    "mighty": "{id: purge, name: Purge, class: normal, copies: 2, "
    "effect: [{discard: {amount: 4}}, choose_colour]}",
    "hoarding": "{id: avalanche, name: Avalanche, class: normal, copies: 4, "
    "effect: [{charge: {amount: 30, target: next}}, choose_colour]}",
    "wordy": "{id: dare, name: '<b>Dare</b> & {{ 7*7 }}', text: Sing a song.}",
    "pair": "{id: sun, name: Sun, kind: reusable, traits: [no_pure], effect: [{win_with_set: "
    "{size: 2}}]}\n  - {id: moon, name: Moon, kind: reusable, traits: [no_pure], effect: "
    "[{win_with_set: {size: 2}}]}",
    "benched": "{id: crowd, name: Crowd, class: normal, traits: [needs_three], "
    "effect: [choose_colour]}",
}
DECKS = {
    "small-pile": "packs: [suits]\nplayers: 4\nrules: {hand_size: 12, empty_pile: end}",
    "useless": "packs: [suits, useless]\nplayers: 4",
    "looping": "packs: [suits, looping]\nplayers: 4\n"
    "rules: {empty_pile: reshuffle, turn_limit: 200}",
    "endless": "packs: [suits, endless]\nplayers: 2\nrules: {empty_pile: reshuffle}",
    "one-card": "packs: [suits]\nplayers: 4\nrules: {hand_size: 1}",
    "mighty": "packs: [suits, mighty]\nplayers: 4",
    "hoarding": "packs: [suits, hoarding]\nplayers: 3\nrules: {empty_pile: reshuffle}",
    "wordy": "name: '<script>x</script>'\npacks: [suits, wordy]\nplayers: 4",
    "benched": "packs: [suits, benched]\nplayers: 2",
    "pair": "packs: [suits, pair]\nplayers: 4",
    "hurried": "packs: [suits]\nplayers: 4\nplaytest: {max_minutes: 2}",
    "leisurely": "packs: [suits]\nplayers: 4\nplaytest: {min_minutes: 30}",
    "teams": "packs: [suits]\nplayers: 4\n"
    "rules: {team_size: 2, match: standard, match_points: 100}",
    "print-only": "packs: [suits]\ngame: none",
}


def copy_classic_starter(directory):
    shutil.copytree(bundled.TEMPLATES / "starters" / "classic", directory)
    return directory


def create_faulty_project(directory):
    data = copy_classic_starter(directory) / "card_data"
    for name, card in PACKS.items():
        (data / "packs" / f"{name}.yaml").write_text(f"name: {name}\ncards:\n  - {card}\n")
    for name, text in DECKS.items():
        (data / "decks" / f"{name}.yaml").write_text(text + "\n")
    return load_project(directory)


class FaultyProject:
    """The project of faulty decks. Playtest results are cached across tests."""

    def __init__(self, directory):
        self.directory = directory
        self.project = create_faulty_project(directory)
        self.run_playtest = cache(self._run_playtest)

    def load_deck(self, name):
        return load_deck(self.project, name)

    def _run_playtest(self, name, games=300, **options):
        options = PlaytestOptions(games=games, jobs=1, **options)
        return run_playtest(self.project, self.load_deck(name), options)


def get_finding(playtest, code):
    (match,) = (
        finding for finding in (*playtest.findings, *playtest.notes) if finding.code == code
    )
    return match


def get_finding_codes(playtest):
    return {finding.code for finding in playtest.findings}
