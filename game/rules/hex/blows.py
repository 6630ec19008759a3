"""The fighting of a phase: secret declarations, and then each blow in turn."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from game.engine.requests import Event, Modifier, Step, Together, literal
from game.rules.common.words import counted, listed
from game.rules.hex.actions import BOTH_KINDS
from game.rules.hex.declaring import WAYS, Aimed, Intention, opening_at, request_for_declarations, threats_to
from game.rules.hex.evidence import Opening, Way
from game.rules.hex.orders import Attack
from game.rules.hex.pieces import Horse, Man, Standing
from game.rules.hex.state import Do, Stage, State, task
from game.rules.hex.striking import Defence, Strike, aimed, strike
from game.rules.hex.wounds import suffer
from game.rules.ruleset import SIDES

IN_PASSING = Modifier("hex.phase", 0, "In passing")


def declare(state: State) -> Step[State]:
    if not state.openings:
        return state
    declared = yield Together(tuple(request_for_declarations(state, side) for side in SIDES))
    intentions: list[Intention] = [each for side in declared for each in side]
    for intention in intentions:
        if intention.blows or any(threats_to(state, intention.man)):
            yield from _announced(intention)
    state = state.put(*(replace(each.man, parries=each.parries, dodging=each.dodges) for each in intentions))
    strikes = (
        task(Do.STRIKE, man.id, blow.opening.target, blow.attack.value, int(blow.charging))
        for man, blow in in_order(intentions)
    )
    return replace(state, stage=Stage.BLOWS).next_up(strikes)


def in_order(intentions: Iterable[Intention]) -> list[tuple[Man, Aimed]]:
    """The longest weapon first, and hooves last. Equals keep the order in which they were declared."""
    blows = ((each.man, blow) for each in intentions for blow in each.blows)
    return sorted(blows, key=lambda pair: 0 if pair[1].attack.by_horse else -pair[0].weapon.range)


def strike_now(state: State, id: int, target: int, attack: str, charging: int) -> Step[State]:
    """A phase's blows land together, so one who has just been felled still strikes his."""
    man, victim, how = state.man(id), state.pieces[target], Attack(attack)
    striker = man.horse if how.by_horse else id
    opening = None if striker is None else opening_at(state, striker, target, WAYS.get(how, Way.WEAPON))
    if opening is None or not victim.is_fighting:
        return state
    blow = strike_for(state, man, Aimed(how, opening, bool(charging)), defence_of(victim, opening))
    spent: list[Man | Horse] = []
    if isinstance(victim, Man) and blow.defence is Defence.PARRY:
        spent.append(replace(victim, parries=victim.parries - 1))
    if charging:
        spent.append(replace(state.carrier(man), run=0))
    rule, deed = _deed(man, how, bool(charging), opening)
    state = yield from state.after(rule, striker, f"{{who}} {deed}.", opening, *spent, whom=target)
    harm = yield from strike(state.tables, blow)
    return state if harm is None else (yield from suffer(state, target, harm, "horse.ram"))


def strike_for(state: State, man: Man, blow: Aimed, defence: Defence) -> Strike:
    target = state.pieces[blow.opening.target]
    its_rider = state.rider_of(target) if isinstance(target, Horse) else None
    made = aimed(state.tables, man, blow.attack, target, its_rider, defence, blow.charging)
    return replace(made, remarks=(*made.remarks, IN_PASSING)) if blow.opening.passing else made


def defence_of(target: Man | Horse, opening: Opening) -> Defence:
    """His parries meet the first blows that come from his front. A dodge meets them all."""
    if isinstance(target, Horse):
        return Defence.UNDEFENDED
    if target.dodging:
        return Defence.DODGE
    return Defence.PARRY if target.parries and opening.is_faced else Defence.UNDEFENDED


def the_felled(state: State) -> list[int]:
    """Those who have been knocked out and are still on the board, men before their horses."""
    felled = [each for each in state.pieces if each.standing is Standing.OUT and state.carrier(each).pose]
    return [piece.id for piece in sorted(felled, key=lambda piece: isinstance(piece, Horse))]


def _announced(intention: Intention) -> Step[None]:
    man = intention.man
    for loss in intention.had.losses:
        lost = -loss.value
        cost = (
            f"{counted(lost, 'action')} of each kind"
            if loss.stat == BOTH_KINDS
            else counted(lost, f"{loss.stat} action")
        )
        yield Event(loss.rule, man.id, f"{loss.label} costs {{who}} {cost}.")
    deeds = Counter(
        blow.attack if blow.attack.by_horse else f"{blow.attack} stroke" for blow in intention.blows
    )
    deeds += Counter(dodge=intention.dodges, parry=intention.parries)
    words = listed([f"a {deed}" if count == 1 else counted(count, deed) for deed, count in deeds.items()])
    yield Event("hex.stroke", man.id, f"{{who}} declares {words}." if words else "{who} has no defence.")


def _deed(man: Man, attack: Attack, charging: bool, opening: Opening) -> tuple[str, str]:
    if attack.by_horse:
        return "horse.attacks", "tries to ram {whom}" if attack is Attack.RAM else f"{attack}s at {{whom}}"
    weapon = literal(man.weapon.name)
    if charging:
        return "horse.lance", f"couches his {weapon} at {{whom}}, after a run of {opening.run} hexes"
    return "hex.stroke", f"makes a {attack} stroke at {{whom}} with his {weapon}"
