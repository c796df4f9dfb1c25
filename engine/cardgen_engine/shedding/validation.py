"""Reports the card definitions that the engine cannot play, before a game starts."""

from collections.abc import Iterator

from cardgen_engine.kernel.spec import COLOURED, TRAP, WILD, CardSpec, walk_steps
from cardgen_engine.shedding.verbs import DECLARED_STEPS, VERBS, instantiate_step


def find_card_errors(card: CardSpec) -> list[str]:
    errors = []
    if card.kind == COLOURED and card.effect and not card.colour:
        errors.append("a coloured card needs a `colour`; give it one, or a class of another kind")
    errors += filter(None, (instantiate_step(step).get_parameter_error() for step in card.steps))
    for step in (*walk_steps(card.effect), *card.triggers):
        kinds = DECLARED_STEPS[step.verb].kinds
        if card.kind not in kinds:
            errors.append(
                f"`{step.verb}` cannot be on a card of kind '{card.kind}'; "
                f"give the card a class whose kind is {' or '.join(kinds)}"
            )
    for step in walk_steps((card.when_gained, card.when_lost)):
        kinds = VERBS[step.verb].kinds
        if TRAP not in kinds or WILD not in kinds:
            errors.append(f"`{step.verb}` cannot happen when a card changes hands; use `effect`")
    errors += _find_nesting_errors(card)
    for verbs in _EXCLUSIVE_VERBS:
        used = [step.verb for step in card.effect if step.verb in verbs]
        # No stack can be opened while answering something else.
        if verbs is _EXCLUSIVE_VERBS[0] and used:
            used += [
                s.verb for s in walk_steps(card.effect) if s.verb in verbs and s.verb not in used
            ]
        if len(used) > 1:
            errors.append(f"`{used[0]}` and `{used[1]}` cannot be on one card; keep one of them")
    for step in card.effect[1:]:
        if step.verb in _FIRST_STEP_VERBS:
            errors.append(f"`{step.verb}` must be a card's first step; move it up")
    if len(card.effect) > 1 and any(step.verb in _STANDALONE_VERBS for step in card.effect):
        errors.append("a card that acts as another can have no other step; remove the others")
    return errors


def _find_nesting_errors(card: CardSpec) -> Iterator[str]:
    in_triggers = list(walk_steps(trigger.params.get("do") for trigger in card.triggers))
    inner = walk_steps(tuple(step.params.values()) for step in card.steps)
    for name in dict.fromkeys(step.verb for step in inner if not VERBS[step.verb].nests):
        yield f"`{name}` says what a card is, so it cannot be inside a step; move it out"
    for name in dict.fromkeys(step.verb for step in in_triggers):
        if not VERBS[name].triggers or WILD not in VERBS[name].kinds:
            fix = "use `draw`" if name == "charge" else "put it under `effect`"
            yield f"`{name}` cannot be in a trigger; {fix}"
    for step in walk_steps((card.effect, card.when_gained, card.when_lost)):
        if "actor" in (step.params.get("target"), step.params.get("of")):
            yield "`actor` is the player who sets off a trigger; outside one, name another target"
    stays = any(step.verb == "stay" for step in walk_steps(card.effect))
    if not stays and any(trigger.params["while"] == "in-front" for trigger in card.triggers):
        yield "a trigger is `in-front`, but the card never gets there; add `stay` to its effect"


_EXCLUSIVE_VERBS = (
    ("charge", "reflect", "block_win", "cancel_draw", "guard", "improvise", "run"),
    ("hold_turn", "suppress", "claim", "stay"),
    ("play_sets", "face_down_claims"),
)
# An earlier step could leave them nothing to act on.
_FIRST_STEP_VERBS = ("run", "improvise", "swap_seats")
_STANDALONE_VERBS = ("copy_last", "impersonate")
