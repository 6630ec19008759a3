"""What things are worth, in victory points, and the chances that the resolver gives."""

from collections.abc import Mapping
from functools import lru_cache, partial

from msgspec.structs import replace

from game.ai.odds import chance_of
from game.engine.odds import odds_of
from game.rules.battle import forecasts, missiles, nerve, terror, victory
from game.rules.battle.catalogue import Role
from game.rules.battle.forecasts import Onset
from game.rules.battle.missiles import Figure
from game.rules.battle.pieces import Piece
from game.rules.battle.state import State
from game.rules.battle.units import Unit
from game.rules.battle.wounding import Hit
from game.rules.common.psychology import Dread

MASTERLESS = 0.3  # the share of a monster that is lost with its rider
LOST_IN_FLIGHT = 0.45  # the share of a unit that is lost by fleeing with nobody at its heels
REMEMBERED = 8192


def worth_of(piece: Piece) -> float:
    """What is still to be won from it."""
    return (piece.points + victory.bounty_on(piece)) * (1 + piece.count / piece.mustered) / 2


def unit_worth(unit: Unit) -> float:
    return sum(map(worth_of, unit.members))


def wound_worth(state: State, id: int) -> float:
    """A crew is worth its machine, and a rider some of his monster."""
    piece = state.pieces[id]
    mount = None if piece.mount is None else state.pieces[piece.mount]
    share = {Role.MACHINE: 1.0, Role.MOUNT: MASTERLESS}.get(mount.role, 0.0) if mount else 0.0
    return (worth_of(piece) + share * (mount.points if mount else 0)) / max(1, piece.wounds)


def harm_worth(state: State, wounds: Mapping[int, float], camp: int) -> float:
    """To one camp: what the other loses, less what it does."""
    return sum(
        min(lost, state.pieces[id].wounds)
        * wound_worth(state, id)
        * (-1 if state.pieces[id].camp == camp else 1)
        for id, lost in wounds.items()
    )


def steadiness(state: State, unit: Unit) -> float:
    """Its chance to pass a Leadership test."""
    return chance_of(nerve.nerve_roll(state, unit, "", ""))


def chance_to_bolt(state: State, unit: Unit, enemy: Unit) -> float:
    """That it flees when this enemy charges it."""
    dread = terror.dread_of(unit, enemy)
    runs = dread is Dread.TERROR or (dread is Dread.FEAR and unit.strength < enemy.strength)
    return 1 - steadiness(state, unit) if runs else 0.0


def mean_of(onset: Onset) -> float:
    """The wounds that it can be expected to do, if its victim had enough."""
    return _mean_of(onset._replace(attacks=1)) * (onset.attacks if onset.striker else 1)


@lru_cache(REMEMBERED)
def _mean_of(onset: Onset) -> float:
    return sum(forecasts.mean(forecasts.melee_odds((onset,))).values())


@lru_cache(REMEMBERED)
def mean_of_a_hit(figure: Figure, hit: Hit) -> dict[int, float]:
    return forecasts.mean(odds_of(partial(missiles.on_figure, replace(figure, name=""), hit, 1)))
