"""What an order would do, shown before it is given. Every figure in it comes from the rules' own plan."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.engine.odds import Odds
from game.engine.requests import Choose, Refusal
from game.rules.skirmish import forecasts, leading, melee, orders
from game.rules.skirmish.casting import CastPlan
from game.rules.skirmish.catalogue import Working
from game.rules.skirmish.cavalry import VAULT, LeapPlan, RunningDismountPlan
from game.rules.skirmish.charging import ChargePlan
from game.rules.skirmish.deploying import Placing
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.heights import Feat
from game.rules.skirmish.model import Model, Where
from game.rules.skirmish.moving import MovePlan
from game.rules.skirmish.orders import Order
from game.rules.skirmish.plans import Casting, Change
from game.rules.skirmish.saddle import SeatPlan
from game.rules.skirmish.shooting import ShotPlan
from game.rules.skirmish.standing import is_fit_to_fight
from game.rules.skirmish.state import State
from game.scenarios.skirmish.parts.carrying import got_home
from game.scenarios.skirmish.parts.escorting import escort_of, in_play
from game.table.bases import Base
from game.table.evidence import SightLine
from game.table.geometry import Point, length, nearest_on_line
from game.ui.kit import palette
from game.ui.skirmish.figures import MAGIC, piece_of
from game.ui.table import evidence
from game.ui.table.evidence import inches
from game.ui.table.marks import Caption, Line, Mark, Ring, Tag, above, beside
from game.ui.table.pieces import Piece

GHOSTLY = 0.55
LONG_ENOUGH_FOR_A_LABEL = 3.5  # inches: on a shorter path it would cover the model


class Attack(NamedTuple):
    attacker: Model
    defender: Model
    odds: Odds[Fate]


class Forecast(NamedTuple):
    """The odds of what is pointed at: the attack, and in a melee the blows that would come back."""

    title: str
    note: str
    target: Model
    attacks: tuple[Attack, ...] = ()
    remarks: tuple[str, ...] = ()


class Preview(Struct, frozen=True):
    """`action` names the tool that the order amounts to."""

    marks: Sequence[Mark] = ()
    ghosts: Sequence[Piece] = ()
    forecast: Forecast | None = None
    refusal: Refusal | None = None
    action: str = ""


def preview(state: State, choose: Choose, order: Order) -> Preview:
    try:
        plan = choose.plan(order)
    except Refusal as refusal:
        return Preview(list(evidence.shown(_blockers_named(state, refusal.evidence))), refusal=refusal)
    match plan:
        case MovePlan():
            return _move(state, plan, order)
        case ChargePlan():
            return _charge(state, plan)
        case ShotPlan():
            return _shot(state, plan)
        case CastPlan():
            return _spell(state, plan)
        case SeatPlan():
            return _change_of_seat(state, plan)
        case Feat():
            return _feat(state, plan)
        case Placing():
            return _placing(state, plan)
    return _of_horsemanship(state, plan, order)


def _of_horsemanship(state: State, plan: object, order: Order) -> Preview:
    match plan:
        case RunningDismountPlan():
            return _running_dismount(state, plan, order)
        case LeapPlan():
            return _leap(state, plan)
        case Change() if isinstance(order, orders.DropLead):
            return _letting_go(plan)
    return Preview()


def melee_in_progress(state: State, model: Model, rather: Model | None) -> Preview | None:
    """For a model that is already in contact: with `rather` if he is an opponent, or else its first."""
    if model.is_mount or not (foes := melee.targets(state, model)):
        return None
    foe = rather if rather and rather in foes else foes[0]
    one, other = (model, foe) if model.side == state.active else (foe, model)
    forecast = Forecast(f"{one.name} fights {other.name}", "", model, _exchange(state, one, other))
    return Preview([Ring(each.placed, palette.CHARGE) for each in (one, other)], forecast=forecast)


def _placing(state: State, plan: Placing) -> Preview:
    ghosts = [replace(piece_of(state, model), opacity=0.8) for model in plan.placed]
    if not (animal := plan.placed[0]).is_mount:
        return Preview(ghosts=ghosts)
    words = "Loose" if animal.drover is None else f"Led by {state.models[animal.drover].name}"
    return Preview([Caption(above(animal.placed), words, icon="lead", raised=20)], ghosts)


def _exchange(state: State, one: Model, other: Model) -> tuple[Attack, ...]:
    return tuple(
        Attack(attacker, defender, forecasts.melee_odds(state, attacker, defender))
        for attacker, defender in ((one, other), (other, one))
        if is_fit_to_fight(attacker)
    )


def _move(state: State, plan: MovePlan, order: Order) -> Preview:
    model, route, base = plan.model, plan.arrival.route, plan.arrival.base
    gait = "Crawl" if model.is_down else "Run" if plan.run else "Walk"
    colour = palette.WHITE if plan.run else palette.MOVE
    marks: list[Mark] = [
        evidence.path(route.points, colour, short_by=base.extent),
        Ring(base, colour, 0.06, True),
    ]
    if isinstance(order, orders.Move) and order.toward:
        marks.insert(0, Line((route.end, order.to), palette.QUIET, 1.5, dashed=True))
    marks.append(_tag(route.points, base, f"{gait} {inches(route.cost)}", f"of {plan.allowance:g}", colour))
    if plan.leaves:
        marks.append(_leaving(state, model, base))
    elif plan.animal is not None:
        marks.append(
            Caption(above(state.models[plan.animal].placed), "Take the lead", icon="lead", raised=20)
        )
    action = "leave" if plan.leaves else "lead" if plan.animal is not None else "run" if plan.run else "walk"
    string = leading.followers(state, model, base, route.points) if state.led_by(model) else None
    ghosts = [_ghost(state, model, base), *(_ghost(state, led, led.placed) for led in string or ())]
    return Preview(marks, ghosts, action=action)


def _running_dismount(state: State, plan: RunningDismountPlan, order: Order) -> Preview:
    ride = _move(state, plan.ride, order)
    caption = Caption(above(plan.ride.arrival.base), "Leaps down here", palette.MOVE, "leap", 20)
    return replace(ride, marks=[*ride.marks, caption], action="leap")


def _leap(state: State, plan: LeapPlan) -> Preview:
    model, target, ride = plan.model, plan.target, plan.ride
    marks = [
        evidence.path(ride.route.points, palette.CHARGE, short_by=ride.base.extent),
        Ring(target.placed, palette.CHARGE),
        Ring(plan.landing, palette.CHARGE, 0.06, dashed=True),
    ]
    assert model.mount is not None
    leaper = forecasts.charging(model.afoot(), diving=True).standing_on(plan.landing)
    ghosts = [
        _ghost(state, model.mount.standing_on(ride.base), ride.base),
        _ghost(state, leaper, plan.landing),
    ]
    attacks = _exchange(state, leaper, target)
    remark = "A diving charge: he must first land the leap."
    weapons = str(leaper.grip).capitalize()
    return Preview(marks, ghosts, Forecast(f"Leap on {target.name}", weapons, target, attacks, (remark,)))


def _letting_go(plan: Change) -> Preview:
    loosed = [each.placed for each in plan.evidence if isinstance(each, Model)]
    caption = Caption(above(loosed[0]), "Let go", icon="drop-lead", raised=20)
    return Preview([*(Ring(base, palette.MOVE) for base in loosed), caption])


def _leaving(state: State, model: Model, base: Base) -> Mark:
    words, colour = "Leaves the battle for good", palette.BAD
    if state.carried_by(model):
        is_home = got_home(state, model.taken_off(Where.LEFT), base.at)
        words, colour = (
            ("Gets away with it", palette.GOOD) if is_home else ("Not home: drops his load", colour)
        )
    elif (escort := escort_of(state)) and (loads := sum(each.drover == model.id for each in in_play(state))):
        words = f"Not the way out: {loads} lost"
        if escort.scores_at(state, model.side, base.at):
            words, colour = f"Leads {loads} off, and scores", palette.GOOD
    return Tag(above(base), words, fill=colour, raised=56)


def _charge(state: State, plan: ChargePlan) -> Preview:
    model, target, base = plan.model, plan.target, plan.arrival.base
    colour = palette.CHARGE if plan.reaches else palette.BAD
    marks: list[Mark] = [
        evidence.path(
            plan.needed.points, colour, dashed=not plan.reaches, short_by=base.extent * plan.reaches
        ),
        Ring(target.placed, colour),
        Ring(base, colour, 0.06, dashed=True),
        _tag(plan.needed.points, base, inches(plan.needed.cost), f"of {plan.reach:g}", colour),
        *_interceptors(plan),
    ]
    ghosts = [_ghost(state, model, base)]
    if not plan.reaches:
        remark = f"The charge would fail: he would stop after {inches(plan.arrival.route.cost)}."
        return Preview(marks, ghosts, Forecast(f"{target.name} is out of reach", "", target, (), (remark,)))
    blows, answer = forecasts.charge_odds(state, plan)
    attacks = [Attack(model, target, blows)]
    if is_fit_to_fight(target):
        attacks.append(Attack(target, model, answer))
    remarks = [f"{offer.enemy.name} could intercept." for offer in plan.interceptions]
    remarks += ["Unseen: he must first pass a test."] * plan.unseen
    remarks += ["A diving charge: he must first land the jump."] * (plan.dive is not None)
    weapons = str(model.grip).capitalize()
    forecast = Forecast(f"Charge {target.name}", weapons, target, tuple(attacks), tuple(remarks))
    return Preview(marks, ghosts, forecast, action="charge")


def _interceptors(plan: ChargePlan) -> Iterator[Mark]:
    for offer in plan.interceptions:
        enemy = offer.enemy
        yield Line(
            (enemy.at, nearest_on_line(enemy.at, plan.arrival.route.points)[0]), palette.BAD, 2.5, True
        )
        yield Ring(enemy.placed, palette.BAD)
        yield Caption(above(enemy.placed), "May intercept", palette.BAD, raised=20)


def _shot(state: State, plan: ShotPlan) -> Preview:
    label = beside((plan.span.start, plan.span.end), 0.4, 0.8)
    marks = [
        *evidence.shown(_blockers_named(state, [plan.line])),
        Ring(plan.target.placed, palette.CHARGE),
        Tag(label, inches(plan.span.inches), f"of {plan.weapon.range}"),
    ]
    attack = Attack(plan.model, plan.target, forecasts.shot_odds(plan.volley))
    forecast = Forecast(f"Shoot {plan.target.name}", plan.weapon.name, plan.target, (attack,))
    return Preview(marks, forecast=forecast, action="twice" if plan.volley.shots > 1 else "shoot")


def _spell(state: State, plan: CastPlan) -> Preview:
    casting = plan.casting
    caster, spell, target = casting.caster, casting.spell, casting.target
    marks, ghosts = list(evidence.shown(_blockers_named(state, casting.evidence))), []
    chance = f"{forecasts.casting_chance(state, plan):.0%}"
    if spell.working in (Working.RAISING, Working.CALL):
        return _command_of_the_dead(state, casting, marks, f"{chance} to cast")
    if casting.landing:
        marks += [evidence.path((caster.at, casting.landing.at), MAGIC, True, casting.landing.extent)]
        marks += [Tag(above(casting.landing), "Fly", f"{chance} to cast", MAGIC, raised=22)]
        ghosts.append(_ghost(state, caster, casting.landing))
    if target is None:
        return Preview(marks, ghosts, action="cast")
    wounds = forecasts.wounds_target(plan)
    attacks = (Attack(caster, target, forecasts.spell_odds(state, plan)),) if wounds else ()
    remarks = [f"{spell.summary}."]
    if spell.working is Working.DREAD:
        remarks.append(f"{forecasts.flight_chance(state, plan):.0%} that it is cast and {target.name} flees.")
    forecast = Forecast(spell.name, f"{chance} to cast", target, attacks, tuple(remarks))
    return Preview([*marks, Ring(target.placed, MAGIC)], ghosts, forecast, action="cast")


def _command_of_the_dead(state: State, casting: Casting, marks: list[Mark], chance: str) -> Preview:
    """Where the one who is raised or called would stand."""
    servant, way, prey = casting.victim, casting.way, casting.prey
    base = way.base if way else casting.landing
    assert base is not None
    deed = f"charges {prey.name}" if prey else "moves" if way else "rises"
    if way:
        marks.append(evidence.path(way.route.points, MAGIC, short_by=base.extent))
    marks += [Ring(base, MAGIC, 0.06, True), Tag(above(base), f"{servant.name} {deed}", chance, MAGIC, 22)]
    return Preview(marks, [_ghost(state, servant.standing_on(base), base)], action="cast")


def _change_of_seat(state: State, plan: SeatPlan) -> Preview:
    base = plan.warrior.placed
    words, icon = ("Mount", "mount") if plan.warrior.mount else ("Dismount", "dismount")
    if plan.rule == VAULT:
        words, icon = "Vault", "vault"
    marks = [Ring(base, palette.MOVE, 0.06, dashed=True), Caption(above(base), words, palette.MOVE, icon, 20)]
    return Preview(marks, [] if plan.warrior.mount else [_ghost(state, plan.warrior, base)], action="saddle")


def _feat(state: State, plan: Feat) -> Preview:
    tests = f"{plan.tests} test{'s' * (plan.tests > 1)}" if plan.tests else ""
    marks = [
        Ring(plan.lands, palette.MOVE, 0.06, dashed=True),
        Tag(above(plan.lands), plan.deed.capitalize(), tests, palette.MOVE, raised=22),
    ]
    return Preview(marks, [_ghost(state, plan.model, plan.lands)])


def _tag(points: Sequence[Point], end: Base, words: str, note: str, colour: str) -> Tag:
    if length(points) < LONG_ENOUGH_FOR_A_LABEL:
        return Tag((end.at[0], max(points[0][1], end.at[1]) + end.extent), words, note, colour, raised=-22)
    return Tag(beside(points), words, note, colour)


def _ghost(state: State, model: Model, base: Base) -> Piece:
    return replace(piece_of(state, model), base=base, badges=(), opacity=GHOSTLY)


def _blockers_named(state: State, things: Sequence[object]) -> Iterator[object]:
    for each in things:
        if isinstance(each, SightLine) and each.model is not None:
            yield replace(each, blocker=state.models[each.model].name)
        else:
            yield each
