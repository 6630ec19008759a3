"""Every miniature for ranks, for the tests and the contact sheets."""

from itertools import product

import pygame
from msgspec import structs

from game.ui.art.miniatures import TRAY, Look, Miniatures, overhang
from game.ui.art.raster import blit_centred

GRASS = "#6b804c"
FACING_UP = 270
WHOLE_TABLE, IN_A_MELEE = 18, 37  # pixels per inch
SHEET_INCHES = (24, 15)


def foot(people, role, *gear):
    return Look(0, people, role, gear=gear, base=(1, 1))


def crewed(mount, depth, people, count):
    return Look(0, mount=mount, crew=(people,) * count, base=(2, depth))


ON_FOOT = [
    foot("man", "soldier", "hand-weapon", "shield"),
    *(foot("man", "soldier", arm) for arm in ("spear", "halberd", "great-weapon", "flail")),
    *(foot("man", "soldier", arm) for arm in ("bow", "crossbow", "handgun", "standard")),
    *(foot("man", role) for role in ("crew", "champion", "hero", "wizard")),
    foot("man", "lord", "enchanted-blade", "shield", "full-plate"),
    foot("man", "hero", "battle-standard"),
    foot("orc", "orc", "hand-weapon", "shield"),
    foot("orc", "orc-warboss", "ogre-blade", "heavy-armour"),
    foot("goblin", "goblin", "spear", "shield"),
    foot("elf", "witch-elf"),
    foot("elf", "assassin"),
    foot("skaven", "assassin"),
    Look(0, "ogre", gear=("hand-weapon",), base=(1.6, 1.6)),
    Look(0, "obsidian-golem", base=(1.6, 1.6)),
]
CAVALRY = [
    Look(0, "man", "knight", "warhorse", ("lance", "shield", "full-plate", "barding"), base=(1, 2)),
    Look(0, "man", "hero", "warhorse", ("lance",), base=(1, 2)),
    Look(0, "orc", "orc", "boar", ("spear", "shield"), base=(1, 2)),
    Look(0, "goblin", "goblin", "wolf", ("spear",), base=(1, 2)),
]
RIDDEN_MONSTERS = [
    Look(0, "man", "lord", "griffon", ("lance", "shield"), base=(2, 2)),
    Look(0, "orc", "orc-warboss", "wyvern", ("ogre-blade", "shield"), base=(2, 2)),
    Look(0, "elf", "hero", "manticore", ("spear", "shield"), base=(2, 2)),
    Look(0, "man", "wizard", "pegasus", base=(2, 2)),
    Look(0, "man", "lord", "dragon", ("enchanted-blade", "shield"), base=(2, 3)),
]
OTHER_MONSTERS = [
    Look(0, mount="vermin-lord", base=(2, 2)),
    Look(0, mount="greater-daemon", base=(2, 2)),
    crewed("iron-rhinox", 3, "ogre", 2),
]
MACHINES = [
    crewed("boar-chariot", 4, "orc", 2),
    Look(0, "orc", "orc-warboss", "boar-chariot", crew=("orc", "orc"), base=(2, 4)),
    crewed("scraplauncher", 4, "goblin", 3),
    *(crewed(machine, 3, "man", 3) for machine in ("cannon", "stone-thrower", "bolt-thrower")),
]


def row(looks, y, side, gap):
    """Looks with their places, in inches."""
    x = gap / 2 + 0.3
    for look in looks:
        yield structs.replace(look, side=side), x + look.base[0] / 2, y
        x += look.base[0] + gap


def regiment(trooper, leader, left, top, side, ranks=4):
    """Five wide, with a champion, a standard and a character in the front rank."""
    champion = structs.replace(trooper, role="champion")
    bearer = structs.replace(trooper, gear=(*trooper.gear, "standard"))
    width, depth = trooper.base
    command = {(1, 0): champion, (2, 0): bearer, (3, 0): leader}
    middle = left + 2 * width, top + (ranks - 1) * depth / 2
    yield Look(side, role=TRAY, base=(5 * width, ranks * depth)), *middle
    for rank, file in product(range(ranks), range(5)):
        look = command.get((file, rank), trooper)
        look = structs.replace(look, side=side, on_tray=look is not leader or leader is trooper)
        yield look, left + file * width, top + rank * depth


def troops():
    yield from row(ON_FOOT[:15], 1.2, 0, 0.55)
    yield from row(ON_FOOT[15:] + CAVALRY, 3.9, 1, 0.7)
    yield from regiment(foot("man", "soldier", "halberd"), ON_FOOT[13], 1, 6.4, 0)
    yield from regiment(foot("man", "soldier", "spear", "shield"), ON_FOOT[14], 7, 6.4, 0)
    yield from regiment(ON_FOOT[15], ON_FOOT[16], 13, 6.4, 1)
    yield from regiment(foot("goblin", "goblin", "bow"), foot("goblin", "wizard"), 19, 6.4, 1)
    yield from regiment(CAVALRY[0], CAVALRY[1], 1, 11.8, 0, ranks=2)
    yield from regiment(foot("man", "soldier", "handgun"), ON_FOOT[12], 7, 11, 0)
    yield from regiment(CAVALRY[2], CAVALRY[2], 13, 11.8, 1, ranks=2)
    yield from regiment(foot("elf", "witch-elf"), foot("elf", "assassin"), 19, 11, 1)


def monsters():
    masterless = [structs.replace(look, people="") for look in RIDDEN_MONSTERS]
    yield from row(RIDDEN_MONSTERS, 2.3, 0, 2.5)
    yield from row(masterless, 6.6, 1, 2.5)
    yield from row(OTHER_MONSTERS[:2], 11.5, 0, 1.4)
    yield from ((look, x + 7, y) for look, x, y in row(OTHER_MONSTERS[2:] + MACHINES[:3], 11.5, 1, 0.35))
    yield from ((look, x + 16.5, y) for look, x, y in row(MACHINES[3:], 11.5, 0, 0.3))


def picture(placed, pixels_per_inch, inches=SHEET_INCHES):
    sheet = pygame.Surface([length * pixels_per_inch for length in inches])
    sheet.fill(GRASS)
    miniatures = Miniatures(background=False)
    placed = sorted(placed, key=lambda one: overhang(one[0]))
    sprites = [(miniatures.sprite(look, FACING_UP, pixels_per_inch), x, y) for look, x, y in placed]
    trays = [one for one, (look, _, _) in zip(sprites, placed, strict=True) if look.role == TRAY]
    for layer, part in product((trays, [one for one in sprites if one not in trays]), ("shadow", "figure")):
        for sprite, x, y in layer:
            blit_centred(sheet, getattr(sprite, part), (x * pixels_per_inch, y * pixels_per_inch))
    return sheet


def parades():
    for placing, pixels_per_inch in product((troops, monsters), (WHOLE_TABLE, IN_A_MELEE)):
        yield f"{placing.__name__}, at {pixels_per_inch} pixels an inch", picture(placing(), pixels_per_inch)
