"""What a player can do with a model: a tool for each button of the action bar."""

from collections.abc import Iterator
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from game.engine.odds import odds_of
from game.engine.requests import Refusal, refusal_of
from game.rules.skirmish import casting, cavalry, moving, orders, vetting
from game.rules.skirmish.catalogue import Item, Slot, Spell, Working
from game.rules.skirmish.effects import On
from game.rules.skirmish.fighter import initiative_test
from game.rules.skirmish.kit import grips
from game.rules.skirmish.missiles import can_fire_twice
from game.rules.skirmish.model import Model
from game.rules.skirmish.orders import ModelOrder, Order
from game.rules.skirmish.standing import fighter, trait
from game.rules.skirmish.state import Phase, State
from game.ui.skirmish import aims
from game.ui.skirmish.aims import Aiming
from game.ui.skirmish.figures import short_name

SPELL_HINTS = {Working.RAISING: " Click where it is to stand.", Working.CALL: " Click the one to call."}


class Tool(Struct, frozen=True):
    """It gives one order `at_once`, or offers `choices` of them by name, or is aimed with the pointer.

    `action` names its key. `refusal` says why it cannot be used now. One with a `second_hint` takes two
    clicks, of which the first picks a model.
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
    second_hint: str = ""


def tools_for(state: State, model: Model) -> list[Tool]:
    """Those of this phase, whether or not he may use them now."""
    if state.phase is Phase.DEPLOYMENT:
        return []
    kit = _Toolkit(state, model)
    if state.phase is Phase.MOVEMENT:
        return [*kit.for_moving(), *kit.for_cavalry(), kit.wield(), kit.hold()]
    own = [kit.charge(), *kit.for_cavalry()] if state.phase is Phase.CHARGES else list(kit.for_shooting())
    return [*own, *kit.for_letting_go(), kit.wield(), kit.hold()]


class _Toolkit(Struct, frozen=True):
    state: State
    model: Model

    def charge(self) -> Tool:
        hint = "Click an enemy to charge. Drag from him to pick the side to hit."
        return Tool("charge", "Charge", "charge", self._why_not(orders.Charge), hint, aims.charge)

    def for_moving(self) -> Iterator[Tool]:
        state, model = self.state, self.model
        stuck = self._why_not(orders.Move)
        hint = "Click where he is to go. Right-click adds a waypoint."
        yield Tool(
            "walk",
            "Crawl" if model.is_down else "Walk",
            "walk",
            stuck,
            hint,
            partial(aims.move, runs=(False,)),
        )
        winded = stuck or vetting.why_not(state, model, moving.check_can_run)
        yield Tool("run", "Run", "run", winded, hint, partial(aims.move, runs=(True,)))
        if not (model.placed.aloft or model.kit.species):
            yield self._saddle()
            yield from self._for_leading()
        if not model.mount:
            yield Tool("hide", "Hide", "hide", self._why_not(orders.Hide), at_once=orders.Hide(model.id))
        if not (model.mount or model.kit.species) or trait(model, On.WALL_WALK):
            yield Tool(
                "climb",
                "Climb",
                "climb",
                self._why_not(orders.Climb),
                "Click where he is to climb to.",
                aims.climb,
            )
        if model.placed.aloft:
            hint = "Click the ground to jump down, or another top to jump the gap."
            yield Tool("jump", "Jump", "jump", self._why_not(orders.JumpDown), hint, aims.jump)
        yield Tool(
            "leave", "Leave", "leave", stuck, "Click by the edge that he is to leave over.", aims.leave
        )

    def for_cavalry(self) -> Iterator[Tool]:
        """Only for those who have the skills."""
        state, model = self.state, self.model
        if not model.mount:
            if model.kit.has(On.ATHLETIC_MOUNT):
                hint = "Click the mount to vault onto. He can still move or charge."
                yield Tool("vault", "Vault", "vault", self._why_not(orders.Vault), hint, aims.vault)
            return
        if model.kit.has(On.TRICK_RIDING):
            grip = odds_of(partial(initiative_test, fighter(state, model), cavalry.TRICKS, "")).chance(True)
            hint = f"Trick Riding makes him harder to shoot: {float(grip):.0%} that he keeps his grip."
            order = orders.TrickRide(model.id)
            yield Tool("trick", "Trick", "trick-riding", self._why_not(orders.TrickRide), hint, at_once=order)
        if model.kit.has(On.RUNNING_DISMOUNT) and state.phase is Phase.CHARGES:
            hint = "Click an enemy to ride at, and leap on from the saddle."
            yield Tool("leap", "Leap on", "leap", self._why_not(orders.LeapingCharge), hint, aims.leap)
        elif model.kit.has(On.RUNNING_DISMOUNT):
            hint = "Click where he is to ride to, and leap down."
            refusal = self._why_not(orders.RunningDismount)
            yield Tool("leap", "Leap off", "leap", refusal, hint, aims.running_dismount)

    def for_shooting(self) -> Iterator[Tool]:
        weapons = list(dict.fromkeys(self.model.kit.carried(Slot.MISSILE)))
        for weapon in weapons:
            yield self._shoot(weapon, weapon.name if len(weapons) > 1 else "Shoot", twice=False)
            if can_fire_twice(fighter(self.state, self.model), weapon, 0):
                yield self._shoot(weapon, "Twice", twice=True)
        yield from map(self._cast, self.model.spells)
        if not (weapons or self.model.spells):
            yield Tool("shoot", "Shoot", "shoot", self._why_not(orders.Shoot))

    def for_letting_go(self) -> Iterator[Tool]:
        tool = Tool("lead", "Let go", "drop-lead", self._why_not(orders.DropLead))
        if len(led := self.state.led_by(self.model)) > 1:
            hint = "Click an animal to untie it, or the drover to let go of them all."
            yield replace(tool, hint=hint, aiming=aims.drop_lead)
        elif led:
            yield replace(tool, at_once=orders.DropLead(self.model.id))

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

    def _for_leading(self) -> Iterator[Tool]:
        """They share a key, so the one that drops nothing comes first."""
        refusal = self._why_not(orders.TakeLead)
        if not (refusal and self.state.led_by(self.model)):
            yield Tool("lead", "Lead", "lead", refusal, "Click an unled animal.", aims.take_lead)
        yield from self.for_letting_go()

    def _saddle(self) -> Tool:
        if self.model.mount:
            hint = "Click the side on which he gets down."
            return Tool("saddle", "Dismount", "dismount", self._why_not(orders.Dismount), hint, aims.dismount)
        return Tool(
            "saddle", "Mount", "mount", self._why_not(orders.Mount), "Click the animal to mount.", aims.mount
        )

    def _shoot(self, weapon: Item, label: str, twice: bool) -> Tool:
        hint = f"Click an enemy to shoot at with the {weapon.name.lower()}."
        aiming = partial(aims.shoot, weapon=weapon.id, twice=twice)
        action = "twice" if twice else "shoot"
        return Tool(action, label, "shoot", self._why_not(orders.Shoot), hint, aiming, range=weapon.range)

    def _cast(self, spell: Spell) -> Tool:
        hint = f"{spell.name}: {spell.summary}.{SPELL_HINTS.get(spell.working, '')}"
        tool = Tool("cast", short_name(spell), "cast", self._why_not(orders.Cast), hint)
        if spell.working is Working.CALL:
            tool = replace(tool, second_hint="Click where it is to go, or an enemy for it to charge.")
        if spell.working in (*casting.BOONS, Working.AWAKENING):
            order = orders.Cast(self.model.id, spell.id)
            refusal = refusal_of(partial(vetting.vet, self.state), order)
            return replace(tool, refusal=refusal, at_once=order)
        return replace(tool, aiming=partial(aims.cast, spell=spell), range=spell.range)

    def _why_not(self, kind: type[ModelOrder]) -> Refusal | None:
        return vetting.why_not(self.state, self.model, partial(vetting.check, kind=kind))
