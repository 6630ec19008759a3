"""Men and horses as pieces for the table view. A rider and his horse are one piece, under the rider's id."""

from collections.abc import Iterator

from game.rules.hex import pieces as hexed
from game.rules.hex.pieces import Horse, Man, Standing
from game.rules.hex.state import State
from game.rules.hex.tables import Armour
from game.table.bases import Base
from game.table.hex_bases import base_at
from game.table.hexes import Hex, HexBoard, Pose
from game.ui.art.miniatures import Look
from game.ui.kit import palette
from game.ui.table.pieces import Badge, Gauge, Piece

DRESS = {
    Armour.NO: (),
    Armour.LT: ("jerkin",),
    Armour.ML: ("light-armour", "helmet"),
    Armour.BR: ("light-armour", "heavy-armour"),
    Armour.PL: ("light-armour", "heavy-armour"),
}
KNIGHTLY = (Armour.BR, Armour.PL)  # worn with a plumed helm and a cloak


def pair_of(state: State, piece: hexed.Piece) -> tuple[Man | None, Horse | None]:
    if isinstance(piece, Man):
        return piece, state.horse_of(piece)
    return state.rider_of(piece), piece


def look_of(man: Man | None, horse: Horse | None) -> Look:
    mount = "" if horse is None else "warhorse" if horse.trained else "riding-horse"
    tack = ("barding",) if horse and horse.armour is not Armour.NO else ()
    if man is None:
        assert horse is not None
        return Look(horse.side, mount=mount, gear=tack)
    posture = "stunned" if man.standing is Standing.OUT else "knocked-down" if man.is_down else "standing"
    return Look(
        man.side,
        man.people,
        "leader" if man.armour in KNIGHTLY else "henchman",
        mount,
        (man.weapon.id, *["shield"] * bool(man.shield_actions), *DRESS[man.armour], *tack),
        "standing" if horse else posture,
    )


def base_in(board: HexBoard, carrier: hexed.Piece, pose: Pose) -> Base:
    return base_at(board.centre(pose.at), board.heading(pose.facing), isinstance(carrier, Horse))


def figure_of(state: State, piece: hexed.Piece, pose: Pose | None = None) -> Piece:
    """Where it stands, or in another pose."""
    (man, horse), carrier = pair_of(state, piece), state.carrier(piece)
    gauges = (
        Gauge(icon, each.damage, each.kv)
        for each, icon in ((man, "wound"), (horse, "horseshoe"))
        if each and each.damage
    )
    return Piece(
        (man or carrier).id,
        look_of(man, horse),
        base_in(state.board, carrier, pose or carrier.placed),
        tuple(_badges(man, horse)),
        gauges=tuple(gauges),
        mount=horse.id if man and horse else None,
        shows_facing=horse is None,
    )


def ghost_of(state: State, piece: hexed.Piece, pose: Pose) -> Piece:
    return figure_of(state, piece, pose).as_ghost()


def figures(state: State) -> dict[int, Piece]:
    return {figure.id: figure for figure in (figure_of(state, piece) for piece in state.on_board())}


def piece_in(state: State, at: Hex) -> hexed.Piece | None:
    """A rider is in the hex of his horse's body, so the horse itself is found by its head."""
    piece = state.filled().get(at)
    return (isinstance(piece, Horse) and at == piece.placed.at and state.rider_of(piece)) or piece


def _badges(man: Man | None, horse: Horse | None) -> Iterator[Badge]:
    if man and man.standing is Standing.OUT:
        yield Badge("Knocked out", "stunned", palette.BAD)
    elif man and man.is_down:
        yield Badge("Down", "knocked-down", palette.CHARGE)
    if horse is None:
        return
    if horse.standing is Standing.OUT:
        yield Badge("Horse felled", "stunned", palette.BAD)
    elif horse.is_bolting:
        yield Badge("Bolting", "bolting")
    elif horse.is_wild:
        yield Badge("Out of control", "reared", palette.CHARGE)
    elif horse.frightened:
        yield Badge("Hurt", "horseshoe", palette.BAD)
