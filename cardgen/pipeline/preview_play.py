"""Under `serve`, the locally installed engine runs the games of the play page."""

import json
from dataclasses import dataclass
from threading import Lock

from cardgen.catalog import Project
from cardgen.playtest.script_runner import prepare_game
from cardgen.site.decks import load_valid_decks
from cardgen.site.play.bundles import build_full_bundle
from cardgen.site.play.page import filter_playable_decks, list_playable_counts
from cardgen_engine.kernel.ruleset import ScriptLoadError
from cardgen_engine.play_session import PlayHost


class PlayRequestError(Exception):
    """Its message is shown on the page."""


@dataclass(frozen=True)
class _LoadedGame:
    host: PlayHost
    player_counts: tuple[int, ...]


class GameService:
    """A game script is executed only when the page starts that game."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._loaded_games: dict[str, _LoadedGame] = {}
        self._lock = Lock()

    def handle_request(self, request: bytes) -> bytes:
        try:
            payload = json.loads(request)
            deck, players, seed, seat = (payload[k] for k in ("deck", "players", "seed", "seat"))
            actions = list(payload["choices"])
        except ValueError, KeyError, TypeError, RecursionError:
            raise PlayRequestError("this is not a request from the play page") from None
        with self._lock:
            loaded = self._load_game(str(deck))
            are_integers = all(type(value) is int for value in (players, seed, seat, *actions))
            if not (are_integers and players in loaded.player_counts and 1 <= seat <= players):
                raise PlayRequestError("this deck has no such table or seat")
            return loaded.host.handle_request(players, seed, seat, actions).encode()

    def _load_game(self, id: str) -> _LoadedGame:
        if id not in self._loaded_games:
            decks = filter_playable_decks(
                deck for deck in load_valid_decks(self._project)[0] if deck.id == id
            )
            if not decks:
                raise PlayRequestError(f"there is no deck '{id}' to play")
            bundle = build_full_bundle(self._project, decks[0])
            try:
                game = prepare_game(decks[0].ruleset, bundle.deck)
            except ScriptLoadError as error:
                raise PlayRequestError(f"{error.location}: {error.message}") from None
            self._loaded_games[id] = _LoadedGame(
                PlayHost(bundle, can_train=True, game=game), list_playable_counts(decks[0])
            )
        return self._loaded_games[id]
