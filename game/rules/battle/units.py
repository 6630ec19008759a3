"""A unit: the pieces that stand and move as one block. It is worked out from them, and never stored."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache

from msgspec.structs import replace

from game.rules.battle.catalogue import Role, Trait
from game.rules.battle.formation import Cell, Formation, Guest, formation
from game.rules.battle.pieces import Mark, Office, Piece, Reaction, Stance
from game.rules.common.psychology import Dread
from game.table.blocks import Block

FLIGHT = 20.0  # battle.fly


class Unit:
    """Its id, its name and its marks are those of its `lead`. `members` has the lead first."""

    def __init__(self, members: tuple[Piece, ...]) -> None:
        self.members = members
        self.lead = lead = members[0]
        self.id, self.side, self.camp = lead.id, lead.side, lead.camp

    def has(self, mark: Mark) -> bool:
        return mark in self.lead.marks

    def riders_of(self, piece: Piece) -> list[Piece]:
        return [member for member in self.members if member.mount == piece.id]

    def carrier_of(self, piece: Piece) -> Piece:
        """The piece whose base it is on: its mount, or itself."""
        return next((member for member in self.members if member.id == piece.mount), piece)

    @cached_property
    def guests(self) -> list[Piece]:
        """Characters who have joined it, or else the monsters and chariots that carry them."""
        return [member for member in self.members if member.joined is not None]

    @cached_property
    def characters(self) -> list[Piece]:
        """Those in view."""
        return [member for member in self.members if member.is_character and not member.has(Mark.HIDDEN)]

    @cached_property
    def troops(self) -> Piece | None:
        """Its rank and file, or a war machine's crew."""
        if self.is_machine:
            return next(iter(self.riders_of(self.lead)), None)
        return self.lead if self.is_regiment else None

    @property
    def is_regiment(self) -> bool:
        return self.lead.is_troops

    @property
    def is_machine(self) -> bool:
        return self.lead.role is Role.MACHINE

    @property
    def is_lone_character(self) -> bool:
        return self.troops is None and bool(self.characters)

    @property
    def turns_freely(self) -> bool:
        """battle.move. It also sees all round."""
        return not self.is_regiment and self.lead.role is not Role.CHARIOT

    @property
    def flies(self) -> bool:
        return self.lead.kit.has(Trait.FLIES)

    @property
    def is_fleeing(self) -> bool:
        return self.has(Mark.FLEEING)

    @property
    def is_unbreakable(self) -> bool:
        return self.lead.reaction is Reaction.GUARDS

    @property
    def has_standard(self) -> bool:
        return any(each.standard or each.office is Office.BATTLE_STANDARD for each in self.members)

    @cached_property
    def movement(self) -> int:
        """That of its slowest."""
        return min(each.kit.movement for each in (self.troops or self.lead, *self.guests))

    @cached_property
    def strength(self) -> int:
        """battle.result: its unit strength. Each rider of a monster adds 1, and a chariot's adds nothing."""

        def of(member: Piece) -> int:
            carrier = self.carrier_of(member)
            if member.mount is None or carrier.role is Role.MACHINE:
                return member.count * member.kit.unit_strength
            return member.count if carrier.role is Role.MOUNT else 0

        return sum(map(of, self.members))

    @cached_property
    def dread(self) -> Dread:
        """What it causes."""
        return max(member.kit.dread for member in self.members)

    @cached_property
    def formation(self) -> Formation:
        guests = tuple(
            Guest(
                guest.id,
                guest.kit.base,
                guest.post,
                any(each.has(Mark.RETIRED) for each in (guest, *self.riders_of(guest))),
            )
            for guest in self.guests
        )
        return formation(self.id, self.lead.kit.base, self.lead.count, self.lead.files, guests)

    @cached_property
    def block(self) -> Block:
        stance = self.lead.stance
        assert stance is not None
        return Block(stance.at, stance.facing, self.formation.width, self.formation.depth)

    def block_of(self, cell: Cell) -> Block:
        return Block(self.block.point(-cell.back, cell.right), self.block.facing, cell.width, cell.depth)

    def cell_of(self, piece: Piece) -> Cell:
        """For troops, one in the front rank."""
        carrier = self.carrier_of(piece)
        return next(cell for cell in self.formation.cells if cell.piece == carrier.id)

    def place_of(self, piece: Piece) -> Block:
        """The base of a single model, or the whole block of troops."""
        return self.block if piece.id == self.id and self.is_regiment else self.block_of(self.cell_of(piece))

    def standing_as(self, block: Block) -> Piece:
        """Its lead, with the unit put there."""
        block = block.on_grain()
        return replace(self.lead, stance=Stance(block.at, block.facing))

    def marked(self, *marks: Mark) -> tuple[Piece, ...]:
        """Every member bears a unit's marks, so that none is lost when they part."""
        return tuple(member.marked(*marks) for member in self.members)

    def unmarked(self, *marks: Mark) -> tuple[Piece, ...]:
        return tuple(member.unmarked(*marks) for member in self.members)

    def moved(self, block: Block, *marks: Mark, cost: float = 0.0) -> tuple[Piece, ...]:
        members = (self.standing_as(block), *self.members[1:])
        return tuple(replace(each.marked(*marks), spent=round(each.spent + cost, 3)) for each in members)


_unit = lru_cache(maxsize=1024)(Unit)


def units_among(pieces: Sequence[Piece]) -> dict[int, Unit]:
    followers = defaultdict(list)
    for piece in pieces:
        if piece.is_in_play and piece.stance is None:
            followers[lead_of(pieces, piece).id].append(piece)
    return {piece.id: _unit((piece, *followers[piece.id])) for piece in pieces if piece.stance}


def lead_of(pieces: Sequence[Piece], piece: Piece) -> Piece:
    while (above := piece.joined if piece.mount is None else piece.mount) is not None:
        piece = pieces[above]
    return piece
