"""What a piece sounds like on the move."""

from game.table.evidence import Manner
from game.ui.sound.requests import Sound
from game.ui.table.pieces import Piece

# Of each: at a walk, and in haste.
HOOVES, PAWS, BOOTS = ("hooves-walking", "hooves-galloping"), ("paws", "paws"), ("walking", "running")
TREAD, RANKS = ("tread", "tread"), ("marching", "running")
SOFT_FOOTED = frozenset({"wolf", "giant-wolf", "giant-spider", "cold-one", "griffon", "manticore"})
HOUNDS = frozenset({"wardog", "warhound", "dire-wolf", "giant-rat", "cold-one-beasthound"})
HEAVY = frozenset({"dragon", "wyvern", "vermin-lord", "greater-daemon", "obsidian-golem", "iron-rhinox"})
HAULED = frozenset({"cannon", "stone-thrower", "bolt-thrower"})


def gait(piece: Piece, manner: Manner, seconds: float) -> Sound:
    """Any mount that is not listed has hooves."""
    beast, count = piece.look.mount or piece.look.people, len(piece.ranks) or 1
    if beast in SOFT_FOOTED | HOUNDS:
        gaits = PAWS
    elif beast in HEAVY:
        gaits = TREAD
    elif (piece.ranks and not _has_steed(piece)) or beast in HAULED:
        gaits = RANKS
    else:
        gaits = HOOVES if _has_steed(piece) else BOOTS
    return Sound(gaits[manner is not Manner.WALK], lasting=seconds, count=count)


def _has_steed(piece: Piece) -> bool:
    """A knight brings his own."""
    return bool(piece.look.mount) or piece.look.role == "knight"
