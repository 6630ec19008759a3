"""Puts a look together from parts: base, animal, body, what each hand holds, and head."""

from collections.abc import Mapping

from msgspec import structs

from game.ui.art.miniatures.index import (
    Animal,
    Figure,
    Gear,
    Mount,
    People,
    Place,
    Role,
    Side,
    entry_or_first,
    index,
    listed_name,
)
from game.ui.art.miniatures.look import Look
from game.ui.art.miniatures.parts import parts, repaint
from game.ui.art.sculpt import Layer

RIDERS_GRIP = "reins"
SHIELD_ALONE_GRIP = "guard"
HELMET = "helmet"


def compose(look: Look) -> list[Layer]:
    """The layers of a miniature that faces up, bottom first."""
    side = index().neutral if look.side < 0 else index().sides[look.side % len(index().sides)]
    people = entry_or_first(look.people, index().peoples)
    if look.mount:
        mount = entry_or_first(look.mount, index().mounts)
        return _based(_mounted(look, mount, people), "mount", side, people.colours, mount)
    species = listed_name(look.people, index().animals)
    figure = index().animals[species] if species else people
    return _based(_on_foot(look, figure), "large" if look.large or figure.large else "foot", side, {}, figure)


def _based(
    layers: list[Layer], base: str, side: Side, riders_colours: dict[str, str], figure: Figure
) -> list[Layer]:
    ground = index().dark_base if figure.dark_base else {}
    colours = side.colours | ground | riders_colours | figure.colours
    return repaint(parts(side.bases[base]) + index().figures[base].put(layers), colours)


def _on_foot(look: Look, figure: People | Animal) -> list[Layer]:
    fallen = {"knocked-down": figure.knocked_down, "stunned": figure.stunned}.get(look.posture)
    if fallen:
        # Lying down, a figure of heroic size would hide the rim that tells its side.
        return Place(scale=figure.scale / index().figures["foot"].scale).put(parts(fallen))
    if isinstance(figure, Animal):
        return Place(scale=figure.scale).put(parts(figure.standing))
    return _warrior(look, figure)


def _mounted(look: Look, mount: Mount, people: People) -> list[Layer]:
    # The last load named is the one shown, so "laden-2" may follow a plain "laden".
    on_its_back = [mount.saddle, *_worn(look, mount.loads)][-1]
    body = parts(mount.body, *_worn(look, mount.body_gear), on_its_back)
    head = parts(mount.head, *_worn(look, mount.head_gear))
    rider = mount.seat.put(_warrior(look, people)) if look.people else []
    if look.posture != "rearing":
        return parts(mount.legs) + body + head + rider
    pose = index().rearing
    return parts(mount.rearing_legs) + pose.body.put(body) + pose.head.put(head) + pose.rider.put(rider)


def _worn(look: Look, art: Mapping[str, str]) -> list[str]:
    return [art[name] for item in look.gear if (name := listed_name(item, art))]


def _warrior(look: Look, people: People) -> list[Layer]:
    dress = _dress(look, people)
    gear = _gear(look, people)
    main, off = held(gear, mounted=bool(look.mount))
    on_foot = main.grip if main else SHIELD_ALONE_GRIP if off else people.unarmed
    grip = index().grips[RIDERS_GRIP if look.mount else on_foot]

    legs = index().riding if look.mount else people.feet or index().walking
    layers = parts(legs, people.back, dress.cloak, grip.arms, people.body)
    layers += parts(*(item.art for item in gear if item.kind == "armour"))
    layers += grip.main_hand.put(parts(main.art)) if main else []
    in_off_hand = grip.off_hand.put(parts(off.art)) if off and grip.off_hand else []
    hands = parts(grip.hands)
    layers += hands + in_off_hand if off and off.kind == "shield" else in_off_hand + hands
    return Place(scale=people.scale).put(layers + parts(people.head, dress.hat))


def _dress(look: Look, people: People) -> Role:
    common = next(iter(index().roles))
    rank = listed_name(look.role, index().roles) or common
    own = people.roles.get(rank, Role())
    helmet = people.helmet if rank == common and HELMET in look.gear else ""
    return Role(hat=helmet or own.hat or people.hat, cloak=own.cloak or index().roles[rank].cloak)


def _gear(look: Look, people: People) -> list[Gear]:
    listed = index().gear
    names = filter(None, (listed_name(item, listed) for item in look.gear))
    return [structs.replace(listed[name], art=people.own_art.get(name, listed[name].art)) for name in names]


def held(gear: list[Gear], *, mounted: bool) -> tuple[Gear | None, Gear | None]:
    """What is shown in the main hand and in the off hand."""

    def of_kinds(*kinds: str) -> list[Gear]:
        return [item for kind in kinds for item in gear if item.kind == kind]

    if mounted:
        weapons = of_kinds("melee", "sidearm", "missile")
    else:
        weapons = sorted(of_kinds("missile", "melee", "sidearm"), key=lambda item: item.riders_only)
    main = weapons[0] if weapons else None
    if main and not _is_one_handed(main):
        return main, None
    spares = [item for item in weapons[1:] if _is_one_handed(item) and not item.long]
    spares.sort(key=lambda item: item.kind != "sidearm")
    return main, next(iter(of_kinds("shield") + spares), None)


def _is_one_handed(item: Gear) -> bool:
    return index().grips[item.grip].off_hand is not None
