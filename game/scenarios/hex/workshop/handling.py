"""Putting men and horses on the board and in the saddle, moving them about, and taking them off."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.rules.hex.falls import free_hex_beside, unseated
from game.rules.hex.pieces import Horse, Man, Piece, Standing
from game.rules.hex.plotting import usual_bridle
from game.rules.hex.state import State
from game.scenarios.hex.roster import MOST_PIECES, Fighter, Steed, enlisted
from game.scenarios.hex.workshop.stock import kind_called
from game.scenarios.sandbox.editing import RETURNING
from game.scenarios.sandbox.fields import refusal, unused_name
from game.scenarios.sandbox.workshop import Edit, Handle
from game.table.geometry import Point
from game.table.hexes import Pose, around, span

FARTHEST_NUDGE = 6  # hexes


def foremost(state: State, piece: Piece) -> Piece:
    """A rider stands for his horse."""
    return (isinstance(piece, Horse) and state.rider_of(piece)) or piece


def with_mount(state: State, piece: Piece) -> list[Piece]:
    carrier = state.carrier(piece)
    return [piece] if carrier.id == piece.id else [piece, carrier]


def names_taken(state: State) -> list[str]:
    return [piece.name for piece in state.pieces if piece.standing is not Standing.ABSENT]


def add(state: State, key: str, side: int, at: Point) -> Edit:
    state, piece = _from_stock(state, key, side)
    pose = Pose(state.board.hex_at(at), state.board.direction(180 * piece.side))
    return _told(_stood(state, piece, pose), piece, "is put on the board")


def sample(state: State, key: str, side: int) -> State:
    if key.startswith(RETURNING):
        return replace(state, pieces=(_from_stock(state, key, side)[1],))
    return _from_stock(replace(state, pieces=()), key, side)[0]


def copy(state: State, piece: Piece) -> Edit:
    more, twin = _joined(state, with_mount(state, piece))
    return _told(_stood_near(more, twin, state.carrier(piece).placed), twin, "is put on the board")


def move(state: State, piece: Piece, to: Point) -> Edit:
    pose = Pose(state.board.hex_at(to), state.carrier(piece).placed.facing)
    return _told(_stood(state, piece, pose), piece, "is moved")


def turn(state: State, piece: Piece, facing: float) -> Edit:
    pose = Pose(state.carrier(piece).placed.at, state.board.direction(facing))
    return _told(_stood(state, piece, pose), piece, "is turned")


def remove(state: State, piece: Piece) -> Edit:
    for each in with_mount(state, piece):
        state = state.put(_alone(each, Standing.ABSENT))
    return Edit(state, f"{piece.name} is removed.")


def taken_off(state: State, piece: Piece, standing: Standing) -> State:
    """Whichever of a rider and his horse is left stays on the board."""
    if isinstance(piece, Horse) and (rider := state.rider_of(piece)):
        state = dismounted(state, rider)
    elif isinstance(piece, Man) and (horse := state.horse_of(piece)):
        state = state.put(replace(horse, rider=None))
    return state.put(_alone(piece, standing))


def dismounted(state: State, man: Man) -> State:
    if (horse := state.horse_of(man)) is None:
        return state
    if (at := free_hex_beside(state, horse)) in horse.hexes:
        raise refusal(f"There is no hex for {man.name} to stand in.")
    footman, horse = unseated(man, horse, at)
    return state.put(replace(footman, halted=False), horse)


def mounted(state: State, man: Man, horse: Horse) -> State:
    """He goes to the horse."""
    rider = replace(man, horse=horse.id, pose=None, speed=0, run=0, down_until=0, bridle=usual_bridle(man))
    return state.put(rider, replace(horse, rider=man.id))


def given_a_horse(state: State, man: Man) -> State:
    """A warhorse, as near as may be to where he stands."""
    state, horse = _joined(state, [horse_from(state, Steed(name=f"{man.name}'s horse"), man.side)])
    state = mounted(state, man, state.horse(horse.id))
    return _stood_near(state, state.man(man.id), man.placed)


def _from_stock(state: State, key: str, side: int) -> tuple[State, Piece]:
    if key.startswith(RETURNING):
        piece = replace(_alone(state.pieces[int(key.removeprefix(RETURNING))], Standing.FIGHTING), damage=0)
        return state.put(piece), piece
    if isinstance(kind := kind_called(key), Steed):
        return _joined(state, [horse_from(state, kind, side)])
    named = replace(kind, name=unused_name(kind.name, names_taken(state)), side=1 if side else 0)
    man, horse = enlisted(state.tables, state.board, named, 0)
    return _joined(state, [man, horse] if horse else [man])


def horse_from(state: State, steed: Steed, side: int) -> Horse:
    _, horse = enlisted(state.tables, state.board, Fighter(name=steed.name, horse=steed), 0)
    assert horse is not None
    return replace(horse, side=side, rider=None)


def _joined(state: State, newcomers: Iterable[Piece]) -> tuple[State, Piece]:
    """A man or a horse, or a rider and then his horse, under new ids and names. Returns the first."""
    first = len(state.pieces)
    for id, piece in enumerate(newcomers, first):
        piece = replace(piece, id=id, name=unused_name(piece.name, names_taken(state)), pose=None)
        if isinstance(piece, Man):
            piece = replace(piece, horse=None if piece.horse is None else id + 1)
        else:
            piece = replace(piece, rider=None if piece.rider is None else first)
        state = replace(state, pieces=(*state.pieces, piece))
    if len(state.pieces) > MOST_PIECES:
        raise refusal(f"A game can have {MOST_PIECES} men and horses, counting those that were removed.")
    return state, state.pieces[first]


def _alone(piece: Piece, standing: Standing) -> Piece:
    """Off the board, and at rest."""
    piece = replace(piece, standing=standing, pose=None, speed=0, run=0, halted=False)
    if isinstance(piece, Man):
        return replace(piece, horse=None, down_until=0)
    return replace(piece.calmed(), rider=None)


def _stood(state: State, piece: Piece, pose: Pose) -> State:
    carrier = state.carrier(piece)
    if hindrance := _hindrance(state, carrier, pose):
        raise refusal(hindrance)
    return state.put(replace(carrier, pose=pose))


def _stood_near(state: State, piece: Piece, pose: Pose) -> State:
    carrier = state.carrier(piece)
    for at in sorted(around(pose.at, FARTHEST_NUDGE), key=lambda at: span(at, pose.at)):
        if not _hindrance(state, carrier, Pose(at, pose.facing)):
            return state.put(replace(carrier, pose=Pose(at, pose.facing)))
    raise refusal(f"There is no room near by for {piece.name}.")


def _hindrance(state: State, carrier: Piece, pose: Pose) -> str:
    for at in carrier.hexes_in(pose):
        where = "That hex" if at == pose.at else "The hex for the horse's head"
        if not state.board.is_open(at):
            return f"{where} is {'blocked' if state.board.holds(at) else 'off the map'}."
        if (other := state.filled().get(at)) and other.id != carrier.id:
            return f"{where} is filled by {other.name}."
    return ""


def _told(state: State, piece: Piece, deed: str) -> Edit:
    return Edit(state, f"{piece.name} {deed}.", Handle(piece.id))
