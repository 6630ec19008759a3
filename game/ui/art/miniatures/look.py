"""What a miniature looks like, and how it is seen.

With a `base`, it is a miniature for ranks: it stands on a rectangle of that width and depth in inches,
faces along the depth, and holds its weapons close. Names are the ids of the `battle` profiles and gear.

On foot, give `people` (man, orc, goblin, elf or skaven) and the profile as `role`:

    Look(0, "man", "soldier", gear=("halberd", "light-armour"), base=(1, 1))
    Look(1, "orc", "orc-warboss", gear=("ogre-blade",), base=(1, 1))
    Look(0, "man", "soldier", gear=("standard",), base=(1, 1))
    Look(0, "man", "hero", gear=("battle-standard",), base=(1, 1))
    Look(1, "ogre", base=(1.6, 1.6))

The roles drawn apart are witch-elf, assassin, crew, knight, champion, hero, lord, wizard and orc-warboss.
Any other is a common trooper. Gear may be in any order, and what is unknown is left out. Weapons, flags and
wings reach beyond the base, so draw a regiment from its front rank back, and sort the table by `overhang`.

A steed, monster, chariot or war machine is the `mount`. `people`, `role` and `gear` then describe the rider
or the character aboard; with no `people` there is none. `crew` gives the people of each living crewman:

    Look(0, "man", "knight", base=(1, 2))  # brings his own plate, lance, shield and barded warhorse
    Look(0, "man", "champion", "warhorse", ("lance", "shield", "full-plate", "barding"), base=(1, 2))
    Look(0, "man", "hero", "warhorse", ("lance", "barding"), base=(1, 2))  # or "boar" or "wolf"
    Look(0, "man", "lord", "griffon", ("lance",), base=(2, 2))  # or "wyvern", "manticore" or "pegasus"
    Look(0, mount="dragon", base=(2, 3))  # masterless
    Look(1, mount="vermin-lord", base=(2, 2))  # or "greater-daemon"; neither is ever ridden
    Look(1, mount="obsidian-golem", base=(1.6, 1.6))
    Look(1, mount="iron-rhinox", crew=("ogre", "ogre"), base=(2, 3))  # a rider takes the front seat
    Look(1, mount="boar-chariot", crew=("orc", "orc"), base=(2, 4))
    Look(1, "orc", "orc-warboss", "boar-chariot", crew=("orc", "orc"), base=(2, 4))
    Look(1, mount="scraplauncher", crew=("goblin",) * 3, base=(2, 4))
    Look(0, mount="cannon", crew=("man",) * 3, base=(2, 3))  # or "stone-thrower" or "bolt-thrower"

Crew for whom there is no room are left out. A monster, chariot or war machine that is named as `people` or
`role` is taken for the `mount`, with no rider.

A miniature of `titan` is named by `titan` alone. Its `base` is round, or a pill if it is deeper than wide:

    Look(1, titan="stompa", base=(6.8, 6.8), posture=STRIDES[0])
"""

from msgspec import Struct

STRIDES = ("left-stride", "right-stride")  # postures of a titan; one without legs stands as it is
WRECKED = "wrecked"


class Look(Struct, frozen=True):
    side: int  # -1 for neither
    people: str = ""  # an attack animal's species; empty for a loose mount
    role: str = "henchman"
    mount: str = ""
    gear: tuple[str, ...] = ()  # the first melee weapon is the main one; a mule's load is gear too
    posture: str = "standing"  # or "rearing" with a mount; or "knocked-down" or "stunned" without one
    large: bool = False
    base: tuple[float, float] | None = None  # None for a round one
    crew: tuple[str, ...] = ()
    titan: str = ""  # an entry of titan.toml
    cloth: str = ""  # as "#rrggbb", worn in place of the side's colour. The base keeps that.
    on_tray: bool = False  # it keeps its place on a `base`, but has none of its own


COUNTER = Look(-1, role="counter")  # a shard of wyrdstone
TRAY = "tray"  # as a role: the tray of a regiment, of the size of `base`


class View(Struct, frozen=True):
    """One picture of a look. `facing` is in degrees clockwise from east."""

    look: Look
    facing: int
    pixels_per_inch: int
