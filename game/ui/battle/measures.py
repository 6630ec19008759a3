"""The marks that show what the battle rules measure. They serve rulings, previews and lessons alike."""

import math
from collections.abc import Iterable, Iterator, Sequence

from game.engine.requests import Event
from game.rules.battle.evidence import Arc, Aura, Flight, March, Sent, Template
from game.rules.battle.state import State
from game.rules.battle.units import Unit
from game.rules.common.scores import Score
from game.rules.common.words import counted
from game.table.blocks import Block
from game.table.evidence import Manner
from game.table.geometry import Point, centroid, length
from game.ui.battle import figures
from game.ui.battle.motion import carried, course
from game.ui.kit import palette
from game.ui.kit.text import sentence
from game.ui.table import evidence
from game.ui.table.evidence import SHORTEST
from game.ui.table.marks import Caption, Film, Line, Mark, Ring, Streak, Tag, Wash, above, beside, rim
from game.ui.table.oblongs import Oblong, box_round
from game.ui.table.pieces import GHOSTLY, Piece
from game.ui.table.scoreboard import Scoreboard

FIRE, DREAD, SHELTER = "#ff9a3c", "#e0a8ff", "#fff3c4"
PICKING_OUT = ("character.size", "character.near-unit")
STRUCK = palette.STRUCK
CROSS = 0.3  # inches
SENT_PITCH = 27  # interface units
WAYS = {**evidence.CHOSEN_WAYS, Manner.LEAP: palette.MOVE}


def shown(state: State, things: Iterable[object]) -> Iterator[Mark]:
    """Of any evidence, as the table stood before it."""
    things = list(things)
    yield from evidence.shown(things)
    yield from own(state, things)


def own(state: State, things: Sequence[object]) -> Iterator[Mark]:
    """Of the kinds that only a battle has."""
    for each in things:
        match each:
            case March():
                yield from march(each)
            case Arc():
                yield from arc(each)
            case Aura():
                yield from aura(each)
            case Template():
                yield from template(each)
            case Flight():
                yield from flight(each)
    yield from sent(state, [each for each in things if isinstance(each, Sent)])
    if scores := tuple(each for each in things if isinstance(each, Score)):
        yield scoreboard(state, scores)


def ghosts(unit: Unit, block: Block, opacity: float = GHOSTLY) -> list[Piece]:
    """A unit's miniatures as they would stand on a block, for `Scene.ghosts`."""
    return [carried(piece, unit.block, block).as_ghost(opacity) for piece in figures.pieces_of(unit)]


def outline(block: Block, colour: str, dashed: bool = False) -> Ring:
    return Ring(Oblong.of(block), colour, 0.1, dashed)


def march(way: March, colour: str = "", points: tuple[Point, ...] = ()) -> Iterator[Line]:
    """An arrow along the way that its middle goes, unless it is given other `points`."""
    points = points or course(way)
    if length(points) >= SHORTEST:
        colour = colour or WAYS.get(way.manner, palette.WHITE)
        kind = Streak if way.manner is Manner.LEAP else Line
        yield evidence.arrow(points, colour, way.manner not in evidence.CHOSEN_WAYS, kind)


def arc(front: Arc, colour: str = palette.MOVE) -> Iterator[Mark]:
    yield Wash(front.block.arc(front.reach), colour)
    yield Caption(front.block.point(front.reach * 0.6, 0), "Front arc", colour)


def aura(round_about: Aura) -> tuple[Wash, Caption]:
    colour = DREAD if round_about.label == "Terror" else SHELTER
    edge = tuple(rim(Oblong.of(round_about.block), round_about.inches, step=5))
    top = min(point[1] for point in edge)
    words = f"{round_about.label} {evidence.inches(round_about.inches)}"
    name = Caption((round_about.block.centre[0], top), words, colour)
    return Wash(edge, colour, 0.2, 2.5, dashed=True), name


def template(laid: Template) -> Iterator[Mark]:
    """Bases wholly under it are red, and those partly under it yellow."""
    yield Film(laid.outline, FIRE if laid.breath else palette.WHITE, 0.28, 2.5)
    yield from (Film(block.grown(-0.06).corners, palette.CHARGE, 0.15, dashed=True) for block in laid.grazed)
    yield from _struck(laid.covered)
    counts = ((len(laid.covered), "under"), (len(laid.grazed), "partly under"))
    words = ", ".join(f"{count} {how}" for count, how in counts if count) or "Nobody under"
    top = min(point[1] for point in laid.outline)
    yield Tag((centroid(laid.outline)[0], top), words, fill=FIRE if laid.breath else palette.TEXT, raised=18)


def flight(shot: Flight) -> Iterator[Mark]:
    """Through the air it is dashed, and along the ground, where it kills, solid."""
    yield Streak((shot.muzzle, shot.aim), palette.TEXT, 2, dashed=True)
    yield from _cross(shot.aim)
    if shot.lands is None:
        yield _distance(shot.muzzle, shot.aim, "", palette.TEXT)
        return
    if math.dist(shot.aim, shot.lands) >= SHORTEST:
        yield Streak((shot.aim, shot.lands), palette.WHITE, 3.5, dashed=True, arrow=True)
        yield _distance(shot.aim, shot.lands, "on" if shot.bounce else "off", palette.WHITE)
    yield from _struck(shot.struck)
    if shot.bounce and math.dist(shot.lands, shot.bounce) >= SHORTEST:
        yield Streak((shot.lands, shot.bounce), STRUCK, 4.5, arrow=True)
        yield _distance(shot.lands, shot.bounce, "bounce", palette.BAD)


def sent(state: State, shares: Sequence[Sent]) -> Iterator[Mark]:
    """Those for one base stand one over another."""
    bases: list[int] = []
    for share in reversed(shares):
        if piece := figures.piece_for(state, share.piece):
            raised = SENT_PITCH * (1 + len(piece.badges) + bases.count(piece.id))
            bases.append(piece.id)
            yield Tag(above(piece.base), *dealt(state, share), palette.CHARGE, raised)


def dealt(state: State, share: Sent) -> tuple[str, str]:
    """In a few words and a note."""
    return counted(
        share.count, share.what
    ), f"{'on' if share.what == 'hit' else 'at'} {state.pieces[share.piece].name}"


def sizes(state: State, event: Event) -> Iterator[Tag]:
    """A character's and his friends', where these say whether he can be picked out."""
    character, friends = (figures.piece_for(state, id) for id in (event.who, event.whom))
    if event.rule in PICKING_OUT and character and friends:
        troops = state.unit_of(friends.id).troops or state.pieces[friends.id]
        his, theirs = state.pieces[character.id].kit.size, troops.kit.size
        raised = SENT_PITCH * (0.7 + len(character.badges))
        yield Tag(above(character.base), sentence(his.word), "base", SHELTER, raised)
        yield Tag(box_round(friends.base).midbottom, sentence(theirs.word), "troops", SHELTER, -SENT_PITCH)


def scoreboard(state: State, scores: Sequence[Score]) -> Scoreboard:
    """Beside the combat that is being fought, or else in the middle of the view."""
    corners = tuple(corner for unit in state.fighters for corner in unit.block.corners) if state.fight else ()
    return Scoreboard(state.setting.armies, tuple(scores), corners)


def _struck(bases: Iterable[Block]) -> Iterator[Mark]:
    return (Film(block.grown(-0.06).corners, STRUCK, 0.35) for block in bases)


def _cross(at: Point) -> Iterator[Mark]:
    x, y = at
    for lean in (-CROSS, CROSS):
        yield Streak(((x - CROSS, y - lean), (x + CROSS, y + lean)), palette.CHARGE, 3)


def _distance(start: Point, end: Point, note: str, fill: str) -> Tag:
    return Tag(beside((start, end), 0.5, 0.9), evidence.inches(math.dist(start, end)), note, fill)
