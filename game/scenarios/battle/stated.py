"""One piece of a battle under way, as a file states it. Unlike an army's entry, it may be in any plight."""

from collections.abc import Callable, Mapping, Sequence
from typing import Annotated

from msgspec import Meta
from msgspec.structs import astuple, replace

from game.files.errors import BadInput
from game.files.names import known_name, look_up
from game.files.typed import Name, Title, Written
from game.rules.battle import catalogue
from game.rules.battle.catalogue import Breed, Role, Slot, Trait
from game.rules.battle.moving import MOST_FILES
from game.rules.battle.mustering import cost_of
from game.rules.battle.pieces import Kit, Mark, Office, Piece, Reaction, Stance, Where
from game.rules.common.profile import Profile
from game.scenarios.battle.roster import MOST_IN_A_UNIT, PEOPLES, lore
from game.scenarios.battle.staging import Loss, facing_of
from game.scenarios.lessons.stagers import Side
from game.table.geometry import Point


class Stated(Written, frozen=True, kw_only=True, omit_defaults=True):
    """Of its `count`, so many models have `fallen`, and one of the rest has `lost` wounds.

    One on the table stands `at` a place, `joins` a unit, or `rides` a monster, a chariot or a war machine.
    """

    name: Title
    model: Name
    side: Side = 0
    people: Name = ""
    profile: str = ""
    gear: tuple[Name, ...] = ()
    wielding: Name = ""
    steed: Name = ""
    office: Office = Office.NONE
    count: Annotated[int, Meta(ge=1, le=MOST_IN_A_UNIT)] = 1
    fallen: Loss = 0
    lost: Loss = 0
    files: Annotated[int, Meta(ge=1, le=MOST_FILES)] = 1
    standard: bool = False
    where: Where = Where.TABLE
    at: Point | None = None
    facing: float | None = None
    joins: str = ""
    rides: str = ""
    post: float | None = None
    spell: Name = ""
    reaction: Reaction | None = None
    marks: tuple[Mark, ...] = ()
    spent: Annotated[float, Meta(ge=0)] | None = None
    braved: tuple[str, ...] = ()
    silent: Loss = 0
    slain_by: str = ""


def with_profile(breed: Breed, profile: Profile) -> Breed:
    usual = catalogue.breeds()[breed.id]
    return usual if profile == usual.stats else replace(usual, profile=" ".join(map(str, astuple(profile))))


def stated(piece: Piece, names: Mapping[int, str]) -> Stated:
    kit = piece.kit

    def name_of(id: int | None) -> str:
        return "" if id is None else names[id]

    return Stated(
        name=names[piece.id],
        model=kit.breed.id,
        side=1 if piece.side else 0,
        people=kit.people,
        profile="" if kit.breed == catalogue.breeds()[kit.breed.id] else kit.breed.profile,
        gear=tuple(each.id for each in kit.gear),
        wielding=piece.weapon.id if piece.wielding and piece.weapon else "",
        steed=kit.steed.id if kit.steed else "",
        office=piece.office,
        count=piece.mustered,
        fallen=piece.mustered - piece.count,
        lost=piece.hurt,
        files=piece.files,
        standard=piece.standard,
        where=piece.where,
        at=piece.stance.at if piece.stance else None,
        facing=piece.stance.facing if piece.stance else None,
        joins=name_of(piece.joined),
        rides=name_of(piece.mount),
        post=piece.post,
        spell=piece.spell.id if piece.spell else "",
        reaction=piece.reaction,
        marks=tuple(sorted(piece.marks)),
        spent=piece.spent or None,
        braved=tuple(map(name_of, sorted(piece.braved))),
        silent=piece.silent,
        slain_by=name_of(piece.slain_by),
    )


def piece_from(written: Stated, id_of: Callable[[str], int]) -> Piece:
    kit = _kit(written)
    weapons = [each.id for each in kit.in_slot(Slot.MELEE)]
    piece = Piece(
        id_of(written.name),
        written.side,
        written.name,
        kit,
        office=written.office,
        mustered=written.count,
        count=written.count - written.fallen,
        hurt=written.lost,
        files=written.files,
        standard=written.standard,
        where=written.where,
        stance=Stance(written.at, facing_of(written.side, written.facing)) if written.at else None,
        joined=id_of(written.joins) if written.joins else None,
        mount=id_of(written.rides) if written.rides else None,
        post=written.post,
        wielding=weapons.index(known_name(written.wielding, weapons, "weapon")) if written.wielding else 0,
        spell=look_up(written.spell, lore(), "spell") if written.spell else None,
        reaction=written.reaction,
        marks=frozenset(written.marks),
        spent=written.spent or 0.0,
        braved=frozenset(map(id_of, written.braved)),
        silent=written.silent,
        slain_by=id_of(written.slain_by) if written.slain_by else None,
    )
    return replace(piece, points=cost_of(piece))


def fault_of(piece: Piece, pieces: Sequence[Piece]) -> str:
    """What the rules could not go on from, if anything."""
    breed, places = (
        piece.kit.breed,
        sum(each is not None for each in (piece.stance, piece.joined, piece.mount)),
    )
    host, mount = (None if id is None else pieces[id] for id in (piece.joined, piece.mount))
    riders = [each for each in pieces if each.mount == piece.id]
    is_character = piece.is_character or any(each.is_character for each in riders)
    faults = {
        "a steed is given as some model's `steed`": breed.is_steed,
        "give it one of `at`, `joins` and `rides`": piece.is_in_play and places != 1,
        "one that is off the table has no `at`, `joins` or `rides`": not piece.is_in_play and places,
        "fallen: too many": piece.count < piece.is_in_play,
        f"lost: it has only {breed.stats.wounds} W": piece.hurt >= breed.stats.wounds,
        "office: a character needs one": piece.role is Role.CHARACTER and not piece.office,
        "count: only troops come in numbers": piece.mustered > 1 and not piece.is_troops,
        "joins: only a character joins a unit": host and not (is_character or piece.role is Role.CHARIOT),
        "joins: that is no regiment or war machine of its side": host
        and not (host.stance and host.side == piece.side and (host.is_troops or host.role is Role.MACHINE)),
        "rides: it cannot ride": mount and piece.role not in (Role.CHARACTER, Role.TROOPS),
        "rides: that is no monster, chariot or war machine of its side": mount
        and not (
            mount.is_in_play
            and mount.side == piece.side
            and mount.role in (Role.MOUNT, Role.CHARIOT, Role.MACHINE)
        ),
        "a war machine has one crew that `rides` it": piece.is_in_play
        and piece.role is Role.MACHINE
        and len(riders) != 1,
        "reaction: only a monster with no rider has one": piece.reaction and (riders or not breed.is_monster),
        "spell: it is no wizard": piece.spell and not piece.kit.has(Trait.WIZARD),
        "marks: only a wizard with a spell is enchanted": piece.has(Mark.ENCHANTED) and not piece.spell,
    }
    return next((text for text, is_so in faults.items() if is_so), "")


def _kit(written: Stated) -> Kit:
    breed = look_up(written.model, catalogue.breeds(), "model")
    steed = look_up(written.steed, catalogue.breeds(), "steed") if written.steed else None
    if steed and not steed.is_steed:
        raise BadInput(f"steed: a {steed.name.lower()} is no steed")
    return Kit(
        with_profile(breed, Profile.parse(written.profile)) if written.profile else breed,
        tuple(look_up(id, catalogue.gear(), "item") for id in written.gear),
        steed,
        known_name(written.people, PEOPLES, "people") if written.people else PEOPLES[written.side],
    )
