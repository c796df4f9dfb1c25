"""Generates the site from a project."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from markupsafe import Markup

from cardgen.catalog.model import Project
from cardgen.catalog.templates.environment import TemplateRenderer
from cardgen.core.artifacts import ArtifactGroup, collect_files
from cardgen.core.diagnostics import Diagnostic, InputError
from cardgen.core.formatting import format_truncated_list
from cardgen.faces.bundled_fonts import CREDIT
from cardgen.rulebook import Document, compose_project
from cardgen.rulebook.content.examples import ExampleCache
from cardgen.rulebook.model import Link
from cardgen.rulebook.text.scope import UNPUBLISHED
from cardgen.site.assets import (
    FONTS_DIRECTORY,
    add_fallback_fonts,
    build_asset_files,
    build_phrases_script,
    encode_data_script,
    read_custom_files,
)
from cardgen.site.builder.data import create_builder_view
from cardgen.site.builder.print_kit import PrintKit
from cardgen.site.card_images import CardImageCache
from cardgen.site.decks import (
    apply_printed_counts,
    apply_printed_sizes,
    load_valid_decks,
    offer_games_in_use,
    warn_deck_omitted,
)
from cardgen.site.editions import ARTIFACT_GROUP, build_edition_views
from cardgen.site.pages.deck_rules import build_deck_view
from cardgen.site.pages.routes import Page, iter_site_pages
from cardgen.site.pages.search_index import SearchRecord, build_search_context, build_search_index
from cardgen.site.pages.templates import load_site_templates
from cardgen.site.pages.view_builder import build_site_view
from cardgen.site.pages.views import DeckView, GameView, SiteView
from cardgen.site.play.page import (
    add_play_links,
    build_appearance_files,
    build_play_pages,
    filter_playable_decks,
)
from cardgen.site.urls import SiteUrlResolver, to_href


@dataclass(frozen=True)
class SiteDraft:
    """A site whose pages are still to be rendered, so that a preview can show one page first."""

    files: Mapping[str, bytes]
    pages: Mapping[str, Page]
    templates: TemplateRenderer
    diagnostics: tuple[Diagnostic, ...]
    kit: PrintKit

    def render_page(self, url: str) -> bytes:
        return self.pages[url].render(self.templates)


def build_site(project: Project, editions: Sequence[str] = ()) -> ArtifactGroup:
    """The slow part. `add_play` and `add_downloads` must finish it before it is written.

    The site holds all of `project`, so one that is written is made from `select_published`.
    """
    draft = build_site_draft(project, CardImageCache(), editions)
    pages = {url: draft.render_page(url) for url in draft.pages}
    if not project.publish.print_files:
        return ArtifactGroup(
            ARTIFACT_GROUP, collect_files({**pages, **draft.files}.items()), draft.diagnostics
        )
    files = collect_files(chain(draft.kit.iter_files(), {**pages, **draft.files}.items()))
    return ArtifactGroup(ARTIFACT_GROUP, files, (*draft.diagnostics, *draft.kit.diagnostics))


def build_site_draft(
    project: Project, image_cache: CardImageCache, editions: Sequence[str] = ()
) -> SiteDraft:
    decks, diagnostics = load_valid_decks(project)
    project = offer_games_in_use(project, decks)
    sized_project = apply_printed_sizes(project, decks)
    faces = image_cache.lay_out_faces(sized_project)
    urls = SiteUrlResolver(faces)
    counted_project, examples = apply_printed_counts(project, decks), ExampleCache()
    document = compose_project(counted_project, urls, decks, examples)

    def build_deck_views(games: Sequence[GameView]) -> tuple[DeckView, ...]:
        views = []
        for deck in decks:
            try:
                views.append(build_deck_view(project, deck, urls, games, examples))
            except InputError as error:
                diagnostics.extend(warn_deck_omitted(error, deck.id))
        return tuple(views)

    site = build_site_view(counted_project, document, urls, build_deck_views)
    play_ids = {deck.id for deck in site.decks}
    if project.publication:
        play_ids &= project.publication.play_ids
    playable_decks = filter_playable_decks(deck for deck in decks if deck.id in play_ids)
    site = add_play_links(project.language, site, playable_decks)
    builder = create_builder_view(project, site, decks)

    templates = load_site_templates(project)
    files = build_asset_files(templates, project.directory)
    notices = [
        Link(url.removeprefix(FONTS_DIRECTORY), to_href(url))
        for url in files
        if url.startswith(FONTS_DIRECTORY) and url.endswith(".txt")
    ]
    templates.globals.update(site=site, document=document, root=to_href(""))
    views = build_edition_views(editions, project.language.code) if len(editions) > 1 else ()
    templates.globals.update(editions=views)
    footer = templates.render(
        "site/footer.html", font_credit=project.language.translate(CREDIT), notices=notices
    )
    templates.globals.update(footer=Markup(footer))
    index = build_search_index(project.language, site, document)
    diagnostics += _warn_of_unpublished_references(project, index)
    phrases = list(project.language.phrases.values())
    site_text = json.dumps(
        [phrases, index, _list_unindexed_text(site, document), builder.script], ensure_ascii=False
    )
    files = add_fallback_fonts(files, project, site_text)
    files |= {
        "assets/icon.svg": templates.render("site/icon.svg").encode(),
        "assets/search-index.js": encode_data_script("searchIndex", index)
        + encode_data_script("searchContext", build_search_context(site)),
        "assets/phrases.js": build_phrases_script(project.language, files),
        "assets/builder-data.js": encode_data_script("builderData", builder.script),
        **build_appearance_files(project.language, site, playable_decks, document, urls),
        **image_cache.render_images(urls.faces_by_url),
        **read_custom_files(project.directory),
    }
    pages = {page.url: page for page in iter_site_pages(project.language, site, document, builder)}
    pages |= build_play_pages(project, site, playable_decks)
    kit = PrintKit(project, decks, builder.plan, sized_project, faces)
    return SiteDraft(files, pages, templates, (*diagnostics, *faces.diagnostics), kit)


def _warn_of_unpublished_references(
    project: Project, index: Sequence[SearchRecord]
) -> list[Diagnostic]:
    placeholder = project.language.translate(UNPUBLISHED)
    titles = [f"'{entry['title']}'" for entry in index if placeholder in str(entry["text"])]
    if not titles or not project.publication:
        return []
    message = (
        f"the text of {format_truncated_list(list(dict.fromkeys(titles)), 6)} refers to something "
        f"that is not published, so the site shows '{placeholder}' there; give that text a "
        "`cards` or `packs` condition, or publish a deck that has it"
    )
    return [Diagnostic(message, level="warning")]


def _list_unindexed_text(site: SiteView, document: Document) -> list[str]:
    """The text that pages show and the search index lacks."""
    return [
        *(site.name, site.tagline, site.version, document.credits),
        *(game.summary for game in site.games),
        *(deck.summary for deck in site.decks),
        *(f"{pack.difficulty} {pack.best_with}" for pack in site.packs),
        *(kind.name for kind in site.classes),
    ]
