"""What a finished game came to, in words."""

from msgspec.structs import replace

from game.rules.campaign.goods import GOLD
from game.rules.common.words import counted
from game.rules.skirmish.casualties import MAY_SURVIVE
from game.rules.skirmish.effects import On
from game.rules.skirmish.model import Mark, Model, Where
from game.rules.skirmish.state import EXPERIENCE, Award, State
from game.scenarios.skirmish.parts.escorting import ROUT, escort_of, score
from game.ui.kit.text import plain, sentence
from game.ui.screens.herald import Fortune, Gain
from game.ui.skirmish.facts import look_of

FATES = {Where.OUT: "out of action", Where.STRAYED: "ran off", Where.LEFT: "left the table"}
CAUSES = {
    "objective": "{winner} achieved the objective",
    "rout": "{loser} broke and left the field",
    "nobody-left": "{loser} had nobody left on the table",
    "round-limit": "Neither side had won",
}

LONGEST_ROLL_CALL = 28  # letters


def cause(state: State) -> str:
    assert state.outcome is not None
    if escort_of(state) and state.outcome.cause != ROUT:
        return "The count of mules led off stood at {} to {}".format(*sorted(score(state), reverse=True))
    if state.outcome.winner is None and state.outcome.cause == "objective":
        return "The sides ended level"
    winner, names = state.outcome.winner, state.setting.warbands
    sides = ("Both", "Both sides") if winner is None else (names[winner], names[1 - winner])
    return CAUSES.get(state.outcome.cause, plain(state.outcome.cause)).format(winner=sides[0], loser=sides[1])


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
    reasons = [f"{_why(award, len(members))} (+{award.amount})" for award in earned]
    reasons += [award.reason.removeprefix("is ") for award in awards if award.what != EXPERIENCE]
    out = sum(member.where is Where.OUT for member in members)
    experience = sum(award.amount for award in earned)
    return Fortune(
        replace(look_of(replace(first, mount=None)), posture="standing"),
        name,
        _roll_call(members) if first.warrior.group else first.warrior.title,
        sentence(_fate(first) if len(members) == 1 else _group_fate(out, len(members))),
        is_loss=out > 0,
        tally=f"+{experience}" if experience else "",
        reasons=sentence(", ".join(reasons)),
    )


def _roll_call(members: list[Model]) -> str:
    """Their names, while those are few enough to read."""
    names = ", ".join(member.name for member in members)
    return names if len(names) <= LONGEST_ROLL_CALL else counted(len(members), "warrior")


def _why(award: Award, models: int) -> str:
    return "if any of them recovers" if award.reason == MAY_SURVIVE and models > 1 else award.reason


def _fate(model: Model) -> str:
    if model.kit.has(On.LADEN):
        return "lost" if model.led_off_by is None else "led off"
    if model.has(Mark.CRUSHED):
        return "crushed by his mount"
    return "crashed" if model.has(Mark.CRASHED) else FATES.get(model.where, "came through")


def _group_fate(out: int, size: int) -> str:
    return f"{out} of {size} out of action" if out else "all came through"
