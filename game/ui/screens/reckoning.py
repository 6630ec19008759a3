"""What a finished game came to, in words."""

from typing import NamedTuple

from game.rules.skirmish.effects import On
from game.rules.skirmish.model import Mark, Model, Where
from game.rules.skirmish.state import Award, State
from game.scenarios.parts.escorting import ROUT, escort_of, score
from game.scenarios.parts.plunder import GOLD
from game.scenarios.parts.spoils import EXPERIENCE
from game.ui.kit.text import plain, sentence

FATES = {Where.OUT: "out of action", Where.STRAYED: "ran off", Where.LEFT: "left the table"}
CAUSES = {
    "objective": "{winner} achieved the objective",
    "rout": "{loser} broke and left the field",
    "nobody-left": "{loser} had nobody left on the table",
    "round-limit": "Neither side had won",
}


class Fortune(NamedTuple):
    """What became of a hero, a henchman group or a mount."""

    model: Model  # the first, of a group
    name: str
    about: str
    fate: str
    is_loss: bool
    experience: int
    reasons: str


class Gain(NamedTuple):
    """Something that a warband as a whole takes home."""

    name: str
    amount: int
    reason: str


def headline(state: State) -> tuple[str, str]:
    """Who won, and why."""
    assert state.outcome is not None
    winner, names = state.outcome.winner, state.setting.warbands
    sides = ("Both", "Both sides") if winner is None else (names[winner], names[1 - winner])
    cause = CAUSES.get(state.outcome.cause, plain(state.outcome.cause)).format(
        winner=sides[0], loser=sides[1]
    )
    if escort_of(state) and state.outcome.cause != ROUT:
        cause = "The count of mules led off stood at {} to {}".format(*sorted(score(state), reverse=True))
    why = f"{cause} {'by the end of' if state.outcome.unfinished else 'in'} round {state.round}."
    if winner is None:
        return "Unfinished" if state.outcome.unfinished else "A draw", why
    return f"Victory to {names[winner]}", why


def spoils(state: State, side: int) -> str:
    """The first of a warband's gains, such as "2 shards", and how many more there are."""
    if not (gained := gains(state, side)):
        return ""
    first, others = gained[0], len(gained) - 1
    return f"{first.amount} {first.name.lower()}" + (f", and {others} more" if others else "")


def gains(state: State, side: int) -> list[Gain]:
    """One for each kind of thing, gold first."""
    kinds: dict[str, list[Award]] = {}
    for award in sorted(state.awards, key=lambda award: award.what != GOLD):
        if award.side == side and award.to == state.setting.warbands[side]:
            kinds.setdefault(award.what, []).append(award)
    return [_gain(what, awards) for what, awards in kinds.items()]


def fortunes(state: State, side: int) -> list[Fortune]:
    """Warriors first, then mounts."""
    groups: dict[tuple[str, int | None], list[Model]] = {}
    for model in sorted(state.models, key=lambda model: model.is_mount):
        if model.side == side:
            group = model.warrior.group
            groups.setdefault((group or model.name, None if group else model.id), []).append(model)
    return [_fortune(state, name, members) for (name, _), members in groups.items()]


def _gain(what: str, awards: list[Award]) -> Gain:
    amount = sum(award.amount for award in awards)
    reasons = [f"{award.amount} {award.reason}" if len(awards) > 1 else award.reason for award in awards]
    return Gain(sentence(what) + "s" * (amount != 1), amount, sentence(", ".join(reasons)))


def _fortune(state: State, name: str, members: list[Model]) -> Fortune:
    first = members[0]
    names = {name, *(member.name for member in members)}
    awards = [award for award in state.awards if award.side == first.side and award.to in names]
    earned = [award for award in awards if award.what == EXPERIENCE]
    reasons = [f"{award.reason} (+{award.amount})" for award in earned]
    reasons += [award.reason.removeprefix("is ") for award in awards if award.what != EXPERIENCE]
    out = sum(member.where is Where.OUT for member in members)
    return Fortune(
        first,
        name,
        ", ".join(member.name for member in members) if first.warrior.group else first.warrior.title,
        sentence(_fate(first) if len(members) == 1 else _group_fate(out, len(members))),
        is_loss=out > 0,
        experience=sum(award.amount for award in earned),
        reasons=sentence(", ".join(reasons)),
    )


def _fate(model: Model) -> str:
    if model.kit.has(On.LADEN):
        return "lost" if model.led_off_by is None else "led off"
    if model.has(Mark.CRUSHED):
        return "crushed by his mount"
    return "crashed" if model.has(Mark.CRASHED) else FATES.get(model.where, "came through")


def _group_fate(out: int, size: int) -> str:
    return f"{out} of {size} out of action" if out else "all came through"
