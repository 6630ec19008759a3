"""What each answer to a question of the rules would come to."""

from collections.abc import Callable
from fractions import Fraction

from msgspec.structs import replace

from game.engine.game import Game
from game.engine.requests import Choose, Option
from game.rules.battle import challenges, charging, forecasts, melee, pursuit, shooting
from game.rules.battle.blows import STRIKING_LAST, Striker
from game.rules.battle.catalogue import Slot
from game.rules.battle.evidence import Sent
from game.rules.battle.forecasts import Onset
from game.rules.battle.pieces import Piece
from game.rules.battle.state import Duel, State
from game.rules.battle.units import Unit
from game.rules.common.words import counted
from game.ui.battle.controls import chances, tolls
from game.ui.hud import Prompt
from game.ui.hud.odds_tip import percent

ALLOCATING = ("battle.melee", "monster.allocate")
STANDING_ANSWERS = {
    "battle.charge": "Always hold when charged",
    "battle.melee": "Always strike the usual target",
    "battle.break": "Always pursue",
    "character.hand-weapon": "Never change weapons",
    "challenge.issue": "Never challenge",
}


def standing_answer(game: Game[State], choose: Choose) -> str:
    """Once attacks are being split, each share is asked for."""
    return STANDING_ANSWERS.get(choose.rule, "") if choose.options and not is_a_share(choose) else ""


def is_a_share(question: Choose) -> bool:
    """Whether it asks how many of the attacks that are being split go at one target."""
    return question.rule in ALLOCATING and question.whom is not None


def by_number(share: Prompt) -> Prompt:
    """With none last, so that the key for so many attacks is that number."""
    (none, _), *some = share.options
    options = (*((key, counted(int(key), "attack")) for key, _ in some), (none, "None"))
    return share._replace(options=options, notes=(*share.notes[1:], share.notes[0]))


def notes_on(state: State, question: Choose) -> tuple[str, ...]:
    """One for each option, in plain text. An option with no odds has an empty one."""
    note = NOTES.get(question.rule)
    return tuple(note(state, question, option) if note else "" for option in question.options)


def _reaction(state: State, question: Choose, option: Option) -> str:
    unit, charger = _units(state, question)
    if option.key == charging.HOLD:
        return _exchange(state, charger, unit, "They deal about", "You deal")
    if option.key == charging.SHOOT and (shot := shooting.stand_and_shoot(state, unit, charger)):
        return f"{tolls.in_brief(state, forecasts.volley_odds(shot.volleys, shot.quarry))}. Then you hold."
    if unit.is_machine:
        return "The machine is lost."
    outcomes = chances.of_fleeing(state, unit, charger).outcomes
    return " · ".join(
        f"{percent(outcomes[each])} to {each.value}" for each in chances.Escape if each in outcomes
    )


def _prey(state: State, question: Choose, option: Option) -> str:
    if question.who is None or option.who is None:
        return ""
    return _exchange(
        state, state.unit_of(question.who), state.unit_of(option.who), "You deal about", "They deal"
    )


def _exchange(state: State, unit: Unit, target: Unit, first: str, second: str) -> str:
    plan = charging.plan_charge(state, unit, target)
    if plan.approach is None:
        return ""
    met = forecasts.as_charged(state, plan.contact, plan.approach.poses[-1])
    dealt, taken = (
        forecasts.melee_odds(forecasts.onsets_of(met, met.units[each.id])) for each in (unit, target)
    )
    face = plan.contact.face.word
    return f"{first} {tolls.expected(dealt)} in the {face}. {second} up to {tolls.expected(taken)}."


def _allocation(state: State, question: Choose, option: Option) -> str:
    striker = next((each for each in question.evidence if isinstance(each, Striker)), None)
    most = {each.piece: each.count for each in question.evidence if isinstance(each, Sent)}
    if question.whom is not None:
        target, attacks = question.whom, int(option.key)
    elif option.who in most:
        target, attacks = option.who, most[option.who]
    else:
        return "Say how many go at each."
    if striker is None or not attacks:
        return ""
    onset = Onset(striker.piece, melee.victim_in(state, target), striker, attacks)
    return tolls.in_brief(state, forecasts.melee_odds((onset,)))


def _weapon(state: State, question: Choose, option: Option) -> str:
    assert question.who is not None
    piece = state.pieces[question.who]
    armed = replace(piece, wielding=[each.id for each in piece.kit.in_slot(Slot.MELEE)].index(option.key))
    state = forecasts.lined_up(state.put(armed))
    own = next(melee.strikers_of(state, armed))
    onsets = tuple(
        each for each in forecasts.onsets_of(state, state.unit_of(piece.id)) if each.striker == own
    )
    words = [f"S{own.hit.strength}", *["strikes last"] * (own.haste < STRIKING_LAST / 2)]
    return " · ".join([*words, tolls.in_brief(state, forecasts.melee_odds(onsets))] if onsets else words)


def _duel(state: State, question: Choose, option: Option) -> str:
    """A challenge that is yet to be issued is measured against the enemy's strongest."""
    if option.key == challenges.REFUSE:
        return "He goes to the rear rank, and strikes no blow in this round."
    if option.who is None:
        return "The enemy may still issue one." if question.side == state.active else ""
    own = state.pieces[option.who]
    if question.whom is None:
        foe = challenges.strongest(challenges.duellists(state, 1 - own.camp))
    else:
        foe = state.pieces[question.whom]
    state = forecasts.as_duelled(state, Duel(own.id, foe.id))
    wins, loses = (percent(_chance_to_slay(state, *pair)) for pair in ((own, foe), (foe, own)))
    return f"{wins} to slay {foe.name}, and {loses} to be slain, if both strike"


def _chance_to_slay(state: State, duellist: Piece, foe: Piece) -> Fraction:
    onsets = forecasts.onsets_of(state, state.unit_of(duellist.id), rather=foe.id)
    at_him = tuple(each for each in onsets if each.victim.id == foe.id)
    return tolls.of_slaying(state, forecasts.melee_odds(at_him), foe.id)


def _pursuit(state: State, question: Choose, option: Option) -> str:
    if option.key != pursuit.PURSUE:
        return "You stay where you are."
    return f"{percent(chances.of_running_down(*_units(state, question)))} to run them down and destroy them"


def _units(state: State, question: Choose) -> tuple[Unit, Unit]:
    assert question.who is not None and question.whom is not None
    return state.unit_of(question.who), state.unit_of(question.whom)


NOTES: dict[str, Callable[[State, Choose, Option], str]] = {
    "battle.charge": _reaction,
    **dict.fromkeys(ALLOCATING, _allocation),
    "monster.bad-tempered": _prey,
    "character.hand-weapon": _weapon,
    "challenge.issue": _duel,
    "challenge.answer": _duel,
    "battle.break": _pursuit,
}
