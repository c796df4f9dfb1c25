"""Adds the runtime and game bundles to a site, or explains why a browser cannot run a game script.

Nothing here executes a script.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any

from cardgen.catalog import Deck, Project, build_deck_spec
from cardgen.core.artifacts import ArtifactGroup, collect_files
from cardgen.core.diagnostics import Diagnostic, Severity, SourceLocation
from cardgen.core.formatting import format_list
from cardgen.faces.field_visibility import collect_visible_fields
from cardgen.playtest.display_names import build_display_names
from cardgen.playtest.policies import read_policies
from cardgen.playtest.status import get_playtest_directory, get_playtest_status
from cardgen.rulebook.text.direction import isolate_card_names
from cardgen.site.decks import load_valid_decks
from cardgen.site.play.page import PLAY_PAGE, get_appearance_url
from cardgen.site.play.runtime import build_runtime_files
from cardgen.site.play.script_sources import explain_unplayable_script, strip_sources
from cardgen_engine.kernel.spec import CardText
from cardgen_engine.kernel.tracked_mapping import ALL_NAMES, normalise_name
from cardgen_engine.play_session import GameBundle


def add_play_files(
    project: Project,
    site: ArtifactGroup,
    built: Iterable[tuple[Deck, Path]],
    runtime: Path | None = None,
    is_root: bool = True,
) -> ArtifactGroup:
    """If a deck has two directories in `built`, the last one is used.

    All editions share one playtest.
    """
    if PLAY_PAGE not in site.files:
        return site
    directories = {deck.id: get_playtest_directory(directory, deck) for deck, directory in built}
    files, diagnostics = build_runtime_files(runtime, is_root), []
    for deck in (
        deck for deck in load_valid_decks(project)[0] if get_appearance_url(deck.id) in site.files
    ):
        builder = _BundleBuilder(project, deck, directories.get(deck.id))
        if bundle := builder.build_bundle():
            files[f"play/boxes/{deck.id}.json"] = bundle.to_json().encode()
        diagnostics += builder.diagnostics * is_root
    all_files = collect_files(chain(site.files.items(), files.items()))
    return ArtifactGroup(site.group, all_files, (*site.diagnostics, *dict.fromkeys(diagnostics)))


def build_full_bundle(project: Project, deck: Deck) -> GameBundle:
    """Includes private fields, so it is for local use only."""
    display_names = isolate_card_names(build_display_names(project, deck))
    return GameBundle(build_deck_spec(deck.untranslated), display_names, deck.ruleset.sources)


class _BundleBuilder:
    def __init__(self, project: Project, deck: Deck, directory: Path | None) -> None:
        self._project, self._deck, self._playtest_directory = project, deck, directory
        self._playtest = (
            get_playtest_status(directory, deck.untranslated).document if directory else None
        )
        self.diagnostics: list[Diagnostic] = []

    def build_bundle(self) -> GameBundle | None:
        bundle, deck = build_full_bundle(self._project, self._deck), self._deck
        if not bundle.sources:
            return bundle
        sources = strip_sources(bundle.sources)
        if reason := explain_unplayable_script(deck, sources, self._playtest):
            self._add_diagnostic(
                f"deck '{deck.id}' cannot be played on the site, as {reason}", "warning"
            )
            return None
        private = self._find_private_fields()
        hidden = {name for names in private.values() for name in names}
        read = self._find_fields_read(hidden)
        if read is None:
            self._add_diagnostic(
                f"deck '{deck.id}' cannot be played on the site yet, as only a playtest can tell "
                f"whether its game reads {_format_quoted_names(hidden)}, which its cards do not "
                f"show; run `cardgen build {deck.id}`",
                "warning",
            )
            return None
        fields_clause = (
            f", and what it reads that cards do not show: {_format_quoted_names(read)}"
            if read
            else ""
        )
        self._add_diagnostic(
            f"the play page publishes this file{fields_clause}; `publish.play` turns that off"
        )
        if not self._playtest and not deck.ruleset.has_default_bot():
            self._add_diagnostic(
                f"the site's bots play deck '{deck.id}' at random until `cardgen build {deck.id}` "
                "has taught them"
            )
        texts = tuple(self._iter_published_texts(bundle, private, read))
        policies = (
            read_policies(self._playtest_directory)
            if self._playtest_directory and self._playtest
            else {}
        )
        return replace(
            bundle, deck=replace(bundle.deck, texts=texts), sources=sources, policies=policies
        )

    def _find_private_fields(self) -> dict[str, set[str]]:
        """The names of the non-empty fields that each card does not show, by card id."""
        cards = [card for card in self._deck.untranslated.cards if card.is_simulated]
        visible = collect_visible_fields(self._project.source or self._project, cards)
        return {
            card.id: {name for name, value in card.script_fields.items() if value}
            - {shown.field for shown in visible[card.id]}
            for card in cards
        }

    def _find_fields_read(self, names: set[str]) -> set[str] | None:
        """Those of `names` that the game may read. None if only a playtest can determine that."""
        read = self._deck.ruleset.find_referenced_fields()
        if ALL_NAMES in read:
            if self._playtest:
                read = read - {ALL_NAMES} | {*self._playtest.get("fields_read", ())}
            elif any(normalise_name(name) not in read for name in names):
                return None
        return {name for name in names if ALL_NAMES in read or normalise_name(name) in read}

    def _iter_published_texts(
        self, bundle: GameBundle, private: Mapping[str, set[str]], read: set[str]
    ) -> Iterator[CardText]:
        def omit_keys(values: Mapping[str, Any], names: set[str]) -> dict[str, Any]:
            return {name: value for name, value in values.items() if name not in names}

        withheld = {name for names in private.values() for name in names} - read
        for card, text in zip(bundle.deck.cards, bundle.deck.texts, strict=True):
            fields = omit_keys(text.fields, private[card.id] - read)
            yield CardText(text.name, fields, omit_keys(text.blanks, withheld))

    def _add_diagnostic(self, message: str, level: Severity = "note") -> None:
        file = self._project.games[self._deck.game].file
        self.diagnostics.append(
            Diagnostic(message, SourceLocation(file) if file else None, level=level)
        )


def _format_quoted_names(names: Iterable[str]) -> str:
    return format_list(f"'{name}'" for name in sorted(names))
