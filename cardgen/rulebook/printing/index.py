"""The book's index: cards, terms, classes, packs and headings, with where each is explained."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, groupby
from math import ceil

from cardgen.catalog.defaults import NO_CLASS
from cardgen.rulebook.model import Document, Link
from cardgen.rulebook.options import PageSize
from cardgen.rulebook.text.names import get_index_letter, get_sort_key
from cardgen_engine.kernel.language import Language, Phrases

COLUMN_COUNT = 3

_DISAMBIGUATIONS: Phrases[str] = {
    "term": "{name} (term)",
    "class": "{name} (class)",
    "pack": "{name} (pack)",
}


@dataclass(frozen=True)
class IndexLine:
    name: str
    href: str  # the main reference
    before: str = ""  # the passage of the opening chapters that covers it most
    starts_letter: bool = False


def build_index(
    language: Language, document: Document, entries: list[Link]
) -> tuple[IndexLine, ...]:
    """A line cites at most two pages, from parts that never share a page."""
    chapters = [
        chapter for chapter in document.games[0].chapters if chapter.part in ("play", "extra")
    ]
    opening_ids = {chapter.id for chapter in chapters if chapter.part == "play"}
    topics = {
        title.casefold(): (title, href, chapter.id in opening_ids)
        for chapter in reversed(chapters)
        for title, href in (
            *(
                (re.sub(r"^\d+[.)]\s+", "", heading.title), f"#{heading.anchor}")
                for heading in reversed(chapter.headings)
            ),
            (chapter.title, chapter.href),
        )
    }
    lines: dict[str, list[IndexLine]] = {}
    for name, href, kind in _iter_index_subjects(language, document, entries):
        same_name_lines = lines.setdefault(name.casefold(), [])
        if same_name_lines and kind != "card":
            name = language.translate(_DISAMBIGUATIONS[kind], name=name)
        _, topic, is_opening = topics.get(name.casefold(), ("", "", False))
        before = topic if is_opening else _find_main_mention(document, href, opening_ids)
        if kind == "term" and not before:
            term_pattern = re.compile(rf"\b{re.escape(name.casefold())}s?\b")
            matching_hrefs = (
                topic_href
                for key, (_, topic_href, in_opening) in reversed(topics.items())
                if in_opening and term_pattern.search(key)
            )
            before = next(matching_hrefs, "")
        same_name_lines.append(IndexLine(name, href, before))
    for key, (title, href, _) in topics.items():
        lines.setdefault(key, [IndexLine(title, href)])
    ordered = sorted(
        (line for same_name_lines in lines.values() for line in same_name_lines),
        key=lambda line: (
            get_index_letter(language, line.name) != "#",
            get_sort_key(language, line.name),
        ),
    )
    return tuple(
        replace(line, starts_letter=not number)
        for _, group in groupby(ordered, lambda line: get_index_letter(language, line.name))
        for number, line in enumerate(group)
    )


def paginate_index(lines: Sequence[IndexLine], page: PageSize) -> list[list[list[IndexLine]]]:
    """Balanced columns, three to a page, each short enough to fit below the heading."""
    line_length, column_height = (29, 41) if page.small else (36, page.height / 5.8)
    heights = [
        ceil((len(line.name) + 6) / line_length) + 0.45 * line.starts_letter for line in lines
    ]
    total = sum(heights)
    count = COLUMN_COUNT * ceil(total / (COLUMN_COUNT * column_height))
    columns: list[list[IndexLine]] = [[] for _ in range(count)]
    for line, offset in zip(lines, accumulate(heights, initial=0.0), strict=False):
        columns[int(offset / total * count)].append(line)
    return [columns[first : first + COLUMN_COUNT] for first in range(0, count, COLUMN_COUNT)]


def _iter_index_subjects(
    language: Language, document: Document, entries: list[Link]
) -> Iterator[tuple[str, str, str]]:
    yield from (
        (entry.name, entry.href, "card")
        for entry in entries
        if not _is_number_list(language, entry.name)
    )
    yield from ((term.name, term.href, "term") for term in document.glossary)
    if len(document.classes) > 1:
        named_classes = (section for section in document.classes if section.id != NO_CLASS)
        yield from (
            (
                language.translate("in the index|{kind} cards", kind=section.name),
                section.href,
                "class",
            )
            for section in named_classes
        )
    if len(document.packs) > 1:
        yield from ((pack.name, pack.href, "pack") for pack in document.packs)


def _is_number_list(language: Language, name: str) -> bool:
    """A name such as "2 to 9" would be confused with the page numbers."""
    numbers = [int(number) for number in re.findall("[0-9]{1,9}", name)]
    range_text = (
        language.translate("{first} to {last}", first=numbers[0], last=numbers[-1])
        if numbers
        else ""
    )
    return name in (language.format_list(numbers), range_text)


def _find_main_mention(document: Document, href: str, chapters: set[str]) -> str:
    mentions = [m for m in document.mentions if m.href == href and m.chapter.id in chapters]
    counts = Counter(mention.chapter for mention in mentions)
    return f"#{max(mentions, key=lambda m: counts[m.chapter]).anchor}" if mentions else ""
