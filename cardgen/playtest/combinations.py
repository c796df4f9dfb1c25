"""Decks that add combinations of packs to a base deck, and use its rules."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations

from cardgen.catalog import Deck, Project, create_deck
from cardgen.core.diagnostics import Diagnostic, InputError

MAX_ADDED_PACKS = 4  # with more, a finding is hard to attribute to one pack


class PackCombiner:
    def __init__(self, project: Project, base: Deck) -> None:
        self._project, self._base = project, base
        self._base_packs = {pack.id for pack in base.packs}
        self._decks: dict[frozenset[str], Deck | None] = {}
        self.diagnostics: list[Diagnostic] = []
        others = [pack for pack in project.packs if pack not in self._base_packs]
        self.extra_packs = [pack for pack in others if self._get_deck([pack], report_errors=True)]

    def build_single_pack_decks(self) -> list[Deck]:
        """The base packs alone, and then with each other pack and its dependencies."""
        return self._build_distinct_decks([(), *([pack] for pack in self.extra_packs)])

    def build_pairwise_decks(self) -> list[Deck]:
        """A small set of decks that covers every compatible pair of packs."""
        uncovered = [
            set(pair) for pair in combinations(self.extra_packs, 2) if self._get_deck(pair)
        ]
        paired = {pack for pair in uncovered for pack in pair}
        groups: list[Iterable[str]] = [
            (),
            *([pack] for pack in self.extra_packs if pack not in paired),
        ]
        while uncovered:
            group = self._extend_group(self._add_dependencies(uncovered[0]), uncovered)
            groups.append(group)
            uncovered = [pair for pair in uncovered if not pair <= group]
        return self._build_distinct_decks(groups)

    def _extend_group(self, group: frozenset[str], uncovered: list[set[str]]) -> frozenset[str]:
        """Greedily add the pack that covers the most pairs in `uncovered`."""

        def count_covered(packs: frozenset[str]) -> int:
            return sum(pair <= packs for pair in uncovered)

        while True:
            larger = (self._add_dependencies({*group, pack}) for pack in self.extra_packs)
            useful = [
                g
                for g in larger
                if len(g) <= MAX_ADDED_PACKS and count_covered(g) > count_covered(group)
            ]
            best = next(
                filter(self._get_deck, sorted(useful, key=count_covered, reverse=True)), None
            )
            if best is None:
                return group
            group = best

    def _add_dependencies(self, packs: Iterable[str]) -> frozenset[str]:
        chosen, pending = set(self._base_packs), list(packs)
        while pending:
            if (pack := pending.pop()) not in chosen:
                chosen.add(pack)
                pending += self._project.packs[pack].requires
        return frozenset(chosen - self._base_packs)

    def _build_distinct_decks(self, groups: Iterable[Iterable[str]]) -> list[Deck]:
        return list({deck.id: deck for deck in map(self._get_deck, groups) if deck}.values())

    def _get_deck(self, extra_packs: Iterable[str], report_errors: bool = False) -> Deck | None:
        added, base = self._add_dependencies(extra_packs), self._base
        if added not in self._decks:
            packs = [pack for pack in self._project.packs if pack in added | self._base_packs]
            name = "+".join(packs)
            rules = {rule: base.rules[rule] for rule in base.house_rules}
            try:
                deck = create_deck(
                    self._project,
                    packs,
                    id="_".join(packs),
                    name=name,
                    game=base.game,
                    players=base.players,
                    rules=rules,
                )
                self._decks[added] = replace(deck, habits=base.habits, playtest=base.playtest)
            except InputError as error:
                self._decks[added] = None
                if report_errors:
                    message = f"{name} is left out: {error.diagnostics[0].message}"
                    self.diagnostics.append(Diagnostic(message, level="note"))
        return self._decks[added]
