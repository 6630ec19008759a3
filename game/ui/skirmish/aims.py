"""The order that a click would give, with each tool or with none."""

import math
from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from game.engine.requests import refusal_of
from game.rules.skirmish import casting, moving, orders, vetting
from game.rules.skirmish.catalogue import Slot, Spell, Working
from game.rules.skirmish.model import Model
from game.rules.skirmish.orders import Order
from game.rules.skirmish.state import Phase, State
from game.table.evidence import Trail
from game.table.geometry import Point, heading
from game.table.space import Layer

Vet = Callable[[Order], object]

NOT_AT_ENEMIES = (*casting.UNAIMED, Working.CALL, Working.AWAKENING)


class Aim(Struct, frozen=True):
    """Where the player points, the model there, where he has dragged to from there, and his waypoints.

    `picked` is the model of his first click, with a tool that takes two.
    """

    at: Point
    model: Model | None = None
    dragged_to: Point | None = None
    via: tuple[Point, ...] = ()
    picked: Model | None = None

    @property
    def animal(self) -> Model | None:
        return self.model if self.model and self.model.is_mount else None

    @property
    def facing(self) -> float | None:
        return round(heading(self.at, self.dragged_to), 1) if self.dragged_to else None

    def enemy_of(self, model: Model) -> Model | None:
        return self.model if self.model and self.model.side != model.side else None


Aiming = Callable[[State, Model, Vet, Aim], Order | None]


def obvious_order(state: State, model: Model, vet: Vet, aim: Aim) -> Order | None:
    """What a click means when the player has picked no tool."""
    if state.phase is Phase.DEPLOYMENT:
        return orders.Place(model.id, aim.at, aim.facing) if aim.model in (None, model) else None
    if aim.model is None:
        if state.phase is Phase.SHOOTING:
            return None
        is_off_table = not state.table.holds(aim.at)
        has_a_prize = state.carried_by(model) or state.led_by(model)
        return (leave if is_off_table and has_a_prize else move)(state, model, vet, aim)
    if state.phase is Phase.MOVEMENT and aim.model.is_mount:
        step_up = orders.Mount(model.id, aim.model.id)
        return step_up if refusal_of(vet, step_up) is None else take_lead(state, model, vet, aim)
    if aim.model.side == model.side:
        return None
    if state.phase is not Phase.SHOOTING:
        return charge(state, model, vet, aim)
    hostile = (spell for spell in model.spells if spell.working not in NOT_AT_ENEMIES)
    aimed_spells = [orders.Cast(model.id, spell.id, aim.model.id) for spell in hostile]
    shots = (
        [orders.Shoot(model.id, aim.model.id)] if model.kit.carried(Slot.MISSILE) or not aimed_spells else []
    )
    return _first_allowed(vet, *aimed_spells, *shots)


def _first_allowed(vet: Vet, *candidates: Order) -> Order:
    """If none is, the last, so that the player is told why."""
    return next((order for order in candidates if refusal_of(vet, order) is None), candidates[-1])


def _gaits(state: State, model: Model) -> tuple[bool, ...]:
    """Whether to run: not if a walk will do."""
    return (False,) if vetting.why_not(state, model, moving.check_can_run) else (False, True)


def move(state: State, model: Model, vet: Vet, aim: Aim, runs: tuple[bool, ...] = ()) -> Order:
    """To the place if he can get there, and else as far toward it as he can."""
    facing = aim.facing if model.mount else None
    for run in runs or _gaits(state, model):
        order = orders.Move(model.id, aim.at, aim.via, facing, run)
        if math.dist(model.at, aim.at) <= moving.allowance(state, model, run):
            refusal = refusal_of(vet, order)
            if refusal is None or not any(isinstance(each, Trail) for each in refusal.evidence):
                return order
    return replace(order, toward=True)


def leave(state: State, model: Model, vet: Vet, aim: Aim) -> Order:
    edge = state.table.clamped(aim.at, 0)
    exits = [orders.Move(model.id, edge, aim.via, run=run, leave=True) for run in _gaits(state, model)]
    return _first_allowed(vet, *exits, replace(exits[-1], toward=True))


def charge(state: State, model: Model, vet: Vet, aim: Aim) -> Order | None:
    enemy = aim.enemy_of(model)
    return orders.Charge(model.id, enemy.id, aim.dragged_to) if enemy else None


def take_lead(state: State, model: Model, vet: Vet, aim: Aim) -> Order | None:
    if aim.animal is None:
        return None
    ways = [orders.TakeLead(model.id, aim.animal.id, run) for run in _gaits(state, model)]
    return _first_allowed(vet, *ways)


def mount(state: State, model: Model, vet: Vet, aim: Aim) -> Order | None:
    return orders.Mount(model.id, aim.animal.id) if aim.animal else None


def vault(state: State, model: Model, vet: Vet, aim: Aim) -> Order | None:
    return orders.Vault(model.id, aim.animal.id) if aim.animal else None


def drop_lead(state: State, model: Model, vet: Vet, aim: Aim) -> Order | None:
    if aim.model == model:
        return orders.DropLead(model.id)
    return orders.DropLead(model.id, aim.animal.id) if aim.animal else None


def running_dismount(state: State, model: Model, vet: Vet, aim: Aim) -> Order:
    return orders.RunningDismount(model.id, aim.at, aim.via)


def leap(state: State, model: Model, vet: Vet, aim: Aim) -> Order | None:
    enemy = aim.enemy_of(model)
    return orders.LeapingCharge(model.id, enemy.id) if enemy else None


def dismount(state: State, model: Model, vet: Vet, aim: Aim) -> Order:
    return orders.Dismount(model.id, aim.at)


def climb(state: State, model: Model, vet: Vet, aim: Aim) -> Order:
    return orders.Climb(model.id, aim.at)


def jump(state: State, model: Model, vet: Vet, aim: Aim) -> Order:
    is_on_a_top = bool(state.table.near(aim.at, 0, Layer.SOLIDS))
    return orders.JumpGap(model.id, aim.at) if is_on_a_top else orders.JumpDown(model.id, aim.at)


def shoot(state: State, model: Model, vet: Vet, aim: Aim, weapon: str, twice: bool) -> Order | None:
    enemy = aim.enemy_of(model)
    return orders.Shoot(model.id, enemy.id, weapon, twice) if enemy else None


def cast(state: State, model: Model, vet: Vet, aim: Aim, spell: Spell) -> Order | None:
    if spell.working is Working.RAISING:
        return orders.Cast(model.id, spell.id, to=aim.at)
    if aim.picked:
        return orders.Cast(model.id, spell.id, aim.picked.id, aim.at)
    if spell.working is Working.CALL:
        return orders.Cast(model.id, spell.id, aim.model.id) if aim.model else None
    if enemy := aim.enemy_of(model):
        return orders.Cast(model.id, spell.id, enemy.id)
    flies = spell.working is Working.FLIGHT and aim.model is None
    return orders.Cast(model.id, spell.id, to=aim.at) if flies else None
