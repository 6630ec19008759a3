"""Fighters and horses as scenarios, lessons and odds files write them, and their placing on a board."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from game.files.errors import BadInput, within
from game.files.names import called, slug
from game.files.typed import Title, Written
from game.rules.hex.actions import TOP_SPEED
from game.rules.hex.pieces import (
    UNTRAINED_KV,
    WARHORSE_KV,
    WARHORSE_SPEED,
    Bridle,
    Horse,
    Man,
    Piece,
    Standing,
)
from game.rules.hex.plotting import can_hold, usual_bridle
from game.rules.hex.tables import Armour, Tables
from game.scenarios.lessons.stagers import Side
from game.table.hexes import HexBoard, Pose

MOST_PIECES, MOST_WEAPONS = 500, 6

Tile = tuple[int, int]  # a column and a row, as Tiled counts them
Level = Annotated[int, Meta(ge=1, le=10)]
Count = Annotated[int, Meta(ge=0, le=10_000)]


class Placing(Written, frozen=True, omit_defaults=True, kw_only=True):
    """Where a horse or footman stands, and how he moved in the last phase. `facing` is in degrees."""

    side: Side = 0
    at: Tile | None = None
    facing: float | None = None
    speed: Count = 0
    run: Count = 0


class Steed(Written, frozen=True, omit_defaults=True, kw_only=True):
    """One that is `bolting` has that heading."""

    name: str = ""
    trained: bool = True
    barding: Armour = Armour.NO
    damage: Count = 0
    frightened: bool = False
    bolting: float | None = None


class LooseHorse(Placing, frozen=True, kw_only=True):
    horse: Steed


class Fighter(Placing, frozen=True, kw_only=True):
    """With no `at` he is out of the fight already. He is `down` for so many phases."""

    name: Title
    people: str = "human"
    combat_speed: Level = 3
    combat: Level = 3
    horsemanship: Level = 1
    balance: Level = 3
    weapon_actions: Annotated[int, Meta(ge=2, le=4)] = 2
    shield_actions: Annotated[int, Meta(ge=0, le=2)] = 0
    kv: Annotated[int, Meta(ge=10, le=40)] = 20
    armour: Armour = Armour.NO
    weapons: Annotated[tuple[str, ...], Meta(min_length=1, max_length=MOST_WEAPONS)] = ("sword",)
    horse: Steed | None = None
    bridle: Bridle | None = None
    damage: Count = 0
    down: Annotated[int, Meta(ge=0, le=3)] = 0

    def __post_init__(self) -> None:
        if self.horse and self.down:
            raise ValueError("a rider cannot be down")
        if self.bridle not in (None, Bridle.NONE) and not self.horse:
            raise ValueError("only a rider holds a bridle")


def mustered(
    tables: Tables, board: HexBoard, fighters: Sequence[Fighter], horses: Sequence[LooseHorse]
) -> list[Piece]:
    """Each fighter followed by his horse, and then the loose horses, for a game's first phase."""
    pieces: list[Piece] = []
    for fighter in fighters:
        with within(fighter.name):
            man, horse = enlisted(tables, board, fighter, len(pieces))
            if fighter.at is None:
                pieces += (replace(each, standing=Standing.OUT) for each in _parted(man, horse))
            elif horse:
                pieces += man, _placed(board, horse, fighter, pieces)
            else:
                pieces.append(_placed(board, man, fighter, pieces))
    for loose in horses:
        with within(loose.horse.name or "a loose horse"):
            horse = _horse(tables, board, loose.horse, len(pieces), loose.side, f"Horse {len(pieces)}")
            pieces.append(_placed(board, horse, loose, pieces))
    if len(pieces) > MOST_PIECES:
        raise BadInput(f"{len(pieces)} men and horses is over the limit of {MOST_PIECES}")
    if shared := [name for name, count in Counter(slug(piece.name) for piece in pieces).items() if count > 1]:
        raise BadInput(f"two are named {shared[0]!r}, but each fighter and horse needs a name of its own")
    return pieces


def enlisted(tables: Tables, board: HexBoard, fighter: Fighter, id: int) -> tuple[Man, Horse | None]:
    """Not yet on the board."""
    man = Man(
        id=id,
        side=fighter.side,
        name=fighter.name,
        combat_speed=fighter.combat_speed,
        kv=fighter.kv,
        armour=fighter.armour,
        damage=fighter.damage,
        combat=fighter.combat,
        horsemanship=fighter.horsemanship,
        balance=fighter.balance,
        weapon_actions=fighter.weapon_actions,
        shield_actions=fighter.shield_actions,
        weapons=tuple(map(tables.weapon, fighter.weapons)),
        people=slug(fighter.people),
        down_until=fighter.down,
    )
    if fighter.horse is None:
        return man, None
    if not can_hold(man, bridle := fighter.bridle or usual_bridle(man)):
        raise BadInput(f"bridle: he has too few {bridle} actions to hold it so")
    horse = _horse(tables, board, fighter.horse, id + 1, fighter.side, f"{fighter.name}'s horse")
    return replace(man, horse=horse.id, bridle=bridle), replace(horse, rider=id)


def named(pieces: Sequence[Piece], name: str) -> Piece:
    return called(name, pieces, "fighter or horse")


def _parted(man: Man, horse: Horse | None) -> Iterator[Piece]:
    yield replace(man, horse=None, bridle=Bridle.NONE)
    if horse:
        yield replace(horse, rider=None)


def _horse(tables: Tables, board: HexBoard, steed: Steed, id: int, side: int, unnamed: str) -> Horse:
    is_bolting = steed.bolting is not None
    return Horse(
        id=id,
        side=side,
        name=steed.name or unnamed,
        combat_speed=WARHORSE_SPEED if steed.trained else tables.horses.untrained_speed,
        kv=WARHORSE_KV if steed.trained else UNTRAINED_KV,
        armour=steed.barding,
        damage=steed.damage,
        trained=steed.trained,
        frightened=steed.frightened or is_bolting,
        is_bolting=is_bolting,
        course=None if steed.bolting is None else board.direction(steed.bolting),
    )


def _placed(board: HexBoard, piece: Piece, placing: Placing, others: Sequence[Piece]) -> Piece:
    if placing.at is None:
        raise BadInput("missing key `at`")
    if placing.speed > (most := TOP_SPEED * piece.combat_speed):
        raise BadInput(f"speed: {placing.speed} is over the top speed of {most}")
    heading = 180 * placing.side if placing.facing is None else placing.facing
    pose = Pose(board.hex_of(*placing.at), board.direction(heading))
    for at in piece.hexes_in(pose):
        tile = list(board.tile_of(at))
        if not board.is_open(at):
            raise BadInput(f"the hex {tile} is {'in a wall' if board.holds(at) else 'off the map'}")
        if other := next((other for other in others if at in other.hexes), None):
            raise BadInput(f"the hex {tile} is filled by {other.name}")
    return replace(piece, pose=pose, speed=placing.speed, run=placing.run)
