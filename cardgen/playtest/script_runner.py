"""Run a game script in its project directory, and undo its changes to this process's state."""

import os
import sys
from collections.abc import Collection, Iterator, Sequence
from contextlib import chdir, contextmanager
from pathlib import Path

from cardgen.core.inputs import InputDigests
from cardgen.playtest.file_access import FileAccessRecorder, is_user_file
from cardgen_engine.kernel.advice import Advice, Evidence
from cardgen_engine.kernel.observations import Observation
from cardgen_engine.kernel.ruleset import Game, Ruleset
from cardgen_engine.kernel.simulation import BatchResult, GameConfig, Policy, SimulationConfig
from cardgen_engine.kernel.spec import DeckSpec
from cardgen_engine.kernel.transcript import Transcript, Words

_STDOUT_DESCRIPTOR, _STDERR_DESCRIPTOR = 1, 2


def prepare_game(ruleset: Ruleset, deck: DeckSpec) -> Game:
    """For a scripted game this executes the script, and may raise ScriptLoadError."""
    if ruleset.sources:
        return _TrackedGame(ruleset, deck)
    return ruleset.prepare_game(deck)


def get_last_inputs(game: Game) -> InputDigests:
    """The files that the script read during the last call of a method of `game`."""
    return game.last_inputs if isinstance(game, _TrackedGame) else {}


class _TrackedGame(Game):
    def __init__(self, ruleset: Ruleset, deck: DeckSpec) -> None:
        self._project_directory, self._script_files = (
            ruleset.project_directory,
            list(ruleset.sources),
        )
        self.last_inputs: InputDigests = {}
        with self._track():
            self._game = ruleset.prepare_game(deck)
        self.needs_training = self._game.needs_training

    @contextmanager
    def _track(self) -> Iterator[None]:
        recorder = FileAccessRecorder(self._project_directory, self._script_files)
        script_directory = (self._project_directory / self._script_files[0]).parent
        with (
            chdir(self._project_directory),
            _redirect_stdout_descriptor(),
            _isolate_imports(script_directory, recorder),
            recorder.record(),
        ):
            yield
        self.last_inputs = recorder.get_inputs()

    def train_policy(self, players: int) -> Policy:
        with self._track():
            return self._game.train_policy(players)

    def play_batch(self, run: SimulationConfig, games: range) -> BatchResult:
        with self._track():
            return self._game.play_batch(run, games)

    def replay_game(self, deal: GameConfig, words: Words, show_hands: bool) -> Transcript:
        with self._track():
            return self._game.replay_game(deal, words, show_hands)

    def get_observation(
        self, deal: GameConfig, answers: Sequence[int], words: Words
    ) -> tuple[Observation, tuple[int, ...]]:
        with self._track():
            return self._game.get_observation(deal, answers, words)

    def get_advice(self, finding_code: str, evidence: Evidence) -> Advice:
        with self._track():
            return self._game.get_advice(finding_code, evidence)

    def find_passive_cards(self, used: Collection[str], endings: Collection[str]) -> set[str]:
        return self._game.find_passive_cards(used, endings)


@contextmanager
def _redirect_stdout_descriptor() -> Iterator[None]:
    """Send the output of native code and child processes to standard error, away from `--json`."""
    stream = sys.__stdout__
    if stream is None:
        yield
        return
    stream.flush()
    saved_descriptor = os.dup(_STDOUT_DESCRIPTOR)
    try:
        os.dup2(_STDERR_DESCRIPTOR, _STDOUT_DESCRIPTOR)
        yield
    finally:
        stream.flush()
        os.dup2(saved_descriptor, _STDOUT_DESCRIPTOR)
        os.close(saved_descriptor)


class _MissingModuleFinder:
    """The last finder. It records where a failed import looked, as the file may appear later."""

    def __init__(self, recorder: FileAccessRecorder, initial_search_path: list[str]) -> None:
        self._recorder, self._initial_search_path = recorder, initial_search_path

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> None:
        for directory in path or set(sys.path).difference(self._initial_search_path):
            module = Path(directory, name.rpartition(".")[2])
            for file in (module.with_suffix(".py"), module / "__init__.py"):
                self._recorder.add_candidate(file)


@contextmanager
def _isolate_imports(script_directory: Path, recorder: FileAccessRecorder) -> Iterator[None]:
    """Record and unload each user module that the script imports through `sys.path`.

    Left in `sys.modules`, it would be neither read nor recorded by the next call.
    """
    search_path, module_names = sys.path.copy(), set(sys.modules)
    finder_paths, bytecode_setting = set(sys.path_importer_cache), sys.dont_write_bytecode
    sys.path.append(str(script_directory))
    sys.dont_write_bytecode = True
    finder = _MissingModuleFinder(recorder, sys.path.copy())
    sys.meta_path.append(finder)
    try:
        yield
    finally:
        sys.meta_path.remove(finder)
        for name in sys.modules.keys() - module_names:
            file = getattr(sys.modules[name], "__dict__", {}).get("__file__")
            if isinstance(file, str) and is_user_file(file):
                recorder.add_read(Path(file).absolute())
                del sys.modules[name]
        for path in sys.path_importer_cache.keys() - finder_paths:
            del sys.path_importer_cache[path]
        sys.path[:], sys.dont_write_bytecode = search_path, bytecode_setting
