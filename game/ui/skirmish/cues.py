"""How each ruling is acted out on the table, and for how long."""

import math
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.engine.dice import SCATTER
from game.engine.journal import Entry, Rolled
from game.engine.readings import Chart
from game.engine.requests import Event
from game.rules.skirmish import catalogue
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.model import Model, Where
from game.rules.skirmish.state import Counter, Phase, State
from game.table.evidence import Manner, Trail
from game.table.geometry import heading, length, offset
from game.ui.kit import palette
from game.ui.skirmish.figures import MAGIC, piece_of
from game.ui.sound import Sound
from game.ui.table import evidence
from game.ui.table.animations import Animation, Burst, Fade, Flight, Glide, Jolt, Lunge, Showing
from game.ui.table.marks import Caption, Mark, Ring, Tag, Throw, above, beside
from game.ui.table.view import WYRDLIGHT
from game.ui.theatre import noises
from game.ui.theatre.spells import casting
from game.ui.theatre.stagecraft import (
    BEAT,
    DWELL,
    GLANCE,
    LUNGING,
    OVER_BADGES,
    STAGGER,
    VERDICT_FILLS,
    Cue,
    new_turn,
)

MELEE_SPAN = 3  # inches
GUNS = ("pistol", "handgun")
# Rolls that are made every turn, and matter only when an event follows.
ROUTINE_ROLLS = frozenset({"warband.animosity", "unled.test", "bolt.stop"})


def cue_for(entry: Rolled | Event, shown: State, earlier: Sequence[Entry]) -> Cue:
    if isinstance(entry, Rolled):
        return _roll(entry, shown, earlier)
    trails = [each for each in entry.evidence if isinstance(each, Trail) and shown.models[each.piece].base]
    return _travel(entry, trails, shown, earlier) if trails else _happening(entry, shown)


def _roll(rolled: Rolled, shown: State, earlier: Sequence[Entry]) -> Cue:
    roll, account = rolled.roll, rolled.account
    roller, other = _standing(shown, roll.who), _standing(shown, roll.whom)
    if roller is None or roll.rule in ROUTINE_ROLLS:
        return Cue(STAGGER if roller is None else GLANCE, routine=True)
    subject = other or roller
    # In a melee the dice lie above both fighters, so as to cover neither.
    near = [each.placed for each in (subject, roller) if math.dist(each.at, subject.at) < MELEE_SPAN]
    place = min(map(above, near), key=lambda point: point[1])
    seconds = DWELL if isinstance(roll.reading, Chart) or roll.rule == "bolt.move" else BEAT
    fill = VERDICT_FILLS[account.passed]
    dice = Throw(place, roll.dice, rolled.faces, account.result, fill, roller.side, OVER_BADGES)
    animations = [Showing(seconds, (dice,)), *_deed(rolled, roller, other, shown, earlier)]
    seconds = max(each.seconds for each in animations)
    return Cue(seconds, animations, (subject.at, roller.at), sounds=_loosing(rolled))


def _deed(
    rolled: Rolled, roller: Model, other: Model | None, shown: State, earlier: Sequence[Entry]
) -> Iterator[Animation]:
    """The blow, missile or spell that a roll is for."""
    if rolled.rule == "melee.hit" and other:
        yield Lunge(LUNGING, piece_of(shown, roller), other.at)
    elif rolled.rule == "shoot.hit" and other:
        wide = offset(other.at, heading(roller.at, other.at) + 35, 1.6)
        for shot in range(len(rolled.faces)):
            yield Flight.loosed(roller.at, other.at if rolled.account.passed else wide, late_by=0.06 * shot)
    yield from casting(rolled, roller.at, earlier, MAGIC)


def _loosing(rolled: Rolled) -> list[Sound]:
    """The roll's purpose names the weapon."""
    if rolled.rule != "shoot.hit":
        return []
    is_a_gun = any(catalogue.gear()[id].name.lower() in rolled.roll.purpose for id in GUNS)
    return [Sound("gun" if is_a_gun else "bow", count=len(rolled.faces))]


def _travel(event: Event, trails: Sequence[Trail], shown: State, earlier: Sequence[Entry]) -> Cue:
    after, lead = shown.showing(event.evidence), trails[0]
    animations: list[Animation] = [_glide(trail, shown, after) for trail in trails]
    seconds, focus = animations[0].seconds, (lead.points[-1], lead.points[0])
    if lead.manner in (Manner.WALK, Manner.RUN):
        return Cue(STAGGER, animations, focus, routine=True)
    for model in shown.on_table():
        if after.models[model.id].where is Where.RIDDEN:
            animations.append(Jolt(seconds, piece_of(shown, model), 0))
    if lead.manner is Manner.BOLT:
        animations.append(Showing(seconds + DWELL, tuple(_bolting_marks(lead, earlier))))
    elif lead.manner in (Manner.CHARGE, Manner.FORCED):
        animations.append(Showing(seconds, tuple(evidence.shown([lead]))))
    return Cue(seconds + GLANCE, animations, focus)


def _glide(trail: Trail, shown: State, after: State) -> Glide:
    """Between the saddle and the ground, a rider is seen without his mount."""
    was, now = shown.models[trail.piece], after.models[trail.piece]
    if now.base is None:
        return Glide.along(piece_of(shown, was), trail, None)
    piece = piece_of(shown, was if now.mount and not was.mount else now)
    return Glide.along(piece.moved(was.at, was.placed.facing), trail, now.base.facing)


def _bolting_marks(trail: Trail, earlier: Sequence[Entry]) -> Iterator[Mark]:
    yield from evidence.shown([trail])
    rolls = [each for each in earlier if isinstance(each, Rolled) and each.rule == "bolt.move"]
    course = heading(trail.points[0], trail.points[-1])
    yield Throw(
        trail.points[0], SCATTER, next((r.faces for r in rolls if r.roll.dice == SCATTER), (round(course),))
    )
    if rolls and length(trail.points):
        distance = rolls[-1]
        words = f"{distance.roll.dice} = {distance.account.result}"
        yield Throw(beside(trail.points, 0.5, 1.7), distance.roll.dice, distance.faces, words)


def _happening(event: Event, shown: State) -> Cue:
    if shown.phase is Phase.DEPLOYMENT:
        placed = [each.at for each in event.evidence if isinstance(each, Model) and each.base]
        seconds, taps = STAGGER if len(placed) == 1 else BEAT, [Sound("placing", count=len(placed))]
        return Cue(
            seconds, focus=placed if len(placed) > 1 else (), routine=True, sounds=taps if placed else ()
        )
    if event.rule == "turn.sequence":
        return new_turn(f"Round {shown.round} · {shown.setting.warbands[shown.active]}", shown.active, BEAT)
    changes = [each for thing in event.evidence for each in _change(thing, shown)]
    marks = tuple(evidence.shown(event.evidence))
    involved = [model for id in (event.whom, event.who) if (model := _standing(shown, id))]
    focus = [model.at for model in involved]
    if changes:
        models = (each for each in event.evidence if isinstance(each, Model))
        return Cue(DWELL, changes, focus, sounds=[each for now in models for each in _harm(now, shown)])
    if marks:
        rings = tuple(Ring(model.placed, palette.CHARGE) for model in involved)
        return Cue(0.4, [Showing(0.4 + BEAT, marks + rings)], focus)
    return Cue(GLANCE, routine=True)


def _change(thing: object, shown: State) -> Iterator[Animation]:
    if isinstance(thing, Counter):
        holder = _standing(shown, thing.carrier)
        if at := holder.at if holder else thing.at:
            yield Burst(DWELL, at, WYRDLIGHT)
    if not isinstance(thing, Model) or (was := shown.models[thing.id]).base is None:
        return
    if thing.base is None:
        fallen = was if was.mount or thing.where is not Where.OUT else replace(was, state=Fate.STUNNED)
        yield Fade(DWELL, piece_of(shown, fallen))
        if thing.where is Where.OUT:
            yield Burst(BEAT, was.at)
            yield Showing(DWELL, (Tag(above(was.placed), "Out of action", fill=palette.BAD, raised=20),))
    elif thing.state > was.state:
        yield Jolt(BEAT, piece_of(shown, thing), 1.6 if thing.state is Fate.REARED else 0.5)
        yield Burst(BEAT, thing.at)
    elif thing.wounds < was.wounds:
        yield Jolt(BEAT, piece_of(shown, thing), 0.2)
        yield Showing(DWELL, (Caption(above(was.placed), "Wounded", palette.BAD, raised=OVER_BADGES),))


def _harm(now: Model, shown: State) -> list[Sound]:
    was = shown.models[now.id]
    if was.base is None:
        return []
    if now.where is Where.OUT or (now.is_down and now.state > was.state):
        return noises.of_harm(falls=not was.is_down)
    if now.state is Fate.REARED and now.state > was.state:
        return [Sound("hooves-galloping", lasting=0.25)]
    return noises.of_harm() if now.wounds < was.wounds else []


def _standing(state: State, id: int | None) -> Model | None:
    """The model, if it is on the table."""
    return state.models[id] if id is not None and state.models[id].base else None
