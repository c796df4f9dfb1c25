"""For a page that covers every pack: which packs add each line of a chapter, and each card."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from cardgen.catalog.model import Deck, Pack

PACK_LABEL_KIND = "with"  # [[with:PACK,PACK]] labels the text after it; the pack list may be empty

# The markers before the text of a heading, a list item, a quotation or a table row.
_BLOCK_PREFIX = re.compile(r" *(?:(?:#+|[-*+>|]|[0-9]+[.)]) +)+")
# A directive, a rule or a blank line.
_UNLABELLED = re.compile(r" *(\[\[\w+:[^\]]*\]\] *$|[-|: ]*$|```)")


class ExpansionLabeller:
    def __init__(self, full_deck: Deck, base_packs: Iterable[str]) -> None:
        self._full_deck, self._base_pack_ids = full_deck, set(base_packs)
        self.packs = [pack for pack in full_deck.packs if pack.id not in self._base_pack_ids]
        self._decks: dict[frozenset[str], Deck] = {}

    def is_base(self, pack_id: str) -> bool:
        return pack_id in self._base_pack_ids

    def _get_deck_with(self, *packs: Pack) -> Deck:
        ids = frozenset(self._base_pack_ids).union(*((pack.id, *pack.requires) for pack in packs))
        if ids not in self._decks:
            included_packs = tuple(pack for pack in self._full_deck.packs if pack.id in ids)
            colours = {colour.id for pack in included_packs for colour in pack.colours}
            self._decks[ids] = replace(
                self._full_deck,
                packs=included_packs,
                cards=tuple(card for card in self._full_deck.cards if card.pack in ids),
                colours=tuple(colour for colour in self._full_deck.colours if colour.id in colours),
            )
        return self._decks[ids]

    def add_labels(self, source: str, render: Callable[[Deck], str]) -> tuple[str, tuple[str, ...]]:
        """The labelled Markdown, and the packs of which the whole chapter requires at least one."""
        base_text = render(self._get_deck_with())
        if base_text == source or not self.packs:
            return source, ()
        text_by_pack = {pack.id: render(self._get_deck_with(pack)) for pack in self.packs}
        required_packs = (
            ()
            if base_text.strip()
            else self._remove_dependent_packs(id for id, t in text_by_pack.items() if t.strip())
        )
        base_lines = set(
            min((text_by_pack[id] for id in required_packs), key=len, default=base_text).split("\n")
        )
        lines = {id: set(text.split("\n")) for id, text in text_by_pack.items()}
        return "\n".join(self._label_lines(source.split("\n"), base_lines, lines)), required_packs

    def _label_lines(
        self, source: list[str], base_lines: set[str], lines: Mapping[str, set[str]]
    ) -> Iterable[str]:
        last: tuple[str, ...] | None = None  # the current label in this paragraph
        for line in source:
            prefix = _BLOCK_PREFIX.match(line)
            if line in base_lines or _UNLABELLED.match(line):
                last = None
                yield line
                continue
            packs = self._remove_dependent_packs(
                id for id, pack_lines in lines.items() if line in pack_lines
            )
            offset = prefix.end() if prefix else len(line) - len(line.lstrip())
            is_new = prefix or packs != last
            yield (
                f"{line[:offset]}[[{PACK_LABEL_KIND}:{','.join(packs)}]] {line[offset:]}"
                if is_new
                else line
            )
            last = packs

    def _remove_dependent_packs(self, ids: Iterable[str]) -> tuple[str, ...]:
        """`ids` without the packs that require another pack in `ids`."""
        pack_ids = set(ids)
        return tuple(
            p.id for p in self.packs if p.id in pack_ids and not pack_ids & set(p.requires)
        )
