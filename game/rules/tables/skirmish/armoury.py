"""Weapons, armour and spells, from the catalogue."""

from collections.abc import Sequence

from game.rules.skirmish import catalogue
from game.rules.skirmish.catalogue import Item, Slot
from game.rules.skirmish.effects import Effect, On, When
from game.rules.tables.table import Table, inches, listing, signed

HANDS = {Slot.ONE_HANDED: "One", Slot.WITH_SHIELD: "One*", Slot.TWO_HANDED: "Two"}
# Any other point or circumstance is worded as it is named.
POINTS = {
    On.STRENGTH: "{signed} S",
    On.MOVEMENT: "{signed} M",
    On.SAVE: "{signed} to save",
    On.ENEMY_SAVE: "{signed} to the victim's save",
    On.REACH: 'reaches {value}"',
    On.PARRY: "parries",
    On.DISARM: "disarms",
    On.STUNS: "stuns more often",
    On.UNPARRYABLE: "cannot be parried",
    On.RELOAD: "fires every other turn",
    On.DOUBLE_SHOT: "may fire twice",
    On.HELMET: "may soften a stun",
    On.NO_TRICK_RIDING: "no Trick Riding",
}
CIRCUMSTANCES = {
    When.FIRST_ROUND: "in the first round",
    When.CHARGING: "on the charge",
    When.MOUNTED: "from the saddle",
    When.ON_FIGHTING_MOUNT: "from a mount that fights",
    When.UNMOVED: "if he has not moved",
}


def melee_weapons() -> Table:
    return _melee("Melee weapons", *HANDS, note="* Only a shield or a buckler may be held beside it.")


def two_handed_weapons() -> Table:
    return _melee("Two-handed weapons", Slot.TWO_HANDED)


def missile_weapons() -> Table:
    items = _on_sale(Slot.MISSILE)
    rows = ((item.name, inches(item.range), item.strength, _price(item), special(item)) for item in items)
    return listing("Missile weapons", ("Weapon", "Range", "S", "Cost", "Special"), rows, links=_rules(items))


def armour() -> Table:
    items = _on_sale(Slot.WORN, Slot.SHIELD, Slot.ON_MOUNT)
    rows = ((item.name, _price(item), special(item)) for item in items)
    return listing("Armour", ("Armour", "Cost", "Effect"), rows, links=_rules(items))


def spells(title: str, lore: str) -> Table:
    known = [spell for spell in catalogue.spells().values() if spell.lore == lore]
    rows = (
        (face, spell.name, spell.difficulty or "", inches(spell.range), spell.summary)
        for face, spell in enumerate(known, 1)
    )
    columns = ("D6", "Spell", "Difficulty", "Range", "Effect")
    return listing(title, columns, rows, links=(spell.rule for spell in known))


def _melee(title: str, *slots: Slot, note: str = "") -> Table:
    items = _on_sale(*slots)
    rows = ((item.name, HANDS[item.slot], _price(item), special(item)) for item in items)
    return listing(title, ("Weapon", "Hands", "Cost", "Special"), rows, note, _rules(items))


def _on_sale(*slots: Slot) -> list[Item]:
    return [item for item in catalogue.gear().values() if item.slot in slots and item.cost]


def _rules(items: Sequence[Item]) -> list[str]:
    return [item.rule for item in items]


def _price(item: Item) -> str:
    return f"{item.cost} gc"


def special(item: Item) -> str:
    """Its effects and its rarity, in words."""
    words = "; ".join([*map(worded, item.effects), *([f"rare {item.rarity}"] if item.rarity else [])])
    return words[:1].upper() + words[1:]


def worded(effect: Effect) -> str:
    what = POINTS.get(effect.on, effect.on.replace("-", " "))
    words = [what.format(signed=signed(effect.value), value=effect.value)]
    if effect.on is On.DOUBLE_SHOT and effect.value:
        words.append(f"within {inches(effect.value)}")
    words += [CIRCUMSTANCES.get(when, when.replace("-", " ")) for when in sorted(effect.when)]
    if effect.carrying:
        words.append(f"with a {effect.carrying}")
    return " ".join(words)
