"""What the giants' rules measure, as marks and labels. They serve rulings, previews and lessons alike."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import partial

import pygame
from msgspec.structs import replace

from game.engine.requests import Event
from game.rules.common.scores import Score
from game.rules.common.words import counted, inches
from game.rules.titan import missions
from game.rules.titan.attacks import QUADRANT_NAMES, QUADRANTS
from game.rules.titan.evidence import Blast, Claim, Crippling, Explosion, Fire, Journey, Loss, Quadrant
from game.rules.titan.results import GIANT_WINS
from game.rules.titan.state import State
from game.rules.titan.units import SIXTHS, Unit
from game.table.bases import Base
from game.table.blocks import Face
from game.table.evidence import Manner, SightLine, Span
from game.table.geometry import Point, length, offset
from game.ui.exhibit.tutor import Guide
from game.ui.kit import palette
from game.ui.kit.labels import tag
from game.ui.kit.text import sentence
from game.ui.table import evidence, strokes
from game.ui.table.labelling import Label, Labels, along_line, at_points, nameplate
from game.ui.table.marks import Film, Line, Mark, Ring, Wash, rim
from game.ui.table.oblongs import box_round
from game.ui.table.scoreboard import Scoreboard
from game.ui.titan import boards, figures, markings
from game.ui.titan.boards import FIRE

QUADRANT_REACH = 3.0  # inches
# Places for a quadrant's name, best first: inches out from the hull, and shares of the way to its edge.
IN_A_QUADRANT = ((1.3, 0), (2.3, 0), (1.8, 0.6), (1.8, -0.6), (2.4, 0.9), (2.4, -0.9), (3.6, 0), (4.6, 0))
WAYS = {Manner.RUN: "advance", Manner.CHARGE: "charge", Manner.FORCED: "flight"}


def marks_of(state: State, guides: Iterable[Guide], lines: Iterable[Sequence[Point]] = ()) -> list[Mark]:
    """For a scene. Their labels keep clear of the pieces, of these `lines` and of its other labels."""
    guides = list(guides)
    marks = [mark for guide in guides for mark in guide.marks]
    if labels := [label for guide in guides for label in guide.labels]:
        arrows = [mark.points for mark in marks if isinstance(mark, Line) and mark.arrow]
        marks.append(Labels(labels, list(figures.pieces(state).values()), [*arrows, *lines]))
    return marks


def shown(state: State, things: Iterable[object]) -> list[Mark]:
    """Of any evidence, as the table stood before it."""
    things = list(things)
    return [*evidence.shown(things), *marks_of(state, own(state, things))]


def own(state: State, things: Iterable[object]) -> Iterator[Guide]:
    """Of the kinds of evidence that only the giants' rules have."""
    for each in things:
        match each:
            case Journey():
                yield journey(state.units[each.unit], each)
            case Fire() if state.units[each.unit].is_in_play:
                yield weapon(state.units[each.unit], each)
            case Quadrant():
                yield quadrants(state.units[each.unit], each.face)
            case Blast():
                yield beside(state.units[each.target], partial(boards.blast_board, each), clearance=1)
            case Loss():
                unit = state.units[each.unit]
                yield beside(unit, partial(tag, toll(unit, [each]), fill=palette.BAD))
            case Crippling():
                unit = state.units[each.unit]
                yield beside(unit, partial(tag, *damage(unit, each)))
            case Explosion():
                yield explosion(each.base, each.inches, each.caught)
            case Claim():
                yield claim(state, each)


def sighting(things: Sequence[object]) -> list[Mark]:
    """One line is enough for a shot: the sight line if anything is in its way, and else the distance."""
    screens = [each for each in things if isinstance(each, SightLine) and each.blocked_at]
    spans = evidence.shown(each for each in things if isinstance(each, Span))
    return [*evidence.shown(screens), *(mark for mark in spans if not (screens and isinstance(mark, Line)))]


def beside(unit: Unit, picture: Callable[[], pygame.Surface], clearance: float = 0) -> Guide:
    """A label that stands by a unit, or so many inches off."""
    box = box_round(figures.piece_of(unit).base).inflate(2 * clearance, 2 * clearance)
    return Guide(labels=[Label(picture, [box])])


def outlines(unit: Unit, colour: str, dashed: bool = False) -> list[Mark]:
    """A ring round each of its models."""
    return [Ring(base, colour, 0.1 if unit.count > 1 else 0.2, dashed) for base in unit.bases.values()]


def quadrants(vehicle: Unit, attacker: Point | Face | None = None) -> Guide:
    """Each with its armour. The `attacker`'s is lit: the one that is named, or the one that holds a point."""
    assert vehicle.sheet.armour is not None
    hull = vehicle.hull
    lit = hull.face_toward(attacker) if isinstance(attacker, tuple) else attacker
    washes: list[Wash] = []
    partings: list[Line] = []
    labels: list[Label] = []
    for face in sorted(Face, key=lambda face: face is lit):
        side, quadrant = hull.fronting(face), QUADRANTS[face]
        words = f"{sentence(QUADRANT_NAMES[quadrant])} {vehicle.sheet.armour[quadrant]}"
        places = at_points(
            [side.point(ahead, aside * (side.width / 2 + ahead)) for ahead, aside in IN_A_QUADRANT]
        )
        wedge = side.arc(QUADRANT_REACH)
        partings.append(Line(wedge[:2], palette.TEXT, 2.5))
        if face is lit:
            washes.append(Wash(wedge, palette.CHARGE, 0.32, 2.5))
            labels.insert(0, Label(partial(tag, words), places, centred=True))
        else:
            washes.append(Wash(wedge, palette.TEXT, 0.13, edge=0))
            labels.append(Label(nameplate(words, palette.SOFT, 12), places, centred=True))
    return Guide((), [*partings, *washes], labels, [point for wash in washes for point in wash.outline])


def reach(
    base: Base, distance: float, words: str, colour: str, toward: Point, opacity: float = 0.12
) -> Guide:
    """The ground within a distance of a base, named on its rim as near to a point as there is room."""
    edge = tuple(rim(base, distance, step=5))
    places = at_points(sorted(edge, key=partial(math.dist, toward)))
    name = Label(nameplate(words, colour, 14), places, centred=True)
    return Guide((), [Wash(edge, colour, opacity, 3, dashed=True)], [name], edge)


def explosion(wreck: Base, radius: float, caught: Sequence[Base]) -> Guide:
    words = f"Explosion {inches(radius)} · {counted(len(caught), 'model')} hit"
    guide = reach(wreck, radius, words, FIRE, offset(wreck.at, 270, radius + wreck.extent), 0.2)
    rule = Line(
        tuple(offset(wreck.ends[1], wreck.facing, wreck.radius + out) for out in (0, radius)),
        FIRE,
        6,
        arrow=True,
        ruled=True,
    )
    return guide._replace(marks=[*guide.marks, rule, *(struck(base) for base in caught)])


def struck(base: Base, colour: str = palette.STRUCK) -> Film:
    return Film(tuple(rim(base, 0.06, 15)), colour, 0.3 if base.radius < 1 else 0.18)


def journey(unit: Unit, gone: Journey, colour: str = "") -> Guide:
    """An arrow along the way of the model that goes farthest, which is what the rules measure."""
    way = max((path.points for path in gone.paths), key=length)
    if length(way) < evidence.SHORTEST:
        return Guide()
    colour = colour or evidence.CHOSEN_WAYS.get(gone.manner, palette.WHITE)
    shaft = strokes.without_end(way, min(unit.base.extent + 0.2, length(way)))
    arrow = evidence.arrow(shaft, colour, dashed=gone.manner not in evidence.CHOSEN_WAYS)
    label = Label(partial(tag, inches(length(way)), WAYS.get(gone.manner, ""), colour), along_line(way))
    trodden = [Ring(base, palette.CHARGE, 0.1) for base in gone.underfoot]
    return Guide((), [arrow, *trodden], [label], way)


def weapon(unit: Unit, fire: Fire) -> Guide:
    gun = fire.weapon
    figures_of_it = f"S{gun.strength}", *([f"AP−{gun.ap}"] * bool(gun.ap)), f"D{gun.damage}"
    return beside(unit, partial(tag, gun.name, " ".join(figures_of_it), palette.GROUND, palette.TEXT, 14))


def toll(unit: Unit, losses: Sequence[Loss]) -> str:
    """`unit` is as it was before the first of them."""
    wounds, fallen = sum(loss.wounds for loss in losses), sum(len(loss.fallen) for loss in losses)
    if fallen == unit.count:
        return sentence(unit.downfall)
    return (
        f"{fallen} slain"
        if fallen
        else f"−{counted(wounds, 'hull point' if unit.sheet.is_vehicle else 'wound')}"
    )


def damage(unit: Unit, harm: Crippling) -> tuple[str, str, str]:
    """In a few words, a note and a colour."""
    when, colour = ("for good", palette.BAD) if harm.is_permanent else ("for now", palette.CHARGE)
    if harm.sixths:
        return f"−{Fraction(harm.sixths, SIXTHS)} M", when, colour
    name = unit.sheet.arms[harm.weapons[0]].name if len(harm.weapons) == 1 else "All weapons"
    return (f"{name} lost", "", colour) if harm.is_permanent else (f"{name} −1", "to hit", colour)


def claim(state: State, claimed: Claim) -> Guide:
    edge = markings.reach_of(state.setting.objectives[claimed.objective])
    return Guide((), [Wash(edge, palette.BRASS, 0.12, 4), *claimants(state, claimed)], (), edge)


def claimants(state: State, claimed: Claim) -> list[Mark]:
    """A ring round each model that counts toward an objective."""
    at = state.setting.objectives[claimed.objective]
    return [
        Ring(base, palette.SIDE_TEXT[unit.side], 0.14)
        for unit in state.in_play
        for place, base in unit.bases.items()
        if missions.presence(replace(unit, models=(unit.models[place],)), at)
    ]


def scores(state: State, event: Event) -> Iterator[Guide]:
    """Both sides' sums, beside the melee."""
    if sums := tuple(each for each in event.evidence if isinstance(each, Score)):
        winner = state.units[event.who].side if event.rule == GIANT_WINS and event.who is not None else None
        fighters = filter(None, (figures.piece_for(state, id) for id in state.combat.units))
        first, *others = (box_round(piece.base) for piece in fighters)
        board, box = Scoreboard(state.setting.armies, sums, winner=winner), first.unionall(others)
        yield Guide(labels=[Label(board.picture, [box])], points=[box.topleft, box.bottomright])
