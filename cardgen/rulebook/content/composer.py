"""From a project to a document: one deck's book, or every game and pack for the website."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

from markupsafe import Markup

from cardgen.catalog import create_deck, load_deck
from cardgen.catalog.model import NO_GAME, Chapter, Deck, Project
from cardgen.catalog.templates.environment import TemplateRenderer
from cardgen.core.diagnostics import InputError, raise_on_errors
from cardgen.rulebook.content.directives import DirectiveRenderer
from cardgen.rulebook.content.entries import build_class_sections, build_pack_section
from cardgen.rulebook.content.examples import ExampleCache
from cardgen.rulebook.content.facts import FactBuilder
from cardgen.rulebook.model import (
    CHAPTER,
    TERM,
    ChapterText,
    Definition,
    Document,
    Entry,
    GameRules,
    Target,
    UrlResolver,
)
from cardgen.rulebook.text.chapters import render_chapter_markdown
from cardgen.rulebook.text.expansions import ExpansionLabeller
from cardgen.rulebook.text.markdown_renderer import MarkdownRenderer, RenderContext, TextOrigin
from cardgen.rulebook.text.names import get_sort_key
from cardgen.rulebook.text.scope import DocumentScope

# Every book has these lists. Those that no chapter includes go into a generated first chapter.
REQUIRED_LISTS = ("components", "setup", "house-rules")
REQUIRED_CHAPTER_ID = "_deck"  # no file can have this id


def compose_deck(project: Project, deck: Deck, urls: UrlResolver) -> Document:
    return _Composer([DocumentScope(project, deck, urls)]).compose_document()


def compose_rules(
    project: Project, deck: Deck, urls: UrlResolver, examples: ExampleCache
) -> tuple[GameRules, tuple[Entry, ...]]:
    """Only a deck's chapters, and the entries of the cards that it adjusts."""
    return _Composer([DocumentScope(project, deck, urls)], examples).compose_rules()


def compose_project(
    project: Project,
    urls: UrlResolver,
    ready_decks: Sequence[Deck] = (),
    examples: ExampleCache | None = None,
) -> Document:
    """Content that the first of `ready_decks` lacks is labelled as an expansion."""
    games = [game.id for game in project.games.values() if game.is_listed] or [NO_GAME]
    scopes = []
    for game in games:
        deck = _build_all_packs_deck(project, game)
        if counts := sorted(
            {n for ready_deck in ready_decks if ready_deck.game == game for n in ready_deck.players}
        ):
            deck = replace(deck, players=tuple(counts))
        base_deck = next(
            (ready_deck for ready_deck in ready_decks if ready_deck.game == game),
            ready_decks[0] if ready_decks else None,
        )
        expansions = (
            ExpansionLabeller(deck, (pack.id for pack in base_deck.packs)) if base_deck else None
        )
        scopes.append(DocumentScope(project, deck, urls, all_packs=True, expansions=expansions))
    return _Composer(scopes, examples).compose_document()


def load_rulebook_templates(project: Project) -> TemplateRenderer:
    return TemplateRenderer(project.directory, project.language)


def _build_all_packs_deck(project: Project, game: str) -> Deck:
    packs = [pack for pack in project.packs.values() if not pack.games or game in pack.games]
    name = project.games[game].name if game in project.games else project.name
    game_definition = project.get_game(game)
    if game_definition.ruleset.reads_fields and (first_deck := _find_first_deck(project, game)):
        return first_deck  # only a deck has the rule values that a scripted game's chapters print
    players = tuple(game_definition.ruleset.players)
    try:
        ids = [pack.id for pack in packs]
        return create_deck(project, ids, id=game, name=name, game=game, players=players)
    except InputError:  # packs that could never be dealt together still have rules
        return Deck(
            id=game,
            name=name,
            game=game,
            packs=tuple(packs),
            colours=tuple(dict.fromkeys(colour for pack in packs for colour in pack.colours)),
            players=players,
            ruleset=game_definition.ruleset,
            rules=game_definition.rules,
            cards=tuple(card for pack in packs for card in pack.cards),
        )


def _find_first_deck(project: Project, game: str) -> Deck | None:
    for name in sorted(project.deck_files, key=lambda name: name != project.default_deck):
        with suppress(InputError):
            if (deck := load_deck(project, name)).game == game:
                return deck
    return None


def _is_after_quick_start(chapter: ChapterText) -> bool:
    return chapter.part != "start"


class _Composer:
    def __init__(
        self, scopes: Sequence[DocumentScope], examples: ExampleCache | None = None
    ) -> None:
        self._examples = {} if examples is None else examples
        self._scopes = scopes
        self._project = scopes[0].project
        self._templates = load_rulebook_templates(self._project)
        self._context = RenderContext()

    def _render_all_sources(self) -> list[list[tuple[Chapter, str]]]:
        """Jinja runs first: a chapter that renders empty is omitted, and nothing links to it."""
        sources = [self._render_chapter_sources(scope) for scope in self._scopes]
        titles = {
            Target(CHAPTER, chapter.id, scope.deck.game): chapter.title
            for scope, chapters in zip(self._scopes, sources, strict=True)
            for chapter, _ in chapters
        }
        for scope in self._scopes:
            scope.chapter_titles = titles
        return sources

    def compose_rules(self) -> tuple[GameRules, tuple[Entry, ...]]:
        (scope,), (sources,) = self._scopes, self._render_all_sources()
        facts = cache(partial(FactBuilder, scope))
        rules = self._compose_game(scope, facts, sources)
        ids = {card.id for card in scope.cards if card.adjusted}
        sections = (
            build_class_sections(MarkdownRenderer(scope, self._context), facts()) if ids else ()
        )
        raise_on_errors(self._context.diagnostics)
        entries = (entry for section in sections for entry in section.entries)
        return rules, tuple(entry for entry in entries if ids.intersection(entry.card_ids))

    def compose_document(self) -> Document:
        context, scope, sources = self._context, self._scopes[0], self._render_all_sources()
        facts = [cache(partial(FactBuilder, game_scope)) for game_scope in self._scopes]
        prose = MarkdownRenderer(scope, context)
        packs = tuple(build_pack_section(prose, pack) for pack in scope.packs)
        games = tuple(map(self._compose_game, self._scopes, facts, sources, strict=False))
        classes = build_class_sections(prose, facts[0]())
        glossary = self._compose_glossary(prose)
        credits = prose.render_html(self._project.credits, TextOrigin(scope.game_file_location))
        raise_on_errors(context.diagnostics)
        return Document(
            games=games,
            packs=packs,
            classes=classes,
            entries={
                id: entry
                for section in classes
                for entry in section.entries
                for id in (entry.id, *entry.card_ids)
            },
            glossary=glossary,
            rulings=tuple(context.rulings.values()),
            mentions=tuple(context.mentions),
            credits=credits,
        )

    def _render_chapter_sources(self, scope: DocumentScope) -> list[tuple[Chapter, str]]:
        sources = []
        for chapter in self._project.chapters:
            when = replace(chapter.when, rules={}) if scope.all_packs else chapter.when
            try:
                if when.matches_deck(scope.deck):
                    sources.append(self._render_source(scope, chapter))
            except InputError as error:
                self._context.diagnostics += error.diagnostics
        return [(chapter, source) for chapter, source in sources if source.strip()]

    def _render_source(self, scope: DocumentScope, chapter: Chapter) -> tuple[Chapter, str]:
        source = render_chapter_markdown(scope, self._templates, chapter)
        if not scope.expansions:
            return chapter, source

        def render_for_deck(deck: Deck) -> str:
            with suppress(InputError):  # this combination of packs may not occur in any deck
                if replace(chapter.when, rules={}).matches_deck(deck):
                    return render_chapter_markdown(scope, self._templates, chapter, deck)
            return ""

        source, packs = scope.expansions.add_labels(source, render_for_deck)
        if packs and not (chapter.when.packs or chapter.when.cards):
            chapter = replace(chapter, when=replace(chapter.when, packs=packs))
        return chapter, source

    def _compose_game(
        self,
        scope: DocumentScope,
        facts: Callable[[], FactBuilder],
        sources: list[tuple[Chapter, str]],
    ) -> GameRules:
        prose = MarkdownRenderer(scope, self._context)
        directives = DirectiveRenderer(prose, facts, self._templates, self._examples)
        game_id = scope.deck.game
        chapters = []
        for chapter, source in sources:
            target = Target(CHAPTER, chapter.id, game_id)
            condition = scope.describe_condition(replace(chapter.when, games=()))
            origin = TextOrigin(chapter.location, target, condition)
            html, headings = prose.render_with_headings(source, origin, directives.render_directive)
            chapters.append(
                ChapterText(
                    id=chapter.id,
                    title=chapter.title,
                    part=chapter.part,
                    href=scope.urls.get_link_url(target),
                    html=html,
                    headings=headings,
                    condition=condition,
                    also=chapter.also,
                )
            )
        game = self._project.games.get(game_id)
        return GameRules(
            id=game_id,
            name=game.name if game else self._project.name,
            summary=game.summary if game else "",
            chapters=tuple(
                sorted(
                    (*self._compose_required_chapter(scope, directives), *chapters),
                    key=_is_after_quick_start,
                )
            ),
        )

    def _compose_required_chapter(
        self, scope: DocumentScope, directives: DirectiveRenderer
    ) -> list[ChapterText]:
        missing = (
            []
            if scope.all_packs
            else [name for name in REQUIRED_LISTS if name not in directives.rendered_ids]
        )
        origin = TextOrigin(scope.game_file_location)
        html = Markup().join(directives.render_directive("list", name, origin) for name in missing)
        if not html:
            return []
        href = scope.urls.get_link_url(Target(CHAPTER, REQUIRED_CHAPTER_ID, scope.deck.game))
        title = scope.translate("This deck")
        return [
            ChapterText(
                id=REQUIRED_CHAPTER_ID, title=title, part="play", href=href, html=html, headings=()
            )
        ]

    def _compose_glossary(self, prose: MarkdownRenderer) -> tuple[Definition, ...]:
        scope = prose.scope
        definitions = []
        for term in sorted(scope.terms, key=lambda term: get_sort_key(scope.language, term.name)):
            condition = scope.describe_condition(term.when)
            html = prose.render_html(
                term.text, TextOrigin(term.location, Target(TERM, term.id), condition)
            )
            href = scope.get_link(TERM, term.id).href
            definitions.append(
                Definition(
                    id=term.id,
                    name=term.name,
                    href=href,
                    html=html,
                    condition=condition,
                    also=term.also,
                    games=term.when.games,
                )
            )
        return tuple(definitions)
