"""Who may shoot, at whom, and with what."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from game.engine.requests import Event, Refusal, Step
from game.files.names import slug
from game.rules.common.words import inches
from game.rules.skirmish import casualties
from game.rules.skirmish.catalogue import Item, Slot
from game.rules.skirmish.effects import On
from game.rules.skirmish.fighter import Fighter
from game.rules.skirmish.ground import is_engaged, nearest_first, sight, those_within
from game.rules.skirmish.hitting import can_hit
from game.rules.skirmish.missiles import Volley, aim, can_fire_twice, loose, must_stand_to_fire, range_of
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.orders import Shoot
from game.rules.skirmish.plans import on_table
from game.rules.skirmish.readiness import check_can_act, check_marks
from game.rules.skirmish.standing import fighter, trait
from game.rules.skirmish.state import State
from game.table.bases import gap
from game.table.evidence import SightLine, Span
from game.table.geometry import heading, turn_between
from game.table.sight import Sight

HIGH_GROUND = 2.0
FRONT_HALF = 180
TURNS_TO_RELOAD = 4  # every other one of his own
NOT_AFTER = {
    Mark.SHOT: ("shoot.who", "{who} has already shot or cast this turn."),
    Mark.TRICK_RIDING: ("cavalry.trick-riding", "{who} needs both hands to hang on."),
    Mark.CHARGED: ("shoot.who", "{who} charged this turn."),
    Mark.FAILED_CHARGE: ("shoot.who", "{who} made a failed charge this turn."),
    Mark.RALLIED: ("shoot.who", "{who} rallied this turn."),
}


class ShotPlan(Struct, frozen=True):
    """`licence` is the rule, and the reason, that lets him pass over a closer enemy."""

    model: Model
    target: Model
    weapon: Item
    volley: Volley
    line: SightLine
    span: Span
    licence: tuple[str, str] | None = None

    def carry_out(self, state: State) -> Step[State]:
        model, target = self.model.marked(Mark.SHOT).unmarked(Mark.HIDDEN), self.target
        if self.volley.shooter.first(On.RELOAD, self.weapon):
            ready_on = dict(model.reloading) | {self.weapon.id: state.turn + TURNS_TO_RELOAD}
            model = replace(model, reloading=tuple(ready_on.items()))
        if self.licence:
            yield Event(
                self.licence[0],
                model.id,
                f"{{who}} may pass over closer enemies: {self.licence[1]}.",
                target.id,
            )
        text = f"{{who}} shoots at {{whom}}, {inches(self.span.inches)} off."
        state = yield from state.after(
            "shoot.sight", model.id, text, self.line, self.span, model, whom=target.id
        )
        harm = yield from loose(self.volley)
        return (yield from casualties.apply(state, target, harm, model))


def check_can_shoot(state: State, model: Model) -> None:
    if not model.kit.carried(Slot.MISSILE):
        raise Refusal("shoot.who", "{who} has no missile weapon.", model.id)
    check_can_act(model, "shoot.who")
    if model.has(Mark.RAN) and not trait(model, On.HORSE_ARCHER):
        raise Refusal("shoot.who", "{who} ran this turn.", model.id)
    check_marks(model, NOT_AFTER)
    check_hands_free(state, model)
    if is_engaged(state, model):
        raise Refusal("shoot.who", "{who} is in melee.", model.id)
    _ready_weapons(state, model)


def check_hands_free(state: State, model: Model) -> None:
    if model.has(Mark.LEAPT):
        raise Refusal(
            "cavalry.running-dismount", "Nobody shoots or casts after a Running Dismount.", model.id
        )
    if model.has(Mark.CHANGED_SEAT) and state.options.mounting == "full-move":
        raise Refusal(
            "mount.mounting", "Nobody shoots or casts in the turn of mounting or dismounting.", model.id
        )


def check_in_view(state: State, model: Model, target: Model, distance: float, rule: str) -> Sight:
    """For anything aimed: the target is unhidden, within `distance` and in sight."""
    if laden := trait(target, On.LADEN):
        raise Refusal(laden.rule, "{whom} cannot be harmed.", model.id, target.id)
    if target.has(Mark.HIDDEN) and target.side != model.side:
        raise Refusal("move.hide", "{whom} is hidden.", model.id, target.id)
    if not those_within(model, distance, [target]):
        span = Span.between(model.placed, target.placed)
        reason = f"{{whom}} is {inches(span.inches)} off, and the range is {inches(distance)}."
        raise Refusal(rule, reason, model.id, target.id, (span,))
    if not (view := sight(state, model, target)).seen:
        raise Refusal("shoot.sight", "{who} cannot see {whom}.", model.id, target.id, (view.line,))
    return view


def check_not_in_melee(state: State, model: Model, target: Model) -> None:
    if is_engaged(state, target) or any(other.quarry == target.id for other in state.on_table()):
        raise Refusal("shoot.target", "{whom} is in melee, and nobody shoots into one.", model.id, target.id)


def plan_shot(state: State, model: Model, order: Shoot) -> ShotPlan:
    target = on_table(state, order.target)
    if target.side == model.side:
        raise Refusal("shoot.target", "{whom} is no enemy of {who}.", model.id, target.id)
    weapons = _ready_weapons(state, model, slug(order.weapon))
    shooter = fighter(state, model)
    in_range = (weapon for weapon in weapons if those_within(model, range_of(shooter, weapon), [target]))
    plan = _aimed(state, shooter, target, next(in_range, weapons[0]), order.twice)
    return replace(plan, licence=_licence(state, plan))


def shots(state: State, model: Model) -> Iterator[ShotPlan]:
    """The single shots that he could make and might hit with, nearest target first."""
    farthest = max(range_of(fighter(state, model), weapon) for weapon in model.kit.carried(Slot.MISSILE))
    for target in nearest_first(model, those_within(model, farthest, state.on_table(1 - model.side))):
        try:
            plan = plan_shot(state, model, Shoot(model.id, target.id))
        except Refusal:
            continue
        if can_hit(plan.volley.roll):
            yield plan


def _ready_weapons(state: State, model: Model, wanted: str = "") -> list[Item]:
    carried = [weapon for weapon in model.kit.carried(Slot.MISSILE) if wanted in ("", weapon.id)]
    if not carried:
        raise Refusal("shoot.who", "{who} has no such weapon.", model.id)
    if ready := [weapon for weapon in carried if not _unready(state, model, weapon)]:
        return ready
    raise next(filter(None, (_unready(state, model, weapon) for weapon in carried)))


def _unready(state: State, model: Model, weapon: Item) -> Refusal | None:
    name = weapon.name.lower()
    if model.has(Mark.MOVED) and must_stand_to_fire(fighter(state, model), weapon):
        return Refusal("weapon.move-or-fire", f"{{who}} moved, so cannot fire his {name}.", model.id)
    if state.turn < dict(model.reloading).get(weapon.id, 0):
        return Refusal("weapon.reload", f"{{who}} is reloading his {name}.", model.id)
    return None


def _aimed(state: State, shooter: Fighter, target: Model, weapon: Item, twice: bool) -> ShotPlan:
    model = state.models[shooter.id]
    view = check_in_view(state, model, target, range_of(shooter, weapon), "shoot.hit")
    _check_arc(state, model, target)
    check_not_in_melee(state, model, target)
    span = Span.between(model.placed, target.placed)
    if twice and not can_fire_twice(shooter, weapon, span.inches):
        raise Refusal(
            "weapon.double-shot", f"{{who}} cannot fire his {weapon.name.lower()} twice here.", model.id
        )
    volley = aim(
        shooter,
        weapon,
        fighter(state, target),
        state.options,
        distance=span.inches,
        cover=view.cover,
        moved=model.has(Mark.MOVED),
        twice=twice,
        ran=model.has(Mark.RAN),
    )
    return ShotPlan(model, target, weapon, volley, view.line, span)


def _check_arc(state: State, model: Model, target: Model) -> None:
    limited = model.mount and state.options.rider_arc == "front" and not trait(model, On.HORSE_ARCHER)
    if limited and turn_between(model.placed.facing, heading(model.at, target.at)) > FRONT_HALF / 2:
        raise Refusal(
            "cavalry.horse-archer", "{whom} is behind {who}, who is no Horse Archer.", model.id, target.id
        )


def _licence(state: State, plan: ShotPlan) -> tuple[str, str] | None:
    """He must shoot the closest enemy that he could, unless something lets him off."""
    model, target = plan.model, plan.target
    closer = [
        enemy
        for enemy in nearest_first(model, state.enemies(model))
        if enemy.id != target.id and gap(model.placed, enemy.placed) < plan.span.inches
    ]
    rivals = list(_shots_at(state, plan, closer))
    if not rivals:
        return None
    if not (upright := [rival for rival in rivals if rival.target.is_steady]):
        return "shoot.target", "they are down or fleeing"
    if target.mount:
        return "mount.target", "{whom} is mounted"
    if target.kit.has(On.LARGE):
        return "shoot.target", "{whom} is large"
    if model.placed.level > HIGH_GROUND:
        return "shoot.target", "he shoots from a height"
    if rival := next((rival for rival in upright if _ease(rival) >= _ease(plan)), None):
        reason = "{who} must shoot at {whom}, who is closer and no harder to hit."
        raise Refusal("shoot.target", reason, model.id, rival.target.id, (rival.span,))
    return "shoot.target", "{whom} is easier to hit"


def _ease(plan: ShotPlan) -> int:
    """Of hitting that target, leaving out what would be the same for any."""
    return replace(plan.volley, penalties=()).roll.bonus


def _shots_at(state: State, plan: ShotPlan, enemies: list[Model]) -> Iterator[ShotPlan]:
    for enemy in enemies:
        try:
            yield _aimed(state, plan.volley.shooter, enemy, plan.weapon, twice=False)
        except Refusal:
            continue
