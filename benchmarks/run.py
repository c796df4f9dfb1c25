"""Measure cardgen beside its peers, and print a Markdown table. See docs/benchmarks.md."""

import argparse
import json
import os
import platform
import shutil
import subprocess
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial
from itertools import product
from pathlib import Path

from measuring import Measurement, create_virtualenv, measure_command, measure_interleaved
from text_deck import write_spreadsheet

ROOT = Path(__file__).resolve().parent.parent
PEERS = ROOT / "benchmarks" / "peers"
DESIGNS = 250
REBUILD_DESIGNS = 1000
CORE_RULE_TEXT = "Count your other cards"  # in a `rule`, which the card reference shows
PLAIN_GAMES = 60_000
UNO_GAMES = 3000
STANDARD_GAMES = 4000  # at each of its four player counts
STARTERS = ("trick-taking", "drafting", "deck-builder")
STARTER_GAMES = 5000
SKILL_GAMES = 100
IMAGE_COUNTS = (100, 1000)
IMAGE_COMMANDS = {  # command -> glob of the output files to measure
    "cards": "cards.pdf",
    "export --to png": "*.png",
    "rulebook": "rulebook.pdf",
    "site": "*.*",
}

TUNING_DECK = (
    "{packs: [core, devastation], players: 4, playtest: {min_minutes: 9, max_minutes: 11}}"
)
STANDALONE_GROUPS = ("rebuilds", "pictures", "tuning")
SEARCH_COUNT, VALIDATION_SEEDS = 3, 20

Row = tuple[str, str, str, str]


class BenchmarkSuite:
    def __init__(
        self, work_directory: Path, rounds: int, python313: str, installed: Path | None
    ) -> None:
        self.installed = installed
        self.work_directory = work_directory
        self.rounds = rounds
        self.python313 = python313

    @cached_property
    def cardgen(self) -> Path:
        return self.installed or create_virtualenv(self.work_directory / "pure", ROOT) / "cardgen"

    @cached_property
    def compiled(self) -> Path:
        return (
            create_virtualenv(self.work_directory / "compiled", ROOT, CARDGEN_COMPILE="1")
            / "cardgen"
        )

    @cached_property
    def protograf(self) -> Path:
        directory = self.work_directory / "protograf"
        return create_virtualenv(directory, "protograf==0.6.0", python=self.python313) / "python"

    @cached_property
    def simulators(self) -> Path:
        directory = self.work_directory / "simulators"
        return create_virtualenv(directory, "open_spiel==2.0.2", "rlcard==1.2.0") / "python"

    def create_project(self, name: str, starter: str) -> Path:
        directory = self.work_directory / name
        shutil.rmtree(directory, ignore_errors=True)
        measure_command(self.cardgen, "init", directory, "--from", starter)
        return directory

    def prepare_card_runs(self, designs: int) -> tuple[partial[Measurement], partial[Measurement]]:
        sheet = write_spreadsheet(self.work_directory / f"{designs}.csv", designs)
        project = self.create_project(f"cards-{designs}", "blank")
        measure_command(self.cardgen, "import", sheet, "--pack", "text", "--project", project)
        cardgen_command = (
            self.cardgen,
            "cards",
            "text",
            "--layout",
            "fronts",
            "--project",
            project,
        )
        peer_command = (self.protograf, PEERS / "protograf_cards.py", sheet)
        run = partial(measure_command, inspect=partial(self.check_page_count, -(-2 * designs // 9)))
        return partial(run, *cardgen_command), partial(run, *peer_command)

    def check_page_count(self, expected: int, directory: Path) -> None:
        """Exit unless `cards.pdf` has `expected` pages, so that neither tool wins by drawing fewer
        cards.
        """
        code = "import sys, pypdfium2; print(len(pypdfium2.PdfDocument(sys.argv[1])))"
        command = [self.cardgen.with_name("python"), "-c", code, next(directory.rglob("cards.pdf"))]
        pages = int(subprocess.check_output(command))
        if pages != expected:
            raise SystemExit(f"expected {expected} pages, but got {pages}")

    def cards(self) -> Iterator[Row]:
        build = partial(measure_command, self.cardgen, "build")
        cardgen_result, peer_result, built = measure_interleaved(
            self.rounds, *self.prepare_card_runs(DESIGNS), build
        )
        cardgen_large_run, peer_large_run = self.prepare_card_runs(10 * DESIGNS)
        (cardgen_large_result,), peer_large_result = (
            measure_interleaved(self.rounds, cardgen_large_run),
            peer_large_run(),
        )
        for workload, result, peer in (
            ("500 cards", cardgen_result, peer_result),
            ("5,000 cards", cardgen_large_result, peer_large_result),
        ):
            yield (
                workload,
                _format_cost(result),
                _format_cost(peer),
                _format_ratio(1 / result.cpu_seconds, 1 / peer.cpu_seconds),
            )
        times = f"{built.wall_seconds:.1f} s", f"{peer_result.wall_seconds:.1f} s (500 cards)"
        yield (
            "`build` of `core`",
            *times,
            _format_ratio(1 / built.wall_seconds, 1 / peer_result.wall_seconds),
        )

    def rebuilds(self) -> Iterator[str]:
        yield _format_row("`build`", "CPU", "Proportion of the first", "Wall time", "Peak memory")
        yield _format_row(*["---"] * 5)
        project = self.create_project("soloverse", "soloverse")
        pack = project / "card_data" / "packs" / "core.yaml"
        edits = {
            "one card's text reworded": partial(_insert_word, pack, "Pick a colour."),
            "one card's rule reworded": partial(_insert_word, pack, CORE_RULE_TEXT),
        }
        yield from self.measure_rebuilds("`core`", project, "core", edits)

        sheet = write_spreadsheet(self.work_directory / "rebuilt.csv", REBUILD_DESIGNS)
        project = self.create_project("spreadsheet", "blank")
        import_sheet = partial(
            measure_command, self.cardgen, "import", sheet, "--pack", "text", "--project", project
        )
        import_sheet()

        def reword_row() -> None:
            row = sheet.read_text(encoding="utf-8").splitlines()[REBUILD_DESIGNS // 2]
            _insert_word(sheet, row.split(",")[1])
            import_sheet()

        yield from self.measure_rebuilds(
            f"{REBUILD_DESIGNS:,} designs", project, "text", {"one card reworded": reword_row}
        )

    def measure_rebuilds(
        self, label: str, project: Path, deck: str, edits: Mapping[str, Callable[[], None]]
    ) -> Iterator[str]:
        """A row for a cold build, for an unchanged rebuild, and for a rebuild after each edit."""
        output = self.work_directory / "rebuilt"

        def build_after(prepare: Callable[[], None]) -> Measurement:
            prepare()
            return measure_command(self.cardgen, "build", deck, "--project", project, "-o", output)

        steps = {
            "first": partial(shutil.rmtree, output, ignore_errors=True),
            "unchanged": lambda: None,
            **edits,
        }
        builds = (partial(build_after, step) for step in steps.values())
        runs = measure_interleaved(self.rounds, *builds)
        for name, run in zip(steps, runs, strict=True):
            yield _format_row(
                f"{label}, {name}",
                f"{run.cpu_seconds:.1f} s",
                f"{run.cpu_seconds / runs[0].cpu_seconds:.2f}",
                f"{run.wall_seconds:.1f} s",
                f"{run.peak_megabytes:.0f} MB",
            )

    def pictures(self) -> Iterator[str]:
        """Each command runs once, because memory and output size vary less than time."""
        yield "| Pictures | Command | Peak memory | CPU | Written |\n|---|---|---|---|---|"
        python = self.cardgen.with_name("python")
        for extension, count in product(("jpg", "png"), IMAGE_COUNTS):
            project = self.work_directory / "photographs"
            measure_command(
                python, ROOT / "benchmarks" / "picture_deck.py", project, count, extension
            )
            for command, output_pattern in IMAGE_COMMANDS.items():
                sizes: list[float] = []
                record_size = partial(_record_output_size, output_pattern, sizes)
                run = measure_command(
                    self.cardgen, *command.split(), "--project", project, inspect=record_size
                )
                cells = (
                    f"{run.peak_megabytes:.0f} MB",
                    f"{run.cpu_seconds:.0f} s",
                    f"{sizes[0]:,.0f} MB",
                )
                yield _format_row(f"{count:,} {extension.upper()}", f"`{command}`", *cells)
            if count == max(IMAGE_COUNTS):
                shutil.rmtree(project)

    def plain(self) -> Iterator[Row]:
        project = self.create_project("classic", "classic")
        options = ["playtest", "plain", "--project", project, "--bots", "random", "--players", 4]
        options += ["--jobs", 1, "--games", PLAIN_GAMES, "--json"]
        pure, compiled, peer_result, peer_loop_result = measure_interleaved(
            self.rounds,
            partial(measure_command, self.cardgen, *options),
            partial(measure_command, self.compiled, *options),
            partial(measure_command, self.simulators, PEERS / "openspiel_games.py", PLAIN_GAMES),
            partial(measure_command, self.simulators, PEERS / "openspiel_loop.py", PLAIN_GAMES),
        )
        _check_same_games(pure, compiled)
        for build, cardgen_result, name, peer in (
            ("pure Python", pure, "OpenSpiel from Python", peer_result),
            ("compiled", compiled, "OpenSpiel from Python", peer_result),
            ("compiled", compiled, "OpenSpiel's C++ loop", peer_loop_result),
        ):
            rate, peer_rate = (
                PLAIN_GAMES / cardgen_result.cpu_seconds,
                PLAIN_GAMES / peer.cpu_seconds,
            )
            rates = f"{rate:,.0f} games/s", f"{name}: {peer_rate:,.0f} games/s"
            yield f"`plain`, {build}", *rates, _format_ratio(rate, peer_rate)

    def standard(self) -> Iterator[Row]:
        options = ("playtest", "standard", "--json", "--games", STANDARD_GAMES, "--jobs", 1)
        pure, compiled, peer_result = measure_interleaved(
            self.rounds,
            partial(measure_command, self.cardgen, *options),
            partial(measure_command, self.compiled, *options),
            partial(measure_command, self.simulators, PEERS / "rlcard_games.py", UNO_GAMES),
        )
        _check_same_games(pure, compiled)
        tables = json.loads(pure.output)["tables"]
        turns = sum(table["games"] * table["turns"]["mean"] for table in tables)
        peer_rate = int(peer_result.output) / peer_result.cpu_seconds
        for build, cardgen_result in (("pure Python", pure), ("compiled", compiled)):
            rates = (
                f"{turns / cardgen_result.cpu_seconds:,.0f} turns/s",
                f"RLCard: {peer_rate:,.0f} turns/s",
            )
            yield (
                f"`standard`, {build}",
                *rates,
                _format_ratio(turns / cardgen_result.cpu_seconds, peer_rate),
            )

    def starters(self) -> Iterator[Row]:
        for starter in STARTERS:
            yield from self.measure_starter(starter)

    def measure_starter(self, name: str) -> Iterator[Row]:
        """The default bot's rate includes its training games."""
        project = self.create_project(name, name)
        playtest = (self.cardgen, "playtest", "--project", project, "--jobs", 1, "--json")
        measure_four_players = partial(measure_command, *playtest, "--players", 4, "--games")
        runs = [
            partial(measure_command, *playtest),
            partial(measure_four_players, STARTER_GAMES),
            partial(measure_four_players, STARTER_GAMES, "--bots", "random"),
        ]
        if name == "trick-taking":
            peer = (self.simulators, PEERS / "openspiel_hearts.py", STARTER_GAMES)
            runs.append(partial(measure_command, *peer))
        full_playtest, default, random, *peers = measure_interleaved(self.rounds, *runs)
        report = json.loads(full_playtest.output)
        if report["verdict"] != "pass":
            raise SystemExit(f"{name} does not pass its playtest: {report['findings']}")
        games = sum(table["games"] for table in report["tables"])
        yield (
            f"`{name}`, its playtest of {games:,} games",
            f"{full_playtest.cpu_seconds:.1f} CPU s",
            "",
            "",
        )
        yield f"`{name}`, default bots", _format_rate(default), "", ""
        peer_cells = ("", "")
        if peers:
            peer_cells = (
                _format_rate(peers[0]),
                _format_ratio(1 / random.cpu_seconds, 1 / peers[0].cpu_seconds),
            )
        yield f"`{name}`, random bots", _format_rate(random), *peer_cells

        (skill,) = json.loads(
            measure_four_players(SKILL_GAMES, "--bots", "random", "--skill").output
        )["skill"]
        win_share, fair_share = skill["win_share"], skill["fair_share"]
        low, high = skill["win_share_interval"]
        wins = f"wins {win_share:.0%} ({low:.0%} to {high:.0%})", f"{fair_share:.0%} by luck"
        yield f"`{name}`, a search bot among random ones", *wins, ""

    def tuning(self) -> Iterator[str]:
        yield "| Search | Changes | CPU, in playtests | New seeds that pass |\n|---|---|---|---|"
        deck, output_directory = (
            self.work_directory / "ten-minutes.yaml",
            self.work_directory / "found",
        )
        deck.write_text(TUNING_DECK)
        (playtest,) = measure_interleaved(
            self.rounds, partial(measure_command, self.cardgen, "playtest", deck, "--jobs", 1)
        )
        python, file = self.cardgen.with_name("python"), output_directory / "random.yaml"
        for seed in range(SEARCH_COUNT):
            cardgen_result = measure_command(
                self.cardgen,
                "tune",
                deck,
                "--seed",
                seed,
                "--jobs",
                1,
                "--json",
                "-o",
                output_directory,
            )
            report = json.loads(cardgen_result.output)
            script = ROOT / "benchmarks" / "random_search.py"
            peer_result = measure_command(
                python, script, deck, seed, report["search"]["games"], file
            )
            for name, run, changes, result in (
                ("`tune`", cardgen_result, len(report["changes"]), output_directory / "tuned.yaml"),
                ("Random", peer_result, int(peer_result.output), file),
            ):
                pass_count = sum(
                    self.is_passing_deck(result, validation_seed)
                    for validation_seed in range(1, VALIDATION_SEEDS + 1)
                )
                cells = (
                    str(changes),
                    f"{run.cpu_seconds / playtest.cpu_seconds:.0f}",
                    f"{pass_count} of {VALIDATION_SEEDS}",
                )
                yield _format_row(f"{name}, seed {seed}", *cells)

    def is_passing_deck(self, deck: Path, seed: int) -> bool:
        command = [self.cardgen, "playtest", deck, "--seed", str(seed), "--json", "-o", "played"]
        report = json.loads(
            subprocess.run(
                command, capture_output=True, cwd=self.work_directory, check=False
            ).stdout
        )
        return report["verdict"] == "pass" and 9 <= report["tables"][0]["minutes"]["median"] <= 11


def _insert_word(file: Path, following_text: str) -> None:
    text = file.read_text(encoding="utf-8")
    offset = text.index(following_text)
    file.write_text(f"{text[:offset]}Go! {text[offset:]}", encoding="utf-8")


def _format_ratio(speed: float, peer_speed: float) -> str:
    """Format the Ratio column: above 1 always means that cardgen is faster."""
    return f"{speed / peer_speed:.2f}x"


def _check_same_games(pure: Measurement, compiled: Measurement) -> None:
    if pure.output != compiled.output:
        raise SystemExit("the compiled engine played other games")


def _format_rate(run: Measurement) -> str:
    return f"{STARTER_GAMES / run.cpu_seconds:,.0f} games/s"


def _record_output_size(pattern: str, sizes: list[float], directory: Path) -> None:
    sizes.append(sum(file.stat().st_size for file in directory.rglob(pattern)) / 1e6)


def _format_row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def _format_cost(run: Measurement) -> str:
    return f"{run.cpu_seconds:.2f} CPU s, {run.peak_megabytes:.0f} MB"


def main() -> None:
    groups = ("cards", "plain", "standard", "starters", *STANDALONE_GROUPS)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=groups, action="append", help="one group of rows")
    parser.add_argument("--rounds", type=int, default=3, help="runs to take the median of")
    parser.add_argument("--python313", default="python3.13", help="the Python for protograf")
    parser.add_argument("--work", type=Path, default=ROOT / "build" / "benchmarks")
    parser.add_argument("--cardgen", type=Path, help="an installed command to measure instead")
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    os.environ["CARDGEN_CACHE"] = str(options.work.resolve() / "cache")
    suite = BenchmarkSuite(
        options.work.resolve(), options.rounds, options.python313, options.cardgen
    )
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}\n")
    selected_groups = options.only or groups
    if compared := [group for group in selected_groups if group not in STANDALONE_GROUPS]:
        print("| Work | cardgen | Peer | Ratio |\n|---|---|---|---|")
        for group in compared:
            for row in getattr(suite, group)():
                print(_format_row(*row), flush=True)
        print()
    for group in (group for group in selected_groups if group in STANDALONE_GROUPS):
        for line in getattr(suite, group)():
            print(line, flush=True)
        print()


if __name__ == "__main__":
    main()
