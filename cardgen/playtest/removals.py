"""The effect of removing a card on game length and endings."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from cardgen.catalog import Deck
from cardgen.core.diagnostics import Diagnostic, describe_unknown, raise_on_errors
from cardgen.playtest.families import Family, get_family_id, get_family_name, list_families
from cardgen.playtest.statistics.differences import Difference
from cardgen_engine.kernel.spec import MARKER


@dataclass(frozen=True)
class RemovalTarget:
    """One design, or a whole family."""

    id: str
    name: str
    cards: Family

    def remove_from(self, deck: Deck) -> Deck:
        removed_ids = {card.id for card in self.cards}
        remaining = tuple(card for card in deck.cards if card.id not in removed_ids)
        return replace(deck, id=f"{deck.id} without {self.id}", cards=remaining)


@dataclass(frozen=True)
class RemovalResult:
    target: RemovalTarget
    differences: tuple[Difference, ...]


def resolve_removal_targets(
    deck: Deck, names: Sequence[str], include_all: bool
) -> list[RemovalTarget]:
    """`names` are ids or display names.

    `include_all` adds every family that has an effect or that a script may read.
    """
    groups = [family for family in list_families(deck) if family[0].spec.kind != MARKER]
    family_targets = [
        RemovalTarget(get_family_id(family), get_family_name(family), family) for family in groups
    ]
    card_targets = [
        RemovalTarget(card.id, card.name, (card,)) for family in groups for card in family
    ]
    known = {target.id: target for target in (*family_targets, *card_targets)}
    ids = [name if name in known else _resolve_id(name, known.values()) for name in names]
    raise_on_errors(
        Diagnostic(
            f"--without: {describe_unknown('card', name, known)}", subject=f"deck '{deck.id}'"
        )
        for name in ids
        if name not in known
    )
    with_effects = [
        target.id
        for target in family_targets
        if include_all and deck.ruleset.implements_card(target.cards[0].spec)
    ]
    return [known[name] for name in dict.fromkeys((*ids, *with_effects))]


def _resolve_id(name: str, known: Iterable[RemovalTarget]) -> str:
    ids = {target.id for target in known if target.name.casefold() == name.casefold()}
    return ids.pop() if len(ids) == 1 else name
