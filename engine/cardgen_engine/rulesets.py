"""The registry of rulesets, and of the verbs in which card effects are written."""

from functools import cache
from typing import Final, NamedTuple

from cardgen_engine.kernel.params import Params, get_declared_params
from cardgen_engine.kernel.ruleset import Ruleset
from cardgen_engine.kernel.spec import TRIGGER, CardSpec
from cardgen_engine.scripted.modules import (
    binds_name,
    collect_imported_sources,
    list_installed_imports,
    may_access_files,
    parse_module,
)
from cardgen_engine.scripted.ruleset import create_scripted_ruleset
from cardgen_engine.shedding.ruleset import RULESETS

__all__ = [
    "BUNDLED_RULESETS",
    "DEFAULT_RULESET",
    "binds_name",
    "collect_imported_sources",
    "create_scripted_ruleset",
    "find_card_errors",
    "get_step_signatures",
    "get_verb_signatures",
    "list_installed_imports",
    "may_access_files",
    "parse_module",
]


class VerbSignature(NamedTuple):
    description: str
    params: Params


BUNDLED_RULESETS: Final[dict[str, Ruleset]] = {ruleset.id: ruleset for ruleset in RULESETS}
DEFAULT_RULESET: Final[Ruleset] = RULESETS[0]  # for a deck that names no game


@cache
def get_step_signatures() -> dict[str, VerbSignature]:
    """Imports the verbs lazily: they are slow to import, and a print-only deck uses none."""
    from cardgen_engine.shedding.verbs import DECLARED_STEPS

    return {
        name: VerbSignature(entry.about, get_declared_params(entry.verb))
        for name, entry in DECLARED_STEPS.items()
    }


@cache
def get_verb_signatures() -> dict[str, VerbSignature]:
    return {name: verb for name, verb in get_step_signatures().items() if name != TRIGGER}


def find_card_errors(card: CardSpec) -> list[str]:
    if not card.steps:
        return []
    from cardgen_engine.shedding import validation

    return validation.find_card_errors(card)
