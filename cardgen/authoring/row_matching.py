"""Matches each spreadsheet row to a card of the previous import."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import NamedTuple


class RowSignature(NamedTuple):
    row: int
    name: str  # empty if the sheet gives none
    text: str
    art: str
    fields: Mapping[str, str]


def match_rows(
    new: Sequence[RowSignature], old: Sequence[RowSignature], id_field: str
) -> dict[int, int]:
    """Maps the index of each matched record in `new` to its index in `old`.

    The most reliable keys are tried first.
    """

    def normalize_name(record: RowSignature) -> str:
        return " ".join(record.name.casefold().split())

    def get_full_key(record: RowSignature) -> Hashable:
        return normalize_name(record), record.text, record.art, tuple(sorted(record.fields.items()))

    # Each key function, and whether its key must be unique on both sides to match.
    key_functions: list[tuple[Callable[[RowSignature], Hashable], bool]] = [
        (get_full_key, False),
        (lambda record: record.text and (normalize_name(record), record.text), False),
        (normalize_name, True),
        (lambda record: record.fields.get(id_field), True),
        (normalize_name, False),
        (lambda record: record.text, True),  # renamed
        (lambda record: not record.name and record.row, True),
    ]
    pairs: dict[int, int] = {}
    for get_key, must_be_unique in key_functions:
        paired = set(pairs.values())
        candidates = defaultdict(list)
        for index, record in enumerate(old):
            if index not in paired and get_key(record):
                candidates[get_key(record)].append(index)
        unmatched = [index for index in range(len(new)) if index not in pairs]
        key_counts = Counter(get_key(new[index]) for index in unmatched)
        for index in unmatched:
            matches = candidates[get_key(new[index])]
            if matches and not (
                must_be_unique and len(matches) + key_counts[get_key(new[index])] > 2
            ):
                pairs[index] = matches.pop(0)
    return pairs
