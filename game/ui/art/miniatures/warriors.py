"""Puts a warrior together: legs, body, what each hand holds, and head."""

from msgspec import structs

from game.ui.art.miniatures.index import Gear, Index, People, Role, index, listed_name
from game.ui.art.miniatures.look import Look
from game.ui.art.miniatures.parts import parts
from game.ui.art.sculpt import Layer

RIDERS_GRIP = "reins"
SHIELD_ALONE_GRIP = "guard"
HELMET = "helmet"


def warrior(look: Look, people: People, listing: Index) -> list[Layer]:
    """Astride if the look has a mount, which is not drawn here."""
    dress = _dress(look, people, listing)
    gear = _gear(look, people, listing)
    main, off = held(gear, mounted=bool(look.mount))
    on_foot = main.grip if main else SHIELD_ALONE_GRIP if off else people.unarmed
    grip = listing.grips[RIDERS_GRIP if look.mount else on_foot]

    legs = listing.riding if look.mount else people.feet or listing.walking
    layers = parts(legs, people.back, dress.cloak, grip.arms, people.body)
    layers += parts(*(item.art for item in gear if item.kind == "armour"))
    in_main_hand = grip.main_hand.put(_posed(main))
    in_off_hand = grip.off_hand.put(_posed(off)) if grip.off_hand else []
    low, overhead = ([], in_main_hand) if main and main.kind == "standard" else (in_main_hand, [])
    hands = parts(grip.hands)
    layers += low + (hands + in_off_hand if off and off.kind == "shield" else in_off_hand + hands)
    layers += parts(people.head, dress.hat) + overhead
    return [layer.placed(scale=people.scale * dress.scale) for layer in layers]


def _posed(item: Gear | None) -> list[Layer]:
    return item.pose.put(parts(item.art)) if item else []


def _dress(look: Look, people: People, listing: Index) -> Role:
    common = next(iter(listing.roles))
    rank = listed_name(look.role, listing.roles) or common
    usual, own = listing.roles[rank], people.roles.get(rank, Role())
    helmet = people.helmet if rank == common and HELMET in look.gear else ""
    return structs.replace(
        usual, hat=helmet or own.hat or usual.hat or people.hat, cloak=own.cloak or usual.cloak
    )


def _gear(look: Look, people: People, listing: Index) -> list[Gear]:
    listed = listing.gear
    return [
        structs.replace(listed[name], art=people.own_art.get(name, listed[name].art))
        for name in filter(None, (listed_name(item, listed) for item in look.gear))
    ]


def held(gear: list[Gear], *, mounted: bool) -> tuple[Gear | None, Gear | None]:
    """What is shown in the main hand and in the off hand."""

    def of_kinds(*kinds: str) -> list[Gear]:
        return [item for kind in kinds for item in gear if item.kind == kind]

    if mounted:
        weapons = of_kinds("melee", "sidearm", "missile")
    else:
        weapons = sorted(of_kinds("missile", "melee", "sidearm"), key=lambda item: item.riders_only)
    weapons = of_kinds("standard", "magic") + weapons
    main = weapons[0] if weapons else None
    if main and not _is_one_handed(main):
        return main, None
    spares = [item for item in weapons[1:] if _is_one_handed(item) and not item.long]
    spares.sort(key=lambda item: item.kind != "sidearm")
    return main, next(iter(of_kinds("shield") + spares), None)


def _is_one_handed(item: Gear) -> bool:
    return index().grips[item.grip].off_hand is not None
