"""Choose what a site publishes, from `publish` in game.yaml and the decks given to the command."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardgen.catalog import create_deck, defaults, list_deck_names, load_deck
from cardgen.catalog.files.discovery import YAML_EXTENSIONS
from cardgen.catalog.model import NO_GAME, Deck, Project, Publication
from cardgen.catalog.narrowing import narrow_language, narrow_project
from cardgen.core.formatting import format_count, format_truncated_list
from cardgen.site.decks import load_valid_decks


def get_published_ids(project: Project) -> tuple[str, ...]:
    """The decks that are published when the command names none."""
    return project.publish.decks or (project.default_deck,)


def select_published(
    project: Project, requested: Sequence[Deck] = (), allow_play: bool = True
) -> Project:
    """Return the model that a site is made from. `requested` may be in any edition."""
    settings = project.publish
    requested = [_load_in_edition(project, deck) for deck in requested]
    external = [deck for deck in requested if not _is_project_deck(project, deck)]
    if settings.decks or not requested:
        ids = list(get_published_ids(project))
        external = external if settings.all_decks else []
    else:
        ids = [deck.id for deck in requested if _is_project_deck(project, deck)]
    if external and not project.deck_files and len(project.packs) == 1:
        ids = [defaults.IMPLICIT_DECK_ID]  # a spreadsheet with no project keeps that deck's URLs
        listed_external = []
    else:
        listed_external = [deck for deck in external if deck.id not in ids]

    loaded, _ = load_valid_decks(project)
    selected = [deck for deck in loaded if deck.id in ids] + listed_external
    if not selected:
        load_deck(project, ids[0])  # raises that deck's errors
    excluded = [deck for deck in loaded if deck.id not in ids]
    narrowed, decks = narrow_project(project, [*selected, *external], excluded)
    playable = [
        deck
        for deck in selected
        if allow_play
        and (not deck.ruleset.reads_fields if settings.play is None else settings.play)
    ]
    publication = Publication(
        complete=project,
        deck_ids=(*ids, *(deck.id for deck in listed_external)),
        decks={deck.id: deck for deck in decks[: len(selected)]},
        downloads={(deck.id, deck.location): deck for deck in decks},
        play_ids=frozenset(deck.id for deck in playable),
    )
    return replace(
        narrowed,
        publication=publication,
        language=narrow_language(project, narrowed, {deck.game for deck in playable}),
        default_deck=selected[0].id,
        deck_files={id: file for id, file in project.deck_files.items() if id in ids},
    )


def describe_publication(published: Project, requested: Sequence[Deck] = ()) -> tuple[str, ...]:
    """One line for what is published and, if anything is left out, one for that."""
    assert published.publication
    ids = list(published.publication.decks)
    lines = [
        f"Published: {'decks' if ids[1:] else 'deck'} {format_truncated_list(ids, 4)}, "
        f"with {format_count(len(published.cards), 'card design')}."
    ]
    if omissions := list(_find_omissions(published, requested)):
        line = f"Left out: {'; '.join(subject for subject, _ in omissions)}."
        if keys := [key for _, key in omissions if key]:
            line += f" To add, set in card_data/game.yaml: publish: {{{', '.join(keys)}}}"
        lines.append(line)
    return tuple(lines)


def _find_omissions(published: Project, requested: Sequence[Deck]) -> Iterator[tuple[str, str]]:
    """Each thing that is left out, with the `publish` key that adds it, if one does."""
    publication, complete, settings = published.publication, published.complete, published.publish
    assert publication
    deck_ids = [id for id in list_deck_names(complete) if id not in publication.deck_ids]
    if deck_ids and complete.deck_files:
        yield (
            f"{'decks' if deck_ids[1:] else 'deck'} {format_truncated_list(deck_ids, 4)}",
            "decks: all",
        )
    for deck in requested:
        if (deck.id, deck.location) not in publication.downloads and deck.id not in deck_ids:
            yield f"'{deck.id}', which is not in card_data/decks", "" if deck_ids else "decks: all"
    if card_count := len(complete.cards) - len(published.cards):
        pack_ids = [id for id in complete.packs if id not in published.packs]
        packs = (
            f" ({'packs' if pack_ids[1:] else 'pack'} {format_truncated_list(pack_ids, 4)})"
            * bool(pack_ids)
        )
        yield f"{format_count(card_count, 'card design')} that no published deck has{packs}", ""
    games = [deck for deck in publication.decks.values() if deck.game != NO_GAME]
    if settings.play is False and games:
        yield "the play page", "play: true"
    elif settings.play is None and any(deck.ruleset.reads_fields for deck in games):
        yield "the play page of your game, which would publish its script", "play: true"
    if not settings.print_files:
        yield "the card PDFs and the builder's print kit", "print_files: true"


def _is_project_deck(project: Project, deck: Deck) -> bool:
    return deck.location is None or deck.location.file == project.deck_files.get(deck.id)


def _load_in_edition(project: Project, deck: Deck) -> Deck:
    edition = project.language.code if project.source else ""
    if deck.edition == edition:
        return deck
    if deck.location is None or deck.location.file.suffix.lower() in YAML_EXTENSIONS:
        return load_deck(project, deck.location.file if deck.location else deck.id)
    (pack_id,) = (pack.id for pack in deck.packs)  # a spreadsheet given in place of a deck
    name = project.packs[pack_id].name
    translated = create_deck(project, [pack_id], id=deck.id, name=name, game=NO_GAME)
    return replace(translated, location=deck.location, edition=edition)
