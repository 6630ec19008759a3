"""Puts a look together from parts: its base, what is ridden, and whoever rides."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec import structs

from game.ui.art.miniatures.index import (
    Animal,
    Carrier,
    Figure,
    Index,
    Mount,
    People,
    Place,
    Side,
    entry_or_first,
    index,
    listed_name,
    ranks_index,
)
from game.ui.art.miniatures.look import TRAY, Look
from game.ui.art.miniatures.parts import parts, repaint
from game.ui.art.miniatures.square_bases import square_base, tray
from game.ui.art.miniatures.titans import titan
from game.ui.art.miniatures.warriors import warrior
from game.ui.art.raster import brighten, mix, rgb
from game.ui.art.sculpt import Layer

PALE = 125  # of 255: a golden emblem is lost on cloth that is paler


def compose(look: Look) -> list[Layer]:
    """The layers of a miniature that faces up, bottom first."""
    listing = ranks_index() if look.base else index()
    look = _filled_in(look, listing)
    side = listing.neutral if look.side < 0 else listing.sides[look.side % len(listing.sides)]
    if look.role == TRAY and look.base:
        return repaint(tray(look.base, side.edge), side.colours | listing.tray)
    if look.titan and look.base:
        return titan(look, look.base, side)
    if name := listed_name(look.mount, listing.carriers):
        return _carrying(look, listing.carriers[name], side, listing)
    people = entry_or_first(look.people, listing.peoples)
    figure: Figure
    if look.mount:
        figure = entry_or_first(look.mount, listing.mounts)
        size, layers = "mount", _mounted(look, figure, people, listing)
        colours = people.colours | figure.colours
    else:
        species = listed_name(look.people, listing.animals)
        figure = listing.animals[species] if species else people
        size, layers = "large" if look.large or figure.large else "foot", _on_foot(look, figure, listing)
        colours = figure.colours
    colours = side.colours | _livery(look.cloth) | colours | entry_or_first(look.role, listing.roles).colours
    return _base(look, size, figure, side, listing) + repaint(listing.figures[size].put(layers), colours)


@lru_cache(maxsize=256)
def overhang(look: Look) -> int:
    """A key to sort by before drawing, so that no base covers a neighbour's flag or wing."""
    if look.titan:
        return round(max(layer.height for layer in compose(look)))
    listing = ranks_index()
    flags = [name for name, item in listing.gear.items() if item.kind == "standard"]
    if listed_name(_filled_in(look, listing).mount, listing.carriers):
        return len(flags) + 1
    return max((size for size, flag in enumerate(flags, 1) if flag in look.gear), default=0)


def _filled_in(look: Look, listing: Index) -> Look:
    """Under the names that are listed, and with what its role brings."""
    if creature := next((name for name in (look.people, look.role) if name in listing.carriers), ""):
        return Look(look.side, mount=creature, base=look.base, crew=look.crew)
    role = entry_or_first(look.role, listing.roles)
    mount = look.mount or role.mount
    return structs.replace(
        look,
        people=listing.aliases.get(look.people, look.people),
        mount=listing.aliases.get(mount, mount),
        gear=look.gear + tuple(item for item in role.kit if item not in look.gear),
    )


def _livery(cloth: str) -> dict[str, str]:
    if not cloth:
        return {}
    is_pale = rgb(cloth).mean() > PALE
    return {
        "team": mix(cloth, "#ffffff", 0.14),
        "cloth": cloth,
        "cloth-shade": brighten(cloth, 0.68),
        "sleeve": brighten(cloth, 0.86),
        "emblem": brighten(cloth, 0.3) if is_pale else index().tokens["emblem"],
    }


def _base(look: Look, size: str, figure: Figure, side: Side, listing: Index) -> list[Layer]:
    if look.on_tray:
        return []
    is_gilded = bool(look.people) and entry_or_first(look.role, listing.roles).gilded
    layers = square_base(look.base, side.edge, gilded=is_gilded) if look.base else parts(side.bases[size])
    # A character must stand out from his regiment; a monster stands alone, and shows best on its own ground.
    is_dark = figure.dark_base or (is_gilded and not isinstance(figure, Carrier))
    return repaint(layers, side.colours | (listing.dark_base if is_dark else {}))


def _on_foot(look: Look, figure: People | Animal, listing: Index) -> list[Layer]:
    fallen = {"knocked-down": figure.knocked_down, "stunned": figure.stunned}.get(look.posture)
    if fallen:
        # Lying down, a figure of heroic size would hide the rim that tells its side.
        return Place(scale=figure.scale / listing.figures["foot"].scale).put(parts(fallen))
    if isinstance(figure, Animal):
        return Place(scale=figure.scale).put(parts(figure.standing))
    return warrior(look, figure, listing)


def _mounted(look: Look, mount: Mount, people: People, listing: Index) -> list[Layer]:
    # The last load named is the one shown, so "laden-2" may follow a plain "laden".
    on_its_back = [mount.saddle, *_worn(look, mount.loads)][-1]
    body = parts(mount.body, *_worn(look, mount.body_gear), on_its_back)
    head = parts(mount.head, *_worn(look, mount.head_gear))
    rider = mount.seat.put(warrior(look, people, listing)) if look.people else []
    if look.posture != "rearing":
        return parts(mount.legs) + body + head + rider
    pose = listing.rearing
    return parts(mount.rearing_legs) + pose.body.put(body) + pose.head.put(head) + pose.rider.put(rider)


def _worn(look: Look, art: Mapping[str, str]) -> list[str]:
    return [art[name] for item in look.gear if (name := listed_name(item, art))]


def _carrying(look: Look, carrier: Carrier, side: Side, listing: Index) -> list[Layer]:
    body = [layer for part in carrier.parts for layer in part.put(parts(*part.art))]
    layers = _base(look, "large", carrier, side, listing) + repaint(body, side.colours | carrier.colours)
    for place, one in _aboard(look, carrier, listing):
        people = entry_or_first(one.people, listing.peoples)
        figure = warrior(one if carrier.astride else structs.replace(one, mount=""), people, listing)
        colours = side.colours | people.colours | entry_or_first(one.role, listing.roles).colours
        layers += repaint(place.put(figure), colours)
    return layers


def _aboard(look: Look, carrier: Carrier, listing: Index) -> list[tuple[Place, Look]]:
    """The crew at their stations, then the rider, who takes the first station if he has no seat."""
    stations = list(carrier.stations)
    seat = carrier.seat or (stations.pop(0) if look.people and stations else None)
    crew = [
        (station, _filled_in(Look(look.side, people, station.role, look.mount, station.gear), listing))
        for station, people in zip(stations, look.crew, strict=False)
    ]
    return [*crew, (seat, look)] if seat and look.people else [*crew]
