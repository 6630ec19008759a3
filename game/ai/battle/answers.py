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

Judgement = tuple[float, str]  # a score, and its reason


def answers(state: State, choose: Choose) -> Iterator[Candidate]:
    weigh = _WEIGHERS.get(choose.rule, _mark)
    return (Candidate(option.key, *weigh(state, choose, option)) for option in choose.options)


def _by(gain: float, deed: str) -> Judgement:
    return gain, f"expects to {'lose' if gain < 0 else 'gain'} about {abs(gain):.0f} victory points by {deed}"


def _reaction(state: State, choose: Choose, option: Option) -> Judgement:
    """It flees from a beating, if it is likely to get clear and to stay on the table."""
    assert choose.who is not None and choose.whom is not None
    unit, charger = state.unit_of(choose.who), state.unit_of(choose.whom)
    if option.key != charging.FLEE:
        gain = -match(charger, unit, face_met(charger, unit))
        if option.key == charging.SHOOT:
            return _by(gain + A_PARTING_VOLLEY, "the volley and the combat")
        return _by(gain, "the combat")
    gets_clear = gap(unit.block, charger.block) + USUAL_FLIGHT - 2 > charge_range(state, charger)
    can_rally = state.round < state.setting.rounds and state.table.holds(unit.block.centre, 2 * USUAL_FLIGHT)
    if gets_clear and can_rally and not unit.is_machine:
        return -unit_worth(unit) * LOST_IN_FLIGHT, "it should get clear, but may never rally"
    return -unit_worth(unit) * 2, "it would be lost for good" if gets_clear else "it may well be run down"


def _issue(state: State, choose: Choose, option: Option) -> Judgement:
    """The enemy is taken to give the answer that suits him best."""
    if option.who is None:
        gain, reason = _by(gain_of(forecasts.lined_up(state), choose.side), "a combat with no duel")
        return gain + PRIDE, reason
    theirs = challenges.duellists(state, 1 - choose.side)
    gains = [_duel(state, Duel(option.who, each.id), choose.side) for each in theirs]
    if all(state.unit_of(each.id).troops for each in theirs):
        gains.append(_refused(state, challenges.strongest(theirs), choose.side))
    return _by(min(gains), "the combat, if the enemy answers as suits him best")


def _answer(state: State, choose: Choose, option: Option) -> Judgement:
    assert choose.whom is not None
    if option.who is None:
        coward = challenges.strongest(challenges.duellists(state, choose.side))
        return _by(_refused(state, coward, choose.side), "the combat, with its best fighter out of it")
    return _by(_duel(state, Duel(choose.whom, option.who), choose.side), "the combat, with this duel in it")


def _duel(state: State, duel: Duel, camp: int) -> float:
    return gain_of(forecasts.as_duelled(state, duel), camp)


def _refused(state: State, coward: Piece, camp: int) -> float:
    return gain_of(forecasts.lined_up(state.put(coward.marked(Mark.RETIRED))), camp)


def _weapon(state: State, choose: Choose, option: Option) -> Judgement:
    assert choose.who is not None
    piece = state.pieces[choose.who]
    wielding = [each.id for each in piece.kit.in_slot(Slot.MELEE)].index(option.key)
    armed = forecasts.lined_up(state.put(replace(piece, wielding=wielding)))
    return _by(gain_of(armed, piece.camp), "the combat, with this in hand")


def _mark(state: State, choose: Choose, option: Option) -> Judgement:
    """Attacks that cannot reach the one chosen are taken to go at the usual mark."""
    striker = next((each for each in choose.evidence if isinstance(each, Striker)), None)
    most = {each.piece: each.count for each in choose.evidence if isinstance(each, Sent)}
    if striker is None or option.who is None:
        return 0.0, "it does not weigh ways to split its attacks"

    def worth(mark: int, attacks: int) -> float:
        victim = melee.victim_in(state, mark)
        wounds = min(victim.wounds, mean_of(Onset(striker.piece, victim, striker, attacks)))
        return wounds * (wound_worth(state, mark) + A_POINT_OF_RESULT)

    usual = int(choose.default)
    rest = max(0, most[usual] - most[option.who])
    return _by(worth(option.who, most[option.who]) + worth(usual, rest), "these blows")


def _pursuit(state: State, choose: Choose, option: Option) -> Judgement:
    assert choose.who is not None and choose.whom is not None
    unit = state.unit_of(choose.who)
    if option.key == pursuit.PURSUE:
        prize = unit_worth(state.unit_of(choose.whom))
        return prize, f"those who flee are worth about {prize:.0f} victory points"
    if unit.lead.kit.missile is None:
        return 0.0, "it gains nothing by standing"
    return unit_worth(unit), "missile troops keep their place, unless the prize is worth more than they are"


def _tantrum(state: State, choose: Choose, option: Option) -> Judgement:
    assert choose.who is not None and option.who is not None
    unit = state.unit_of(choose.who)
    contact = Contact(unit.id, option.who, face_met(unit, state.units[option.who]))
    return _by(worth_of_charge(state, unit, contact) or 0.0, "this charge")


_WEIGHERS: dict[str, Callable[[State, Choose, Option], Judgement]] = {
    "battle.charge": _reaction,
    "battle.break": _pursuit,
    "challenge.issue": _issue,
    "challenge.answer": _answer,
    "character.hand-weapon": _weapon,
    "monster.bad-tempered": _tantrum,
}
