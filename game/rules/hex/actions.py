"""How fast a fighter may go, and the actions that he and his horse have in a phase."""

from typing import Any, NamedTuple

from game.engine.requests import Modifier
from game.rules.hex.orders import Attack
from game.rules.hex.pieces import Bridle, Horse, Man, Piece

TOP_SPEED = 6  # times the Combat Speed
# In weapon actions and shield actions.
BRIDLE_COSTS = {Bridle.SHIELD: (0, 1), Bridle.WEAPON: (2, 0), Bridle.NONE: (0, 0)}
REARMING = 1  # weapon action
BOTH_KINDS = "of each"
LEVELS_AN_ACTION = 3  # of Horsemanship, for a warhorse
COSTS = {Attack.SHORT: 1, Attack.NORMAL: 2, Attack.LONG: 3, Attack.RAM: 1, Attack.KICK: 2, Attack.STOMP: 3}


class Actions(NamedTuple):
    """`losses` say what has been taken from his usual number, and by which rule."""

    weapon: int = 0
    shield: int = 0
    horse: int = 0
    losses: tuple[Modifier, ...] = ()


def top_speed(carrier: Piece) -> int:
    """For the move that is to be plotted."""
    is_under_way = gets_under_way(carrier.speed, carrier.combat_speed) and not carrier.halted
    return carrier.combat_speed * (TOP_SPEED if is_under_way else 1)


# The AI asks these three about whole arrays of speeds at once.


def gets_under_way(speed: Any, combat_speed: int) -> Any:
    return speed >= combat_speed


def jolts(speed: Any, combat_speed: int) -> Any:
    """Whether a horse that is stopped short at this speed may throw its rider."""
    return speed > combat_speed


def lost_to_speed(speed: Any, combat_speed: int) -> Any:
    return speed // (2 * combat_speed)


def warhorse_actions(horsemanship: int) -> int:
    return horsemanship // LEVELS_AN_ACTION


def actions_of(man: Man, horse: Horse | None) -> Actions:
    """At the speed that he or his horse has made."""
    if man.is_down or man.busy:
        return Actions()
    carrier = horse or man
    haste = lost_to_speed(carrier.speed, carrier.combat_speed)
    bridle_weapon, bridle_shield = BRIDLE_COSTS[man.bridle]
    losses = (
        Modifier("hex.move", -haste, f"Speed {carrier.speed}", BOTH_KINDS),
        Modifier("horse.bridle", -bridle_weapon - bridle_shield, "The bridle", man.bridle),
        Modifier("hex.stroke", -REARMING * man.rearmed, "Changing weapons", "weapon"),
    )
    return Actions(
        max(0, man.weapon_actions - haste - bridle_weapon - REARMING * man.rearmed),
        max(0, man.shield_actions - haste - bridle_shield),
        warhorse_actions(man.horsemanship) if horse and horse.trained and not horse.is_wild else 0,
        tuple(loss for loss in losses if loss.value),
    )
