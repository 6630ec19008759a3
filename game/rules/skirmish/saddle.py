"""Getting on and off a mount."""

from msgspec import Struct
from msgspec.structs import replace

from game.engine.requests import Choose, Option, Refusal, Step
from game.rules.skirmish import leading
from game.rules.skirmish.effects import On
from game.rules.skirmish.ground import is_indoors, opponents, surface, touching
from game.rules.skirmish.kit import Role
from game.rules.skirmish.model import Mark, Model, Where
from game.rules.skirmish.orders import Dismount, Mount
from game.rules.skirmish.plans import on_table
from game.rules.skirmish.readiness import check_clear_of_enemies, check_free_to_move
from game.rules.skirmish.standing import HALF_MOVE, trait
from game.rules.skirmish.state import State
from game.table.bases import CONTACT, gap
from game.table.contact import nearest_place
from game.table.evidence import Manner, Trail
from game.table.geometry import Point, offset

MOUNTS_IN_DENSE_COUNTRY = 2


class SeatPlan(Struct, frozen=True):
    """The warrior and the animal as they will be."""

    warrior: Model
    animal: Model
    text: str
    rule: str = "mount.mounting"

    def carry_out(self, state: State) -> Step[State]:
        before = state.models[self.warrior.id]
        animal = self.animal
        if animal.drover is not None and not leading.can_lead(state, self.warrior, animal.unled()):
            state = yield from leading.let_go(state, before)
        evidence = (Trail(before.id, (before.at, self.warrior.at), Manner.LEAP), self.warrior, animal)
        return (yield from state.after(self.rule, before.id, self.text, *evidence, whom=animal.id))


def will_carry(animal: Model, model: Model) -> bool:
    return not animal.kit.has(On.LADEN) and model.warrior.may_ride(animal.kit.species)


def check_can_mount(state: State, model: Model) -> None:
    if model.mount:
        raise Refusal("mount.mounting", "{who} is already mounted.", model.id)
    _check_has_time(state, model)
    if not any(leading.is_free_for(state, other, model) for other in touching(state, model)):
        raise Refusal("mount.mounting", "{who} touches no mount that is free for him.", model.id)


def plan_mount(state: State, model: Model, order: Mount) -> SeatPlan:
    animal = on_table(state, order.animal)
    if animal not in touching(state, model) or not leading.is_free_for(state, animal, model):
        raise Refusal(
            "mount.mounting", "{who} must touch a mount that nobody else holds.", model.id, animal.id
        )
    return step_up(state, _after_changing_seat(state, model), animal)


def step_up(state: State, model: Model, animal: Model) -> SeatPlan:
    if laden := trait(animal, On.LADEN):
        raise Refusal(laden.rule, "{whom} is laden, and cannot be ridden.", model.id, animal.id)
    if not will_carry(animal, model):
        raise Refusal("beast.who-rides", "{whom} will not carry the likes of {who}.", model.id, animal.id)
    if is_indoors(state, animal.placed) and not state.options.ride_indoors:
        raise Refusal("mount.indoors", "Nobody rides indoors: lead {whom} out first.", model.id, animal.id)
    check_clear_of_enemies(state, model, animal.placed)
    rider = model.astride(animal).unmarked(Mark.HIDDEN).standing_on(animal.placed)
    return SeatPlan(rider, animal.taken_off(Where.RIDDEN), "{who} mounts {whom}.")


def check_can_dismount(state: State, model: Model) -> None:
    if not model.mount:
        raise Refusal("mount.mounting", "{who} is not mounted.", model.id)
    _check_has_time(state, model)


def plan_dismount(state: State, model: Model, order: Dismount) -> SeatPlan:
    return step_down(state, _after_changing_seat(state, model), order.toward)


def step_down(state: State, model: Model, toward: Point | None = None) -> SeatPlan:
    assert model.mount is not None
    saddle, afoot = model.placed, model.afoot()
    afoot = afoot.standing_on(replace(afoot.placed, level=saddle.level, aloft=saddle.aloft))
    unled = state.put(*(led.unled() for led in state.led_by(model)))
    side = toward or offset(saddle.at, saddle.facing - 90, saddle.extent)
    place = nearest_place(surface(unled, afoot), saddle, side, lambda base: not opponents(state, model, base))
    if place is None or (saddle.aloft and gap(place, saddle) > CONTACT):
        raise Refusal("mount.mounting", "{who} has no room to get down.", model.id)
    animal = model.mount.standing_on(saddle)
    if gap(place, saddle) > CONTACT:
        return SeatPlan(afoot.standing_on(place), animal, "{who} is hemmed in, and jumps clear of {whom}.")
    led = replace(animal, drover=model.id, tied_to=model.id)
    return SeatPlan(afoot.standing_on(place), led, "{who} dismounts, and leads {whom}.")


def limit_mounts(state: State, side: int) -> Step[State]:
    """On a dense table a warband leaves all but two of its mounts behind, those of hired swords aside."""

    def counted() -> list[Model]:
        return [
            m for m in state.models if m.side == side and m.mount and m.warrior.role is not Role.HIRED_SWORD
        ]

    while len(riders := counted()) > MOUNTS_IN_DENSE_COUNTRY:
        options = tuple(Option(str(rider.id), rider.name, rider.id) for rider in riders)
        prompt = "Only two mounts may take this table. Who goes on foot?"
        rider = state.models[int((yield Choose("mount.limit", side, prompt, options[-1].key, options)))]
        state = yield from stable(state, rider, "mount.limit")
    return state


def stable(state: State, rider: Model, rule: str) -> Step[State]:
    assert rider.mount is not None
    stabled = rider.mount.taken_off(Where.LEFT)
    return (yield from state.after(rule, rider.id, "{who} leaves his mount behind.", rider.afoot(), stabled))


def _check_has_time(state: State, model: Model) -> None:
    check_free_to_move(state, model)
    if model.has(Mark.CHANGED_SEAT):
        raise Refusal("mount.mounting", "{who} has already got on or off this turn.", model.id)
    if state.options.mounting == "full-move" and model.has(Mark.MOVED):
        raise Refusal(
            "mount.mounting", "Getting on or off takes the whole move, and {who} has moved.", model.id
        )
    if model.has(Mark.RAN) or model.spent > HALF_MOVE + CONTACT:
        raise Refusal(
            "mount.mounting", "Getting on or off takes half a move, and {who} has less left.", model.id
        )


def _after_changing_seat(state: State, model: Model) -> Model:
    model = model.marked(Mark.CHANGED_SEAT, Mark.MOVED)
    if state.options.mounting == "full-move":
        return model.marked(Mark.HALTED)
    return replace(model, spent=model.spent + HALF_MOVE).unmarked(Mark.WALKED)
