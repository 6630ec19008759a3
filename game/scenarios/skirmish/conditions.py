"""How each model and side stands, in the words that a lesson's endings are told in."""

from collections import Counter
from collections.abc import Iterator

from game.rules.ruleset import SIDES
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.model import Mark, Model, Where
from game.rules.skirmish.state import State
from game.scenarios.lessons.stagers import verdict

GONE = {Where.OUT: "is out of action", Where.LEFT: "leaves the table", Where.STRAYED: "runs off the table"}
POSTURES = {
    Fate.REARED: "is held up by a rearing mount",
    Fate.KNOCKED_DOWN: "is knocked down",
    Fate.STUNNED: "is stunned",
}
MARKS = {
    Mark.CHARGED: "charges home",
    Mark.FAILED_CHARGE: "fails to charge home",
    Mark.DAUNTED: "dares not charge",
    Mark.AFRAID: "is afraid",
    Mark.HIDDEN: "is hidden",
    Mark.STUPEFIED: "is stupefied",
    Mark.SQUABBLING: "squabbles",
    Mark.GOADED: "must charge",
    Mark.HELD_BACK: "is held back",
    Mark.TRICK_RIDING: "is trick riding",
    Mark.SOBERED: "is no longer frenzied",
}


def conditions_in(state: State) -> dict[str, list[str]]:
    """Models that share a name share its list."""
    found: dict[str, list[str]] = {}
    for model in state.models:
        found.setdefault(model.name, []).extend(_of_model(state, model))
    for side in SIDES:
        found.setdefault(state.setting.warbands[side], []).extend(verdict(state.outcome, side))
    gains: Counter[tuple[str, str]] = Counter()
    for award in state.awards:
        gains[award.to, award.what] += award.amount
    for (name, what), amount in gains.items():
        found.setdefault(name, []).append(
            f"{'get' if name in state.setting.warbands else 'gets'} {amount:+} {what}"
        )
    return found


def _of_model(state: State, model: Model) -> Iterator[str]:
    if model.where in GONE:
        yield GONE[model.where]
        return
    yield POSTURES.get(model.state, "is up again")
    if model.wounds:
        yield f"has {model.wounds} {'Wound' if model.wounds == 1 else 'Wounds'} left"
    if model.is_mount:
        yield "bolts" if model.bolting is not None else "stops"
        if model.base and model.bolting is None:
            yield "is loose" if model.drover is None else f"is led by {state.models[model.drover].name}"
    else:
        yield "is in the saddle" if model.mount else "is on foot"
        yield "flees" if model.has(Mark.FLEEING) else "rallies"
    level = model.base.level if model.base and model.base.aloft else 0
    yield f"is {level:g} in up" if level else "is on the ground"
    carried = len(state.carried_by(model))
    yield f"carries {carried or 'no'} {'counter' if carried == 1 else 'counters'}"
    yield from (words for mark, words in MARKS.items() if model.has(mark))
    yield from (f"knows {spell.name}" for spell in model.spells)
    yield from (f"is under {spell.name}" for spell in model.enchantments)
    if model.whole_kit:
        yield "is disarmed"
