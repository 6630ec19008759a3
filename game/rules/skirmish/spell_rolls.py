"""The rolls of magic, which the battle rules make too."""

from game.engine.dice import D6, TWO_D6
from game.engine.readings import AtLeast, Chart, Row, Total
from game.engine.requests import Modifier, Roll
from game.rules.skirmish import catalogue
from game.rules.skirmish.catalogue import Spell


def learning_roll(wizard: int, lore: str) -> Roll:
    spells = [spell for spell in catalogue.spells().values() if spell.lore == lore]
    rows = tuple(
        Row(face, spell, spell.name, f"on {spell.difficulty}+" if spell.difficulty else "automatic")
        for face, spell in enumerate(spells, 1)
    )
    return Roll("magic.learn", wizard, "his spell", D6, Chart(rows))


def casting_roll(wizard: int, spell: Spell, skill: tuple[Modifier, ...] = ()) -> Roll:
    remark = Modifier(spell.rule, 0, f"{spell.name}: difficulty {spell.difficulty}")
    reading = AtLeast(spell.difficulty, "Cast", "Fails")
    return Roll("magic.cast", wizard, "to cast", TWO_D6, reading, (remark, *skill))


def arrows_roll(wizard: int, spell: Spell) -> Roll:
    extra = (Modifier(spell.rule, spell.extra_shots, spell.name),)
    return Roll(spell.rule, wizard, "how many", D6, Total("arrows", "arrow"), extra)
