"""The answers to the rules' questions: reactions, challenges, weapons, marks and pursuit."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from game.ai.battle.charges import worth_of_charge
from game.ai.battle.clashes import gain_of, match
from game.ai.battle.worth import LOST_IN_FLIGHT, mean_of, unit_worth, wound_worth
from game.ai.chooser import Candidate
from game.engine.requests import Choose, Option
from game.rules.battle import challenges, charging, forecasts, melee, pursuit
from game.rules.battle.approach import charge_range, face_met
from game.rules.battle.blows import Striker
from game.rules.battle.catalogue import Slot
from game.rules.battle.evidence import Sent
from game.rules.battle.forecasts import Onset
from game.rules.battle.pieces import Mark, Piece
from game.rules.battle.state import Contact, Duel, State
from game.table.blocks import gap

USUAL_FLIGHT = 7.0  # inches
A_POINT_OF_RESULT = 12.0  # what one wound adds by winning the round, in victory points
A_PARTING_VOLLEY = 5.0
PRIDE = 1.0  # what a duel must gain, to be worth the asking


def answers(state: State, choose: Choose) -> Iterator[Candidate]:
    weigh = _WEIGHERS.get(choose.rule, _mark)
    for option in choose.options:
        yield Candidate(option.key, weigh(state, choose, option), option.label)


def _reaction(state: State, choose: Choose, option: Option) -> float:
    """It flees from a beating, if it is likely to get clear and to stay on the table."""
    assert choose.who is not None and choose.whom is not None
    unit, charger = state.unit_of(choose.who), state.unit_of(choose.whom)
    if option.key != charging.FLEE:
        return -match(charger, unit, face_met(charger, unit)) + A_PARTING_VOLLEY * (
            option.key == charging.SHOOT
        )
    gets_clear = gap(unit.block, charger.block) + USUAL_FLIGHT - 2 > charge_range(state, charger)
    can_rally = state.round < state.setting.rounds and state.table.holds(unit.block.centre, 2 * USUAL_FLIGHT)
    return -unit_worth(unit) * (LOST_IN_FLIGHT if gets_clear and can_rally and not unit.is_machine else 2)


def _issue(state: State, choose: Choose, option: Option) -> float:
    """The enemy is taken to give the answer that suits him best."""
    if option.who is None:
        return gain_of(forecasts.lined_up(state), choose.side) + PRIDE
    theirs = challenges.duellists(state, 1 - choose.side)
    gains = [_duel(state, Duel(option.who, each.id), choose.side) for each in theirs]
    if all(state.unit_of(each.id).troops for each in theirs):
        gains.append(_refused(state, challenges.strongest(theirs), choose.side))
    return min(gains)


def _answer(state: State, choose: Choose, option: Option) -> float:
    assert choose.whom is not None
    if option.who is None:
        return _refused(state, challenges.strongest(challenges.duellists(state, choose.side)), choose.side)
    return _duel(state, Duel(choose.whom, option.who), choose.side)


def _duel(state: State, duel: Duel, camp: int) -> float:
    return gain_of(forecasts.as_duelled(state, duel), camp)


def _refused(state: State, coward: Piece, camp: int) -> float:
    return gain_of(forecasts.lined_up(state.put(coward.marked(Mark.RETIRED))), camp)


def _weapon(state: State, choose: Choose, option: Option) -> float:
    assert choose.who is not None
    piece = state.pieces[choose.who]
    wielding = [each.id for each in piece.kit.in_slot(Slot.MELEE)].index(option.key)
    return gain_of(forecasts.lined_up(state.put(replace(piece, wielding=wielding))), piece.camp)


def _mark(state: State, choose: Choose, option: Option) -> float:
    """Attacks that cannot reach the one chosen are taken to go at the usual mark."""
    striker = next((each for each in choose.evidence if isinstance(each, Striker)), None)
    most = {each.piece: each.count for each in choose.evidence if isinstance(each, Sent)}
    if striker is None or option.who is None:
        return 0.0

    def worth(mark: int, attacks: int) -> float:
        victim = melee.victim_in(state, mark)
        wounds = min(victim.wounds, mean_of(Onset(striker.piece, victim, striker, attacks)))
        return wounds * (wound_worth(state, mark) + A_POINT_OF_RESULT)

    usual = int(choose.default)
    return worth(option.who, most[option.who]) + worth(usual, max(0, most[usual] - most[option.who]))


def _pursuit(state: State, choose: Choose, option: Option) -> float:
    """Missile troops keep their place, unless the prize is worth more than they are."""
    assert choose.who is not None and choose.whom is not None
    unit = state.unit_of(choose.who)
    if option.key == pursuit.PURSUE:
        return unit_worth(state.unit_of(choose.whom))
    return unit_worth(unit) * (unit.lead.kit.missile is not None)


def _tantrum(state: State, choose: Choose, option: Option) -> float:
    assert choose.who is not None and option.who is not None
    unit = state.unit_of(choose.who)
    return (
        worth_of_charge(state, unit, Contact(unit.id, option.who, face_met(unit, state.units[option.who])))
        or 0.0
    )


_WEIGHERS: dict[str, Callable[[State, Choose, Option], float]] = {
    "battle.charge": _reaction,
    "battle.break": _pursuit,
    "challenge.issue": _issue,
    "challenge.answer": _answer,
    "character.hand-weapon": _weapon,
    "monster.bad-tempered": _tantrum,
}
