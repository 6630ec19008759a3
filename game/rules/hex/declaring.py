"""Which blows, parries and dodges the rules allow."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec import Struct

from game.engine.requests import Choose, Refusal, refusal_of
from game.rules.common.words import counted
from game.rules.hex.actions import COSTS, Actions, actions_of
from game.rules.hex.evidence import Opening, Way
from game.rules.hex.orders import Attack, Blow, Declaration, Declarations
from game.rules.hex.pieces import Man
from game.rules.hex.plotting import check_own_men
from game.rules.hex.reach import is_charge, too_short
from game.rules.hex.state import State

WAYS = {Attack.RAM: Way.AHEAD, Attack.STOMP: Way.AHEAD, Attack.KICK: Way.BEHIND}


class Aimed(Struct, frozen=True):
    attack: Attack
    opening: Opening
    charging: bool = False


class Intention(Struct, frozen=True):
    """A declaration that is allowed. `left` are the actions that its blows leave, before any parry."""

    man: Man
    blows: tuple[Aimed, ...]
    parries: int
    dodges: bool
    had: Actions
    left: Actions


def request_for_declarations(state: State, side: int) -> Choose:
    return Choose(
        "hex.stroke",
        side,
        "Declare your blows and parries.",
        Declarations(),
        vet=partial(intentions_for, state, side),
        shape=Declarations,
        idle=not any(has_a_say(state, man) for man in state.men(side)),
    )


def has_a_say(state: State, man: Man) -> bool:
    """He can strike, or has a blow to fear and the means to meet it."""
    if man.is_down or man.busy:
        return False
    return any(possible_blows(state, man)) or any(threats_to(state, man))


def threats_to(state: State, man: Man) -> Iterator[Opening]:
    """The weapons that could strike him."""
    for opening in state.openings:
        if (
            opening.target == man.id
            and opening.way is Way.WEAPON
            and (foe := state.man(opening.striker)).is_fighting
        ):
            blows = (Blow(man.id, attack) for attack in (Attack.SHORT, Attack.NORMAL))
            if any(is_allowed(state, Declaration(foe.id, (blow,))) for blow in blows):
                yield opening


def possible_blows(state: State, man: Man, declared: Sequence[Blow] = ()) -> Iterator[Blow]:
    """Each that he or his horse could add to those already declared."""
    targets = dict.fromkeys(each.target for each in state.openings if each.striker in (man.id, man.horse))
    blows = (Blow(target, attack) for target in targets for attack in Attack)
    return (blow for blow in blows if is_allowed(state, Declaration(man.id, (*declared, blow))))


def is_allowed(state: State, declaration: Declaration) -> bool:
    return not refusal_of(intention_for, state, declaration)


def intentions_for(state: State, side: int, declarations: object) -> list[Intention]:
    """One for each of the side's men, in the order declared."""
    if not isinstance(declarations, Declarations):
        raise Refusal("hex.phase", "The moves have been made. Now blows and parries are declared.")
    check_own_men(state, side, (each.fighter for each in declarations.men))
    named = {each.fighter for each in declarations.men}
    silent = (Declaration(man.id) for man in state.men(side) if man.id not in named)
    return [intention_for(state, each) for each in (*declarations.men, *silent)]


def intention_for(state: State, declaration: Declaration) -> Intention:
    man = state.man(declaration.fighter)
    if (man.is_down or man.busy) and (declaration.blows or declaration.dodge or declaration.parries):
        rule, why = ("hex.mishap", "is down") if man.is_down else ("hex.skill-roll", "is changing his seat")
        raise Refusal(rule, f"{{who}} {why}, and can do nothing else in this phase.", man.id)
    blows: list[Aimed] = []
    for blow in declaration.blows:
        blows.append(_aimed(state, man, blow, blows))
    had = actions_of(man, state.horse_of(man))
    left = _paid(man, had, blows)
    if declaration.dodge:
        if declaration.parries or any(not blow.attack.by_horse for blow in blows):
            raise Refusal(
                "hex.stroke", "A dodge takes the whole phase: {who} cannot strike or parry too.", man.id
            )
        return Intention(man, tuple(blows), 0, True, had, left)
    most = left.weapon + left.shield
    parries = most if declaration.parries is None else declaration.parries
    if not 0 <= parries <= most:
        raise Refusal("hex.stroke", f"{{who}} has actions left for {counted(most, 'parry')}.", man.id)
    return Intention(man, tuple(blows), parries, False, had, left)


def _aimed(state: State, man: Man, blow: Blow, earlier: Sequence[Aimed]) -> Aimed:
    attack = blow.attack
    if not 0 <= blow.target < len(state.pieces) or not state.pieces[blow.target].is_fighting:
        raise Refusal("hex.stroke", "{who} can strike only at one who is in the fight.", man.id)
    if state.pieces[blow.target].side == man.side:
        raise Refusal("hex.stroke", "{whom} is no foe of {who}.", man.id, blow.target)
    opening = (_horses_opening if attack.by_horse else _weapons_opening)(state, man, blow)
    if opening.passing and any(
        each.opening.passing and each.opening.striker == opening.striker for each in earlier
    ):
        raise Refusal("hex.phase", "{who} has time for only one blow in passing.", opening.striker)
    return Aimed(attack, opening, is_charge(man, opening) and not any(each.charging for each in earlier))


def _weapons_opening(state: State, man: Man, blow: Blow) -> Opening:
    if refusal := too_short(man, state.pieces[blow.target]):
        raise refusal
    if (opening := opening_at(state, man.id, blow.target, Way.WEAPON)) is None:
        words = f"{{whom}} has not been in front of {{who}} within his range of {man.weapon.range_in_words}."
        raise Refusal("hex.stroke", words, man.id, blow.target)
    if man.can_charge and blow.attack is not Attack.NORMAL:
        raise Refusal("horse.lance", "With lance or spear, a rider makes only a normal stroke.", man.id)
    return opening


def _horses_opening(state: State, man: Man, blow: Blow) -> Opening:
    horse, target = state.horse_of(man), state.pieces[blow.target]
    if horse is None:
        raise Refusal("horse.attacks", f"{{who}} has no horse to {blow.attack} with.", man.id)
    if not horse.trained:
        raise Refusal("horse.untrained", "{who} is not trained for war, and never attacks.", horse.id)
    if horse.is_wild:
        raise Refusal("horse.control", "{who} is out of control, and makes no attack.", horse.id)
    if not isinstance(target, Man) or target.horse is not None:
        raise Refusal("horse.actions", "{who} attacks only men on foot.", horse.id, target.id)
    if blow.attack is Attack.RAM and target.is_down:
        raise Refusal("horse.ram", "{whom} is down already.", horse.id, target.id)
    way = WAYS[blow.attack]
    if (opening := opening_at(state, horse.id, target.id, way)) is None:
        where = "next to its head, in front" if way is Way.AHEAD else "close behind it"
        raise Refusal(
            "horse.attacks", f"To {blow.attack}, {{who}} needs {{whom}} {where}.", horse.id, target.id
        )
    return opening


def opening_at(state: State, striker: int, target: int, way: Way) -> Opening | None:
    return next((each for each in state.openings if each.key == (striker, target, way)), None)


def _paid(man: Man, had: Actions, blows: Sequence[Aimed]) -> Actions:
    """A charge's stroke takes what actions there are, and is made however few they be."""
    horse = sum(COSTS[blow.attack] for blow in blows if blow.attack.by_horse)
    if horse > had.horse:
        words = (
            f"Horsemanship {man.horsemanship} gives the horse {counted(had.horse, 'action')}, not {horse}."
        )
        raise Refusal("horse.actions", words, man.id)
    strokes = [blow for blow in blows if not blow.attack.by_horse]
    weapon = sum(
        min(COSTS[blow.attack], had.weapon) if blow.charging else COSTS[blow.attack] for blow in strokes
    )
    if weapon > had.weapon:
        losses = [loss for loss in had.losses if loss.stat != "shield"]
        rule = losses[-1].rule if losses and weapon <= man.weapon_actions else "hex.stroke"
        raise Refusal(
            rule,
            f"{{who}} has {counted(had.weapon, 'weapon action')} in this phase, and would need {weapon}.",
            man.id,
        )
    return had._replace(weapon=had.weapon - weapon, horse=had.horse - horse)
