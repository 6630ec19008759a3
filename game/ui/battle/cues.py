"""How each ruling of a battle is acted out on the table, and for how long."""

import math
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.engine.journal import Entry, Rolled
from game.engine.readings import Chart
from game.engine.requests import Event
from game.rules.battle.evidence import Flight, Loss, March, Score, Template
from game.rules.battle.state import Phase, State
from game.rules.common.words import counted
from game.table.evidence import Manner
from game.table.geometry import Point, centroid, heading, length, offset
from game.ui.battle import figures, measures
from game.ui.battle.fallen import fallen
from game.ui.battle.motion import Fire, Marching, Shot, Step, Thrust
from game.ui.kit import palette
from game.ui.kit.dice import failures
from game.ui.table import animations
from game.ui.table.animations import Animation, Burst, Fade, Jolt, Showing
from game.ui.table.banner import Announcement
from game.ui.table.marks import Ring, Tag, Throw, above
from game.ui.table.pieces import Piece
from game.ui.theatre.stagecraft import BEAT, DWELL, GLANCE, STAGGER, VERDICT_FILLS, Cue

ANNOUNCING, RECKONING, BURNING = 1.6, 2.6, 1.3  # seconds
MISSILE_SPEED, SHOT_SPEED = 45, 30  # inches a second
MOST_ARROWS = 10
MELEE_SPAN = 7  # inches
OVER_BADGES = 50  # interface units
STIRRED = 0.05  # inches


def cue_for(entry: Rolled | Event, shown: State, earlier: Sequence[Entry]) -> Cue:
    if isinstance(entry, Rolled):
        return _roll(entry, shown)
    if entry.rule == "battle.turn" and shown.phase is not Phase.DEPLOYMENT and entry.who is None:
        words = f"Round {shown.round} · {shown.setting.armies[shown.active]}"
        return Cue(BEAT, [Announcement(ANNOUNCING, words, shown.active)])
    marches = [each for each in entry.evidence if isinstance(each, March) and each.unit in shown.units]
    return _travel(entry, marches, shown) if marches else _happening(entry, shown)


def _roll(rolled: Rolled, shown: State) -> Cue:
    roll, account = rolled.roll, rolled.account
    roller, other = figures.piece_for(shown, roll.who), figures.piece_for(shown, roll.whom)
    if roller is None:
        return Cue(STAGGER, routine=True)
    subject = other or roller
    # In a melee the dice lie above both units, so as to cover neither.
    near = [each for each in (subject, roller) if math.dist(each.base.at, subject.base.at) < MELEE_SPAN]
    leads = (figures.pieces_of(shown.unit_of(each.id))[0] for each in near)
    place = min((above(lead.base) for lead in leads), key=lambda point: point[1])
    seconds = DWELL if isinstance(roll.reading, Chart) or len(rolled.faces) > 5 else BEAT
    fill = VERDICT_FILLS[account.passed]
    dice = Throw(
        place, roll.dice, rolled.faces, account.result, fill, roller.look.side, OVER_BADGES, failures(rolled)
    )
    acts = [Showing(seconds, (dice,)), *(_deed(rolled, roller, other) if other else ())]
    return Cue(max(each.seconds for each in acts), acts, (subject.base.at, roller.base.at))


def _deed(rolled: Rolled, roller: Piece, other: Piece) -> Iterator[Animation]:
    """The blows or the volley that a roll is for."""
    if not rolled.roll.purpose.startswith("to hit"):
        return
    start, target = figures.base_of(roller).block, figures.base_of(other).block
    if rolled.rule not in ("battle.shoot", "battle.bolt-thrower"):
        yield Thrust(0.35, roller, heading(start.centre, target.nearest_to(start.centre)))
        return
    archers = roller.figures
    for number in range(min(MOST_ARROWS, len(rolled.faces))):
        _, bow = archers[number % len(archers)]
        end = offset(target.centre, 137 * number, other.base.radius * (number % 3) / 3)
        yield animations.Flight(0.15 + math.dist(bow, end) / MISSILE_SPEED + 0.03 * number, bow, end)


def _travel(event: Event, marches: Sequence[March], shown: State) -> Cue:
    after, lead = shown.showing(event.evidence), marches[0]
    acts: list[Animation] = []
    for march in marches:
        unit = shown.units[march.unit]
        vanishes = not after.pieces[march.unit].is_in_play
        acts += [Marching.along(piece, march, vanishes) for piece in figures.pieces_of(unit)]
    seconds = max(each.seconds for each in acts)
    marching = {id for march in marches for piece in shown.units[march.unit].members for id in (piece.id,)}
    acts += _changes(event, shown, but=marching)
    focus = (lead.poses[-1].centre, lead.poses[0].centre)
    if shown.phase is Phase.DEPLOYMENT:
        return Cue(STAGGER, acts, routine=True)
    if lead.manner in (Manner.WALK, Manner.RUN):
        return Cue(seconds * 0.7, acts, focus)
    acts.append(Showing(seconds, tuple(measures.march(lead))))
    return Cue(seconds + GLANCE, acts, focus)


def _happening(event: Event, shown: State) -> Cue:
    involved = [piece for id in (event.whom, event.who) if (piece := figures.piece_for(shown, id))]
    focus = [*_impacts(event), *(piece.base.at for piece in involved)]
    marks = tuple(measures.shown(shown, event.evidence))
    changes = list(_changes(event, shown))
    if any(isinstance(each, Score) for each in event.evidence):
        return Cue(RECKONING - BEAT, [Showing(RECKONING, marks)], focus)
    if fired := list(_fire(event, shown)):
        seconds = max(each.seconds for each in fired) + DWELL
        return Cue(seconds, [Showing(seconds + 2 * DWELL, marks), *fired, *changes], focus)
    if changes:
        return Cue(DWELL, [*changes, Showing(DWELL, marks)], focus)
    if marks:
        rings = tuple(Ring(piece.base, palette.CHARGE) for piece in involved)
        return Cue(BEAT, [Showing(BEAT + DWELL, marks + rings)], focus)
    return Cue(GLANCE, routine=True)


def _impacts(event: Event) -> Iterator[Point]:
    for each in event.evidence:
        if isinstance(each, Template):
            yield centroid(each.outline)
        elif isinstance(each, Flight):
            yield each.lands or each.aim


def _fire(event: Event, shown: State) -> Iterator[Animation]:
    breather = figures.piece_for(shown, event.who)
    for each in event.evidence:
        if isinstance(each, Template) and each.breath and breather:
            mouth = min(each.outline, key=lambda point: math.dist(point, breather.base.at))
            yield Fire(BURNING, mouth, each.outline)
        elif isinstance(each, Flight) and each.lands:
            touches = tuple(filter(None, (each.muzzle, each.lands, each.bounce)))
            yield Shot(0.3 + length(touches) / SHOT_SPEED, touches, 2 if each.bounce else 7)


def _changes(event: Event, shown: State, but: set[int] = frozenset()) -> Iterator[Animation]:  # type: ignore[assignment]
    """Who falls, who leaves the table, and who steps to a new place."""
    were, are = figures.pieces(shown), figures.pieces(shown.showing(event.evidence))
    losses = [each for each in event.evidence if isinstance(each, Loss)]
    for loss in losses:
        yield from _loss(loss, shown, are)
    for id in were.keys() - are.keys() - but:
        yield Fade(DWELL, replace(were[id], gauges=()))
    for id in are.keys() - but:
        now, was = are[id], figures.piece_for(shown, id)
        if was is None or (losses and id in were):
            continue
        start, end = figures.base_of(was).block, figures.base_of(now).block
        if id not in were:
            yield Burst(BEAT, end.centre)
        elif math.dist(start.at, end.at) > STIRRED or start.facing != end.facing:
            yield Step(BEAT, now, start.point(-end.depth / 2, 0), start.facing)


def _loss(loss: Loss, shown: State, standing: dict[int, Piece]) -> Iterator[Animation]:
    if (piece := figures.piece_for(shown, loss.piece)) is None:
        return
    if piece.id in standing and piece.ranks:
        yield from (Fade(DWELL + BEAT, each) for each in fallen(shown, loss))
    elif piece.id in standing:
        yield Jolt(BEAT, standing[piece.id], 0.2)
    yield from (Burst(BEAT, block.centre) for block in loss.fallen)
    yield Showing(DWELL, (Tag(above(piece.base), *toll(shown, loss), palette.BAD, OVER_BADGES),))


def toll(before: State, loss: Loss) -> tuple[str, str]:
    """What was lost, and by whom."""
    piece = before.pieces[loss.piece]
    if piece.mustered > 1 and loss.fallen:
        return f"{len(loss.fallen)} slain", ""
    return f"−{counted(loss.wounds, 'wound')}", piece.name
