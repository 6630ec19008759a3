"""The `random` level: any legal plot or declaration, but never giving up the game for nothing."""

from collections.abc import Iterator
from random import Random

from game.ai.chooser import Candidate
from game.ai.hex.luck import luck_for
from game.engine.requests import Choose
from game.rules.hex.actions import top_speed
from game.rules.hex.declaring import is_allowed, possible_blows
from game.rules.hex.orders import Blow, Declaration, Declarations, Plot, Plots
from game.rules.hex.paths import BACK, FORWARD, LEFT, RIGHT, stepped
from game.rules.hex.pieces import Bridle, Man, Piece
from game.rules.hex.plotting import can_hold, horses_to_mount
from game.rules.hex.state import State

STEPS = {FORWARD: 6, LEFT: 1, RIGHT: 1, BACK: 1}  # with even weights, a path would only spin on the spot
CHANGE = 0.1  # the chance of another weapon, and that of another hand on the bridle
DISMOUNTING, MOUNTING = 0.01, 0.5
REASON = "a whim"


def candidates(stream: str, state: State, choose: Choose) -> Iterator[Candidate]:
    """Its one option is whether to jump from a horse that is leaving the map, and it jumps."""
    luck, men = luck_for(stream, state), state.men(choose.side)
    if choose.shape is Plots:
        yield Candidate(Plots(tuple(_plots(state, men, luck))), 1.0, REASON)
    elif choose.shape is Declarations:
        yield Candidate(Declarations(tuple(_declaration(state, man, luck) for man in men)), 1.0, REASON)


def _plots(state: State, men: list[Man], luck: Random) -> Iterator[Plot]:
    taken: set[int] = set()
    for man in men:
        free = [horse.id for horse in horses_to_mount(state, man) if horse.id not in taken]
        if man.is_down:
            continue
        if free and luck.random() < MOUNTING:
            taken.add(chosen := luck.choice(free))
            yield Plot(man.id, mount=chosen)
        else:
            yield _plot(state, man, luck)


def _plot(state: State, man: Man, luck: Random) -> Plot:
    weapon = luck.choice(man.weapons).id if luck.random() < CHANGE else ""
    if (horse := state.horse_of(man)) is None:
        return Plot(man.id, _path(state, man, luck), weapon=weapon)
    hands = [hand for hand in Bridle if can_hold(man, hand)]
    bridle = luck.choice(hands) if luck.random() < CHANGE else None
    if horse.is_wild:
        return Plot(man.id, "", bridle, weapon)
    if luck.random() < DISMOUNTING:
        return Plot(man.id, dismount=True)
    return Plot(man.id, _path(state, horse, luck), bridle, weapon)


def _path(state: State, carrier: Piece, luck: Random) -> str:
    """At any speed allowed, by steps that keep to open hexes."""
    speed, pose, path = luck.randint(0, top_speed(carrier)), carrier.placed, ""
    steps = [step for step in STEPS if step != BACK or speed <= carrier.combat_speed]
    for _ in range(speed):
        clear = [
            step for step in steps if all(map(state.board.is_open, carrier.hexes_in(stepped(pose, step))))
        ]
        if not clear:
            break
        (step,) = luck.choices(clear, [STEPS[step] for step in clear])
        pose, path = stepped(pose, step), path + step
    return path


def _declaration(state: State, man: Man, luck: Random) -> Declaration:
    """Each blow that he could add is as likely as stopping there. What is left over parries, or he dodges."""
    blows: tuple[Blow, ...] = ()
    while blow := luck.choice([None, *possible_blows(state, man, blows)]):
        blows += (blow,)
    ways = Declaration(man.id, blows), Declaration(man.id, blows, dodge=True)
    return luck.choice([way for way in ways if is_allowed(state, way)])
