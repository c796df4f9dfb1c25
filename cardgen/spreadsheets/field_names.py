"""Classify a field by its name, in the main European languages."""

import re
from collections.abc import Mapping
from functools import lru_cache

from cardgen.core.formatting import strip_accents

# In descending confidence, without accents, spaces or punctuation.
_SYNONYMS = {
    "cost": (
        "cost costs manacost castingcost playcost cardcost energycost goldcost coincost "
        "cout coutdemana coutenmana kosten manakosten coste costedemana costo costodimana "
        "costodemana custo custodemana kostnad koszt kosztmany стоимость "
        "mana price prix preis precio prezzo preco prijs pris cena hinta цена"
    ),
    "type": (
        "type cardtype typeline typedecarte typ kartentyp tipo tipodecarta tipodicarta kaarttype "
        "soort korttyp typkarty rodzaj tyyppi tipus тип"
    ),
    "flavour": (
        "flavour flavor flavourtext flavortext textedambiance ambiance stimmungstext "
        "textodeambientacion ambientacion testodicolore ambientazione textodeambientacao "
        "sfeertekst tekstfabularny fluff flufftext lore quote "
        "citation zitat cita citazione "
        "citacao citaat cytat цитата"
    ),
}
# Used only with `show`, so that the output of a pack without it is unchanged.
_EXTRA_FLAVOUR_NAMES = ("opisfabularny", "snark", "story", "motto", "tagline", "joke")
_CATEGORY_NAMES = (  # noqa: SIM905 - easier to read and extend as words
    "suit faction fraktion faccion fazione frakcja фракция element elemento zywiol house clan "
    "tribe team guild school type category categorie kategorie categoria kategoria kind class "
    "classe klasse clase klasa family famille familie group groupe gruppe deck"
).split()
_CANONICAL_NAMES = {
    name: (rank, canonical)
    for canonical, names in _SYNONYMS.items()
    for rank, name in enumerate(names.split())
}


def find_field_aliases(fields: Mapping[str, str]) -> dict[str, str]:
    """For each of cost, type and flavour, the name of the non-empty field that provides it."""
    ranked_fields = [
        (*canonical, name)
        for name, value in fields.items()
        if value and (canonical := _look_up_synonym(name))
    ]
    return {canonical: name for _, canonical, name in sorted(ranked_fields, reverse=True)}


def add_field_aliases(fields: Mapping[str, str]) -> dict[str, str]:
    """The fields that a frame can read: `fields` plus canonical aliases, such as `cost` for
    `mana_cost`.
    """
    return {
        **fields,
        **{canonical: fields[name] for canonical, name in find_field_aliases(fields).items()},
    }


def get_canonical_name(name: str) -> str:
    """The canonical name (cost, type or flavour) of which `name` is a synonym, or
    an empty string.
    """
    return (
        "flavour"
        if _normalise_name(name) in _EXTRA_FLAVOUR_NAMES
        else (_look_up_synonym(name) or (0, ""))[1]
    )


def get_category_rank(name: str) -> int | None:
    """The rank of a field name that denotes a card category, or None.

    A lower rank suggests a colour more strongly.
    """
    word = "type" if get_canonical_name(name) == "type" else _normalise_name(name)
    return _CATEGORY_NAMES.index(word) if word in _CATEGORY_NAMES else None


@lru_cache(maxsize=1024)
def _look_up_synonym(name: str) -> tuple[int, str] | None:
    return _CANONICAL_NAMES.get(_normalise_name(name))


def _normalise_name(name: str) -> str:
    return re.sub(r"[\W_]+", "", strip_accents(name.casefold()))
