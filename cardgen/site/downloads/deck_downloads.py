"""The files in one deck's output directory that the site may offer, and the notices about missing
ones.
"""

import shutil
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import Any, BinaryIO

from cardgen.catalog.formats.printer import format_paper_name
from cardgen.catalog.model import Deck, Project
from cardgen.core import limits
from cardgen.core.artifacts import list_owned_files
from cardgen.core.diagnostics import Diagnostic, InputError, Severity, SourceLocation
from cardgen.faces.sizes import get_piece_noun
from cardgen.playtest.families import get_family_id, get_family_name, list_families
from cardgen.playtest.status import get_playtest_directory, get_playtest_status
from cardgen.report.playtest_page import PLAYTEST_HTML_NAME, add_back_link
from cardgen.rulebook import RulebookOptions, build_rulebook, compute_book_fingerprint
from cardgen.rulebook.printing.book import arrange_book
from cardgen.sheets.current_print import CurrentPrint, Reimposition, load_current_print
from cardgen.sheets.manifest.records import MANIFEST_NAME, read_manifest
from cardgen.site.builder.print_plan import HOME_PAPERS, format_card_size
from cardgen.site.decks import describe_deck
from cardgen.site.urls import DOWNLOADS_DIRECTORY, DOWNLOADS_PAGE
from cardgen_engine.kernel.language import Phrases, mark_phrase

_LAYOUT_DESCRIPTIONS: Phrases[str] = {
    "long": "two-sided, flip on the long edge",
    "short": "two-sided, flip on the short edge",
    "fronts": "fronts only, for sleeves",
    "gutterfold": "to fold and glue",
    "single": "a page for each side",
}
_NO_CARDS = mark_phrase("The card sheets for this version of the deck must still be made.")
_NO_RULEBOOK = mark_phrase("The rulebook for this version of the deck must still be made.")
_MAX_SIZES_NAMED = 4
_CODES_QUOTING_SCRIPT = {"crash", "stalls"}  # such a finding shows a line, with its comment


@dataclass(frozen=True)
class Download:
    name: str
    icon: str
    detail: str
    address: str
    write: Callable[[BinaryIO], None]
    size: int | None  # in bytes; None until the file is generated


@dataclass
class DeckDownloadsView:
    id: str
    name: str
    summary: str
    facts: list[str]
    playtest: Mapping[str, Any] | None = None  # playtest.json
    files: list[Download] = field(default_factory=list)
    # Notices that tell the visitor what is missing.
    withheld: list[str] = field(default_factory=list)
    failed: bool = False
    rules: str = ""  # the URL of its rules, if the site has them
    play: str = ""  # the URL of its game against bots
    builder: str = ""  # the URL that opens it in the deck builder, if the builder has the deck


def create_empty_view(project: Project, deck: Deck) -> DeckDownloadsView:
    return DeckDownloadsView(deck.id, deck.name, deck.summary, describe_deck(project, deck))


class DeckDownloads:
    def __init__(self, project: Project, deck: Deck, directory: Path) -> None:
        self.project, self.deck, self.directory = project.complete, deck, directory
        self._published = project
        self.translate = project.language.translate
        self.diagnostics: list[Diagnostic] = []
        self.view = create_empty_view(project, deck)
        self.report_directory = get_playtest_directory(directory, deck)

        status = get_playtest_status(self.report_directory, deck.untranslated)
        self.view.failed = status.state == "failed"
        if self.view.failed:
            self._add_visitor_notice(
                self.translate("This deck failed its playtest, so its print files are not offered.")
            )
            self._add_diagnostic(
                "the site offers no print files for it, since it failed its playtest"
            )
        else:
            self._add_print_files(is_playtested=bool(status.document))
        if status.document:
            self._add_playtest(status.document)
        elif status.state != "not-needed" and self.view.files:
            self._add_visitor_notice(
                self.translate("This version of the deck has not been playtested.")
            )

    def _add_print_files(self, is_playtested: bool) -> None:
        has_cards = self._read_tracked_file("cards", "cards.pdf", 1)
        book = self._read_tracked_file("rulebook", "rulebook.html")
        if not (has_cards or book or is_playtested):
            return
        if self.project.publish.print_files:
            self._offer_cards(bool(has_cards))
        if not book:
            self._report_missing(_NO_RULEBOOK, "it has no rulebook for the site to offer", "note")
        elif compute_book_fingerprint(self.project, self.deck).encode() in book:
            self._add_rulebook()
        else:
            reason = "the rulebook is older than the rules, so the site leaves it out"
            self._report_missing(_NO_RULEBOOK, reason)

    def _offer_cards(self, has_cards: bool) -> None:
        if not has_cards:
            self._report_missing(_NO_CARDS, "it has no cards.pdf for the site to offer", "note")
        elif printed := load_current_print(self.project, self.deck, self.directory):
            self._add_cards(printed)
        else:
            reason = "cards.pdf is not the whole deck as it is now, so the site leaves it out"
            self._report_missing(_NO_CARDS, reason)

    def _add_cards(self, printed: CurrentPrint) -> None:
        manifest = printed.manifest
        paper = "" if manifest.layout == "single" else manifest.paper
        name, detail = self._describe_card_sheets(printed, paper, manifest.layout, manifest.sheets)
        if any(manifest.back_offset):  # it suits only the author's printer
            draw, url = Reimposition(printed, paper).draw, self._get_url("cards.pdf")
            self.view.files.append(Download(name, "cards", detail, url, draw, None))
        else:
            self._add_download("cards", "cards.pdf", name, "cards", detail)
        for other in (other for other in HOME_PAPERS if other != paper):
            self._add_cards_on_paper(other, printed)

    def _add_cards_on_paper(self, paper: str, printed: CurrentPrint) -> None:
        max_bytes, paper_title = limits.MAX_SITE_PRINT_BYTES, format_paper_name(paper)
        if self._get_path("cards", "cards.pdf").stat().st_size > max_bytes:
            self._add_visitor_notice(
                self.translate(
                    "The cards are too large a file to offer on {paper} too.", paper=paper_title
                )
            )
            reason = f"cards.pdf is over {max_bytes // 1_000_000} MB"
            self._add_diagnostic(f"{reason}, so the site has no second copy on {paper_title}")
            return
        try:
            sheets = Reimposition(printed, paper)
        except InputError:
            self._add_visitor_notice(
                self.translate("These cards do not fit on {paper}.", paper=paper_title)
            )
            self._add_diagnostic(
                f"{paper_title} has no room for its cards, so the site offers none on it"
            )
            return
        count = sheets.pages[-1].sheet
        name, detail = self._describe_card_sheets(printed, paper, sheets.options.layout, count)
        url = self._get_url(f"cards-{paper}.pdf")
        self.view.files.append(Download(name, "cards", detail, url, sheets.draw, None))

    def _describe_card_sheets(
        self, printed: CurrentPrint, paper: str, layout: str, sheets: int
    ) -> tuple[str, str]:
        """The download's name and detail. `paper` is empty if each page is the size of its card."""
        language, manifest, faces = self.project.language, printed.manifest, printed.faces
        unique_sizes = dict.fromkeys(face.size for face in faces.fronts.values())
        sizes = sorted(unique_sizes, key=lambda size: get_piece_noun(size, faces.size) != "card")
        size_names = [format_card_size(language, size) for size in sizes[:_MAX_SIZES_NAMED]]
        if others := len(sizes) - len(size_names):
            size_names.append(self.translate("{count:other size}", count=others))
        if paper:
            name = self.translate("Cards on {paper}", paper=format_paper_name(paper))
            count = self.translate(
                "{count:{paper} sheet}", count=sheets, paper=format_paper_name(paper)
            )
        else:
            name, count = self.translate("Cards"), self.translate("{count:sheet}", count=sheets)
        layout_text = self.translate(
            _LAYOUT_DESCRIPTIONS[manifest.flip if layout == "duplex" else layout]
        )
        ink = [self.translate("low ink")] * manifest.low_ink
        return name, language.join_items(
            ["PDF", language.format_list(size_names), count, layout_text, *ink]
        )

    def _add_rulebook(self) -> None:
        translate, narrowed_files = self.translate, self._make_narrowed_rulebook()

        def add_download(file: str, name: str, icon: str, detail: str) -> bool:
            if narrowed_files is None:
                return self._add_download("rulebook", file, name, icon, detail)
            if content := narrowed_files.get(file):
                url, write = self._get_url(file), partial(_write_content, content)
                self.view.files.append(Download(name, icon, detail, url, write, len(content)))
            return bool(content)

        if not add_download("rulebook.pdf", translate("Rulebook"), "book-open-variant", "PDF"):
            self._report_missing(_NO_RULEBOOK, "it has no rulebook.pdf for the site to offer")
        add_download(
            "rulebook.html", translate("Rulebook for screens"), "cellphone", translate("Web page")
        )
        add_download("reference.pdf", translate("Reference cards"), "cards", "PDF")

    def _make_narrowed_rulebook(self) -> Mapping[str, bytes] | None:
        """The rulebook's files without unpublished material; None if the author's have none."""
        published, options = self._published, RulebookOptions()
        if not published.publication or _is_unchanged_by_narrowing(published):
            return None
        with suppress(InputError):  # with no manifest, the default paper is used
            manifest, _ = read_manifest(self.directory / MANIFEST_NAME)
            options = RulebookOptions(manifest.paper, low_ink=manifest.low_ink)
        deck = published.publication.downloads[self.deck.id, self.deck.location]
        original = arrange_book(self.project, self.deck, options.page)
        if arrange_book(published, deck, options.page) == original:
            return None
        return build_rulebook(published, deck, options).files

    def _add_playtest(self, document: Mapping[str, Any]) -> None:
        # Its statistics are still valid.
        without_text = {**document, "headline": "", "findings": []}
        codes = {finding["code"] for finding in (*document["findings"], *document.get("notes", ()))}
        if self.deck.ruleset.reads_fields and codes & _CODES_QUOTING_SCRIPT:
            self.view.playtest = without_text
            self._add_diagnostic(
                "the playtest report quotes the script, so the site leaves it out", "note"
            )
            return
        page = self._read_tracked_file("playtest", PLAYTEST_HTML_NAME).decode(errors="replace")
        name = (self.project.source or self.project).name
        if (
            _has_current_names(document, self.deck.untranslated)
            and document.get("project", name) == name
        ):
            self.view.playtest = document
            if page:
                self._add_report(page)
            return
        self.view.playtest = without_text
        self._report_missing(
            mark_phrase("The playtest report for this version of the deck must still be made."),
            "the playtest report has names that have changed since, so the site leaves it out",
        )

    def _add_report(self, page: str) -> None:
        back_url = f"../../{DOWNLOADS_PAGE}#{self.deck.id}"
        content = add_back_link(page, back_url, self.project.name).encode()
        name, kind = self.translate("Playtest report"), self.translate("Web page")
        url, write = self._get_url(PLAYTEST_HTML_NAME), partial(_write_content, content)
        self.view.files.append(Download(name, "chart-bar", kind, url, write, len(content)))

    def _get_path(self, group: str, name: str) -> Path:
        return (self.report_directory if group == "playtest" else self.directory) / name

    def _get_url(self, file: str) -> str:
        return f"{DOWNLOADS_DIRECTORY}{self.deck.id}/{file}"

    def _read_tracked_file(self, group: str, name: str, max_bytes: int = -1) -> bytes:
        """Empty unless cardgen wrote the file: an untracked file of that name is
        never published.
        """
        file = self._get_path(group, name)
        try:
            if file not in list_owned_files(file.parent, group):
                return b""
            with file.open("rb") as stream:
                return stream.read(max_bytes)
        except OSError as error:
            self._add_diagnostic(
                f"the site leaves out {name}, which cannot be read ({error.strerror})"
            )
            return b""

    def _add_download(self, group: str, file: str, name: str, icon: str, detail: str) -> bool:
        if not self._read_tracked_file(group, file, 1):
            return False
        path = self._get_path(group, file)
        copy, size = partial(_copy_file, path), path.stat().st_size
        self.view.files.append(Download(name, icon, detail, self._get_url(file), copy, size))
        return True

    def _report_missing(self, notice: str, reason: str, level: Severity = "warning") -> None:
        self._add_visitor_notice(self.translate(notice))
        build = self.deck.id + f" --language {self.deck.edition}" * bool(self.deck.edition)
        self._add_diagnostic(f"{reason}; run `cardgen build {build}`", level)

    def _add_visitor_notice(self, reason: str) -> None:
        self.view.withheld.append(reason)

    def _add_diagnostic(self, message: str, level: Severity = "warning") -> None:
        self.diagnostics.append(
            Diagnostic(message, SourceLocation(self.directory), f"deck '{self.deck.id}'", level)
        )


def _is_unchanged_by_narrowing(published: Project) -> bool:
    parts = attrgetter("cards", "packs", "classes", "chapters", "glossary", "games")
    return parts(published) == parts(published.complete)


def _has_current_names(playtest: Mapping[str, Any], deck: Deck) -> bool:
    """Renaming changes no game, so the playtest stays valid, but its report does not."""
    names = {(get_family_id(cards), get_family_name(cards)) for cards in list_families(deck)}
    ranked = {(card["id"], card["name"]) for card in playtest.get("ranking", ())}
    return playtest.get("name") == deck.name and ranked <= names


def _write_content(content: bytes, file: BinaryIO) -> None:
    file.write(content)


def _copy_file(path: Path, destination: BinaryIO) -> None:
    with path.open("rb") as original:
        shutil.copyfileobj(original, destination)
