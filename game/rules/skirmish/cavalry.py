"""The cavalry skills that are given as orders, and the rule that a rider uses one at a time."""

from msgspec import Struct
from msgspec.structs import replace

from game.engine.requests import Choose, Modifier, Option, Refusal, Step
from game.rules.common.words import inches
from game.rules.skirmish import casualties, charging, closing, fear, heights, leading, moving, saddle
from game.rules.skirmish.effects import On
from game.rules.skirmish.fighter import initiative_test
from game.rules.skirmish.ground import LOW_BARRIER, sight, surface, those_within, touching
from game.rules.skirmish.model import Mark, Model
from game.rules.skirmish.moving import MovePlan
from game.rules.skirmish.orders import LeapingCharge, Move, RunningDismount, TrickRide, Vault
from game.rules.skirmish.plans import covered, on_table
from game.rules.skirmish.readiness import check_free_to_move
from game.rules.skirmish.saddle import SeatPlan
from game.rules.skirmish.standing import fighter, speed, trait
from game.rules.skirmish.state import State
from game.rules.skirmish.travel import hop, out_of_contact, travel
from game.rules.skirmish.wounds import Harm, lose_control
from game.table.bases import CONTACT, Base, gap
from game.table.contact import approach, places_round
from game.table.evidence import Manner, Trail
from game.table.geometry import Point
from game.table.paths import Arrival, go_along

TRICKS, DISMOUNT, VAULT = "cavalry.trick-riding", "cavalry.running-dismount", "cavalry.athletic-mount"
IN_MELEE = (On.TRAMPLE, On.WHOA_BOY, On.EVADE)
VAULTING = 2.0  # how far from his mount he may be
SADDLE_HEIGHT = 2.0
LEAP = 0.4  # how far from his mount he may land on an enemy


def choose_for_melee(state: State, model: Model, victims: list[Model]) -> Step[State]:
    if not model.mount:
        return state
    rider = fighter(state, model).against(*(fighter(state, victim) for victim in victims))
    skills = [effect for on in IN_MELEE for effect in rider.effects(on)]
    if len(skills) < 2:
        return state
    options = tuple(Option(skill.rule, skill.label) for skill in skills)
    prompt = "Which cavalry skill does {who} use in this melee?"
    key = yield Choose("cavalry.one-at-a-time", model.side, prompt, options[0].key, options, who=model.id)
    model = replace(model, set_aside=frozenset(skill.rule for skill in skills) - {key})
    text = f"{{who}} relies on {next(option.label for option in options if option.key == key)}."
    return (yield from state.after("cavalry.one-at-a-time", model.id, text, model))


class TrickPlan(Struct, frozen=True):
    model: Model

    def carry_out(self, state: State) -> Step[State]:
        model = replace(self.model, cavalry_move=TRICKS)
        if (yield from initiative_test(fighter(state, model), TRICKS, "to hang from the saddle")):
            text = "{who} hangs from the side of his mount: missiles are at −1 to hit him."
            return (yield from state.after(TRICKS, model.id, text, model.marked(Mark.TRICK_RIDING)))
        harm = yield from lose_control(
            fighter(state, model), Harm(model.wounds), Modifier(TRICKS, 0, "Lost his grip")
        )
        return (yield from casualties.apply(state, model, harm))


def check_can_trick_ride(state: State, model: Model) -> None:
    _check_skill(model, On.TRICK_RIDING, TRICKS, "Trick Riding")
    check_free_to_move(state, model)
    if burden := trait(model, On.NO_TRICK_RIDING):
        raise Refusal(TRICKS, f"Nobody trick-rides in {burden.label.lower()}.", model.id)
    if model.has(Mark.MOVED) or model.cavalry_move:
        raise Refusal(TRICKS, "Trick Riding is declared once, before moving.", model.id)


def plan_trick_ride(state: State, model: Model, order: TrickRide) -> TrickPlan:
    return TrickPlan(model)


def check_can_vault(state: State, model: Model) -> None:
    _check_skill(model, On.ATHLETIC_MOUNT, VAULT, "Athletic Mount")
    check_free_to_move(state, model)
    if model.mount or model.has(Mark.CHANGED_SEAT) or model.cavalry_move:
        raise Refusal(VAULT, "{who} is mounted, or has already got on or off this turn.", model.id)
    if not vaults(state, model):
        raise Refusal(VAULT, f"No free mount that {{who}} can ride is within {inches(VAULTING)}.", model.id)


def vaults(state: State, model: Model) -> list[Model]:
    """The mounts that he could vault onto."""
    return [
        animal
        for animal in those_within(model, VAULTING, state.on_table())
        if leading.is_free_for(state, animal, model)
        and animal.kit.species in model.kit.rides
        and (
            animal in touching(state, model)
            or approach(surface(state, model), animal.id, VAULTING, LOW_BARRIER, lambda base: True)
        )
    ]


def plan_vault(state: State, model: Model, order: Vault) -> SeatPlan:
    if (animal := on_table(state, order.animal)) not in vaults(state, model):
        raise Refusal(VAULT, "{who} cannot vault onto {whom}.", model.id, animal.id)
    vaulter = replace(model, cavalry_move=VAULT).marked(Mark.MOVED).unmarked(Mark.WALKED)
    return replace(
        saddle.step_up(state, vaulter, animal),
        rule=VAULT,
        text="{who} vaults onto {whom}, and loses no time.",
    )


class RunningDismountPlan(Struct, frozen=True):
    ride: MovePlan
    toward: Point | None

    def carry_out(self, state: State) -> Step[State]:
        state = yield from self.ride.carry_out(state)
        return (yield from _leap_down(state, state.models[self.ride.model.id], self.toward).carry_out(state))


def check_can_dismount_running(state: State, model: Model) -> None:
    _check_skill(model, On.RUNNING_DISMOUNT, DISMOUNT, "Running Dismount")
    moving.check_can_walk(state, model)
    if model.has(Mark.RAN) or model.has(Mark.CHANGED_SEAT):
        raise Refusal(DISMOUNT, "{who} has already run, or got on, this turn.", model.id)


def plan_running_dismount(state: State, model: Model, order: RunningDismount) -> RunningDismountPlan:
    ride = moving.plan_move(state, model, Move(model.id, order.to, order.via, toward=True))
    arrived = model.standing_on(ride.arrival.base)
    _leap_down(state.put(arrived), arrived)  # refuses now if there will be no room
    return RunningDismountPlan(ride, order.toward)


class LeapPlan(Struct, frozen=True):
    """He rides to `ride`'s end, and leaps from there to `landing`."""

    model: Model
    target: Model
    ride: Arrival
    landing: Base

    def carry_out(self, state: State) -> Step[State]:
        model, target = replace(self.model, cavalry_move=DISMOUNT), self.target
        if not (yield from fear.dares(state, model, target, "to charge a horror")):
            return (yield from closing.daunted(state, model, target))
        state = yield from leading.let_go(state, model)
        text = f"{{who}} rides {covered(self.ride.route)} at {{whom}}."
        state = yield from travel(state, model, self.ride, Manner.CHARGE, DISMOUNT, text, target.id)
        state = yield from leading.let_go(state, model := state.models[model.id])
        for _ in range(heights.tests_for(SADDLE_HEIGHT)):
            if not (
                yield from initiative_test(fighter(state, model), "charge.diving", "to leap from the saddle")
            ):
                fall = replace(
                    _leap_down(state, model), text="{who} misjudges the leap, and falls from {whom}."
                )
                state = yield from fall.carry_out(state)
                return (yield from heights.hit_the_ground(state, state.models[model.id], SADDLE_HEIGHT))
        assert model.mount is not None
        leaper, animal = model.afoot().marked(Mark.DIVED, Mark.LEAPT), model.mount.standing_on(model.placed)
        landed = leaper.standing_on(self.landing)
        trail = Trail(model.id, (model.at, landed.at), Manner.LEAP)
        state = yield from state.after(
            DISMOUNT, model.id, "{who} leaps from the saddle.", trail, landed, animal
        )
        text = "{who} dives on {whom}: +1 S and +1 to hit."
        return (
            yield from closing.close_with(
                state, landed, target, hop(landed, self.landing), "charge.diving", text, Manner.LEAP
            )
        )


def check_can_leap(state: State, model: Model) -> None:
    check_can_dismount_running(state, model)
    charging.check_can_charge(state, model)


def plan_leap(state: State, model: Model, order: LeapingCharge) -> LeapPlan:
    target = on_table(state, order.target)
    charging.check_target(state, model, target)
    if not sight(state, model, target).seen or target.is_mount:
        raise Refusal(DISMOUNT, "{who} can leap only on a warrior whom he sees.", model.id, target.id)
    if model.placed.aloft:
        raise Refusal("beast.spider-jump", "A Running Dismount adds no height to a spider's jump.", model.id)
    state = state.put(*(led.unled() for led in state.led_by(model)))  # he lets go of them first
    ground, room = surface(state, model), 2 * model.afoot().placed.radius + CONTACT
    if way := approach(ground, target.id, speed(state, model) + room, LOW_BARRIER, lambda base: True):
        ride = go_along(ground, way.route, way.route.cost - room, out_of_contact(state, model))
        there = state.put(model.standing_on(ride.base))
        saddle.step_down(there, there.models[model.id])  # refuses now if he could not fall clear
        walker = surface(state, model.afoot())
        for landing in places_round(walker, target.placed, ride.base.at):
            if 0 <= gap(landing, ride.base) <= LEAP:
                return LeapPlan(model, target, ride, landing)
    reason = f"{{who}} cannot ride within a leap of {{whom}} with {inches(speed(state, model))}."
    raise Refusal(DISMOUNT, reason, model.id, target.id)


def _leap_down(state: State, model: Model, toward: Point | None = None) -> SeatPlan:
    leaper = replace(model, cavalry_move=DISMOUNT).marked(Mark.LEAPT, Mark.MOVED)
    return replace(
        saddle.step_down(state, leaper, toward), rule=DISMOUNT, text="{who} leaps down from {whom} at a run."
    )


def _check_skill(model: Model, on: On, rule: str, name: str) -> None:
    if not model.kit.has(on):
        raise Refusal(rule, f"{{who}} has not learnt {name}.", model.id)
    if not trait(model, on):
        if model.mount:
            raise Refusal("mount.ride-skill", f"{name} needs Ride for this mount.", model.id)
        raise Refusal(rule, "{who} is not mounted.", model.id)
    if model.cavalry_move not in ("", rule):
        raise Refusal("cavalry.one-at-a-time", "{who} has used another cavalry skill in this move.", model.id)
