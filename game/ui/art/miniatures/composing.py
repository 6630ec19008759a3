"""Puts a look together from parts: base, animal, body, what each hand holds, and head."""

from collections.abc import Mapping

from msgspec import structs

from game.ui.art.miniatures.index import Gear, Mount, People, Place, entry_or_first, index, listed_name
from game.ui.art.miniatures.look import Look
from game.ui.art.miniatures.parts import parts, repaint
from game.ui.art.sculpt import Layer

RIDERS_GRIP = "reins"
EMPTY_HANDED_GRIP = "guard"
HELMET = "helmet"


def compose(look: Look) -> list[Layer]:
    """The layers of a miniature that faces up, bottom first."""
    side = index().sides[look.side % len(index().sides)]
    people = entry_or_first(look.people, index().peoples)
    colours = side.colours | people.colours
    if look.mount:
        mount = entry_or_first(look.mount, index().mounts)
        base, figure, colours = "mount", _mounted(look, mount, people), colours | mount.colours
    else:
        base, figure = "large" if look.large else "foot", _on_foot(look, people)
    return repaint(parts(side.bases[base]) + index().figures[base].put(figure), colours)


def _on_foot(look: Look, people: People) -> list[Layer]:
    fallen = {"knocked-down": people.knocked_down, "stunned": people.stunned}.get(look.posture)
    if fallen:
        # Lying down, a figure of heroic size would hide the rim that tells its side.
        return Place(scale=people.scale / index().figures["foot"].scale).put(parts(fallen))
    return _warrior(look, people)


def _mounted(look: Look, mount: Mount, people: People) -> list[Layer]:
    body = parts(mount.body, *_worn(look, mount.body_gear), mount.saddle)
    head = parts(mount.head, *_worn(look, mount.head_gear))
    rider = mount.seat.put(_warrior(look, people)) if look.people else []
    if look.posture != "rearing":
        return parts(mount.legs) + body + head + rider
    pose = index().rearing
    return parts(mount.rearing_legs) + pose.body.put(body) + pose.head.put(head) + pose.rider.put(rider)


def _worn(look: Look, art: Mapping[str, str]) -> list[str]:
    return [art[name] for item in look.gear if (name := listed_name(item, art))]


def _warrior(look: Look, people: People) -> list[Layer]:
    role = entry_or_first(look.role, people.roles)
    is_common = role is next(iter(people.roles.values()))
    hat = people.helmet if is_common and HELMET in look.gear else role.hat
    gear = _gear(look, people)
    main, off = held(gear, mounted=bool(look.mount))
    grip = index().grips[RIDERS_GRIP if look.mount else main.grip if main else EMPTY_HANDED_GRIP]

    layers = parts(index().riding if look.mount else index().walking, role.cloak, grip.arms, people.body)
    layers += parts(*(item.art for item in gear if item.kind == "armour"))
    layers += grip.main_hand.put(parts(main.art)) if main else []
    in_off_hand = grip.off_hand.put(parts(off.art)) if off and grip.off_hand else []
    hands = parts(grip.hands)
    layers += hands + in_off_hand if off and off.kind == "shield" else in_off_hand + hands
    return Place(scale=people.scale).put(layers + parts(people.head, hat))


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
