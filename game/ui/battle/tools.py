"""What a player can do with a model, and the orders that a click with each tool would give."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from game.engine.requests import Refusal
from game.rules.skirmish import casting, moving, orders, vetting
from game.rules.skirmish.catalogue import Item, Slot, Spell, Working
from game.rules.skirmish.kit import grips
from game.rules.skirmish.missiles import can_fire_twice
from game.rules.skirmish.model import Model
from game.rules.skirmish.orders import ModelOrder, Order
from game.rules.skirmish.standing import fighter
from game.rules.skirmish.state import Phase, State
from game.table.evidence import Trail
from game.table.geometry import Point, heading
from game.table.space import Layer

Vet = Callable[[Order], object]


class Aim(Struct, frozen=True):
    """Where the player points, the model there, where he has dragged to from there, and his waypoints."""

    at: Point
    model: Model | None = None
    dragged_to: Point | None = None
    via: tuple[Point, ...] = ()

    @property
    def facing(self) -> float | None:
        return round(heading(self.at, self.dragged_to), 1) if self.dragged_to else None

    def enemy_of(self, model: Model) -> Model | None:
        return self.model if self.model and self.model.side != model.side else None


Aiming = Callable[[State, Model, Vet, Aim], Order | None]


class Tool(Struct, frozen=True):
    """It gives one order `at_once`, or offers `choices` of them by name, or is aimed with the pointer.

    `action` names its key. `refusal` says why it cannot be used now.
    """

    action: str
    label: str
    icon: str
    refusal: Refusal | None = None
    hint: str = ""
    aiming: Aiming | None = None
    at_once: Order | None = None
    choices: tuple[tuple[str, Order], ...] = ()
    range: float = 0.0


def tools_for(state: State, model: Model) -> list[Tool]:
    """Those of this phase, whether or not he may use them now."""
    if state.phase is Phase.DEPLOYMENT:
        return []
    kit = _Toolkit(state, model)
    if state.phase is Phase.MOVEMENT:
        return [*kit.for_moving(), kit.wield(), kit.hold()]
    own = [kit.charge()] if state.phase is Phase.CHARGES else list(kit.for_shooting())
    return [*own, *([kit.lead()] if state.led_by(model) else []), kit.wield(), kit.hold()]


def obvious_order(state: State, model: Model, vet: Vet, aim: Aim) -> Order | None:
    """What a click means when the player has picked no tool."""
    if state.phase is Phase.DEPLOYMENT:
        return orders.Place(model.id, aim.at, aim.facing) if aim.model in (None, model) else None
    if aim.model is None:
        if state.phase is Phase.SHOOTING:
            return None
        is_off_table = not state.table.holds(aim.at)
        return (_leave if is_off_table and state.carried_by(model) else _move)(state, model, vet, aim)
    if state.phase is Phase.MOVEMENT and aim.model.is_mount:
        mount = orders.Mount(model.id, aim.model.id)
        return mount if _refusal(vet, mount) is None else _take_lead(state, model, vet, aim)
    if aim.model.side == model.side:
        return None
    if state.phase is not Phase.SHOOTING:
        return _charge(state, model, vet, aim)
    shot, cast = orders.Shoot(model.id, aim.model.id), orders.Cast(model.id, target=aim.model.id)
    aimed_spells = [
        replace(cast, spell=spell.id) for spell in model.spells if spell.working not in casting.BOONS
    ]
    shots = [shot] if model.kit.carried(Slot.MISSILE) or not aimed_spells else []
    return _first_allowed(vet, *aimed_spells, *shots)


class _Toolkit(Struct, frozen=True):
    state: State
    model: Model

    def charge(self) -> Tool:
        hint = "Click an enemy to charge. Drag from him to pick the side to hit."
        return Tool("charge", "Charge", "charge", self._why_not(orders.Charge), hint, _charge)

    def for_moving(self) -> Iterator[Tool]:
        state, model = self.state, self.model
        stuck = self._why_not(orders.Move)
        hint = "Click where he is to go. Right-click adds a waypoint."
        yield Tool(
            "walk", "Crawl" if model.is_down else "Walk", "walk", stuck, hint, partial(_move, runs=(False,))
        )
        winded = stuck or vetting.why_not(state, model, moving.check_can_run)
        yield Tool("run", "Run", "run", winded, hint, partial(_move, runs=(True,)))
        if not model.placed.aloft:
            yield from (self._saddle(), self.lead())
        if not model.mount:
            yield Tool("hide", "Hide", "hide", self._why_not(orders.Hide), at_once=orders.Hide(model.id))
            yield Tool(
                "climb",
                "Climb",
                "climb",
                self._why_not(orders.Climb),
                "Click where he is to climb to.",
                _climb,
            )
        if model.placed.aloft:
            hint = "Click the ground to jump down, or another top to jump the gap."
            yield Tool("jump", "Jump", "jump", self._why_not(orders.JumpDown), hint, _jump)
        yield Tool("leave", "Leave", "leave", stuck, "Click by the edge that he is to leave over.", _leave)

    def for_shooting(self) -> Iterator[Tool]:
        weapons = list(dict.fromkeys(self.model.kit.carried(Slot.MISSILE)))
        for weapon in weapons:
            yield self._shoot(weapon, weapon.name if len(weapons) > 1 else "Shoot", twice=False)
            if can_fire_twice(fighter(self.state, self.model), weapon, 0):
                yield self._shoot(weapon, "Twice", twice=True)
        yield from map(self._cast, self.model.spells)
        if not (weapons or self.model.spells):
            yield Tool("shoot", "Shoot", "shoot", self._why_not(orders.Shoot))

    def lead(self) -> Tool:
        if self.state.led_by(self.model):
            drop = orders.DropLead(self.model.id)
            return Tool("lead", "Let go", "drop-lead", self._why_not(orders.DropLead), at_once=drop)
        return Tool(
            "lead", "Lead", "lead", self._why_not(orders.TakeLead), "Click an unled animal.", _take_lead
        )

    def wield(self) -> Tool:
        model = self.model
        choices = tuple(
            (str(grip).capitalize(), orders.Wield(model.id, *(item.id for item in grip.items)))
            for grip in grips(model.kit, model.mount is not None)
        )
        hint = f"{model.name} holds his {model.grip}. What should he fight with?"
        return Tool("wield", "Weapons", "weapons", self._why_not(orders.Wield), hint, choices=choices)

    def hold(self) -> Tool:
        return Tool("hold", "Hold", "hold", self._why_not(orders.Hold), at_once=orders.Hold(self.model.id))

    def _saddle(self) -> Tool:
        if self.model.mount:
            hint = "Click the side on which he gets down."
            return Tool("saddle", "Dismount", "dismount", self._why_not(orders.Dismount), hint, _dismount)
        return Tool(
            "saddle", "Mount", "mount", self._why_not(orders.Mount), "Click the animal to mount.", _mount
        )

    def _shoot(self, weapon: Item, label: str, twice: bool) -> Tool:
        hint = f"Click an enemy to shoot at with the {weapon.name.lower()}."
        aiming = partial(_shoot, weapon=weapon.id, twice=twice)
        action = "twice" if twice else "shoot"
        return Tool(action, label, "shoot", self._why_not(orders.Shoot), hint, aiming, range=weapon.range)

    def _cast(self, spell: Spell) -> Tool:
        hint = f"{spell.name}: {spell.summary}."
        tool = Tool("cast", spell.name.split()[0], "cast", self._why_not(orders.Cast), hint)
        if spell.working in casting.BOONS:
            return replace(tool, at_once=orders.Cast(self.model.id, spell.id))
        return replace(tool, aiming=partial(_cast, spell=spell), range=spell.range)

    def _why_not(self, kind: type[ModelOrder]) -> Refusal | None:
        return vetting.why_not(self.state, self.model, partial(vetting.check, kind=kind))


def _refusal(vet: Vet, order: Order) -> Refusal | None:
    try:
        vet(order)
    except Refusal as refusal:
        return refusal
    return None


def _first_allowed(vet: Vet, *candidates: Order) -> Order:
    """If none is, the last, so that the player is told why."""
    return next((order for order in candidates if _refusal(vet, order) is None), candidates[-1])


def _gaits(state: State, model: Model) -> tuple[bool, ...]:
    """Whether to run: not if a walk will do."""
    return (False,) if vetting.why_not(state, model, moving.check_can_run) else (False, True)


def _move(state: State, model: Model, vet: Vet, aim: Aim, runs: tuple[bool, ...] = ()) -> Order:
    """To the place if he can get there, and else as far toward it as he can."""
    facing = aim.facing if model.mount else None
    for run in runs or _gaits(state, model):
        order = orders.Move(model.id, aim.at, aim.via, facing, run)
        if math.dist(model.at, aim.at) <= moving.allowance(state, model, run):
            refusal = _refusal(vet, order)
            if refusal is None or not any(isinstance(each, Trail) for each in refusal.evidence):
                return order
    return replace(order, toward=True)


def _leave(state: State, model: Model, vet: Vet, aim: Aim) -> Order:
    edge = state.table.clamped(aim.at, 0)
    exits = [orders.Move(model.id, edge, aim.via, run=run, leave=True) for run in _gaits(state, model)]
    return _first_allowed(vet, *exits, replace(exits[-1], toward=True))


def _charge(state: State, model: Model, vet: Vet, aim: Aim) -> Order | None:
    enemy = aim.enemy_of(model)
    return orders.Charge(model.id, enemy.id, aim.dragged_to) if enemy else None


def _take_lead(state: State, model: Model, vet: Vet, aim: Aim) -> Order | None:
    if aim.model is None or not aim.model.is_mount:
        return None
    ways = [orders.TakeLead(model.id, aim.model.id, run) for run in _gaits(state, model)]
    return _first_allowed(vet, *ways)


def _mount(state: State, model: Model, vet: Vet, aim: Aim) -> Order | None:
    return orders.Mount(model.id, aim.model.id) if aim.model and aim.model.is_mount else None


def _dismount(state: State, model: Model, vet: Vet, aim: Aim) -> Order:
    return orders.Dismount(model.id, aim.at)


def _climb(state: State, model: Model, vet: Vet, aim: Aim) -> Order:
    return orders.Climb(model.id, aim.at)


def _jump(state: State, model: Model, vet: Vet, aim: Aim) -> Order:
    is_on_a_top = bool(state.table.near(aim.at, 0, Layer.SOLIDS))
    return orders.JumpGap(model.id, aim.at) if is_on_a_top else orders.JumpDown(model.id, aim.at)


def _shoot(state: State, model: Model, vet: Vet, aim: Aim, weapon: str, twice: bool) -> Order | None:
    enemy = aim.enemy_of(model)
    return orders.Shoot(model.id, enemy.id, weapon, twice) if enemy else None


def _cast(state: State, model: Model, vet: Vet, aim: Aim, spell: Spell) -> Order | None:
    if enemy := aim.enemy_of(model):
        return orders.Cast(model.id, spell.id, enemy.id)
    flies = spell.working is Working.FLIGHT and aim.model is None
    return orders.Cast(model.id, spell.id, to=aim.at) if flies else None
