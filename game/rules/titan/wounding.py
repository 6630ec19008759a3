"""Hits on infantry and creatures, and the saves of any model. No geometry."""

from game.engine.dice import Dice
from game.engine.readings import Successes
from game.engine.requests import Event, Modifier, Roll, Step
from game.rules.common.charts import NO_SAVE
from game.rules.common.purposes import TO_SAVE, TO_WOUND
from game.rules.titan.attacks import Toll, Victim, Volley

RULE, INVULNERABLE = "titan.attack", "titan.invulnerable"
STRENGTH_D, NO_INVULNERABLE = "strength-d.wound", "strength-d.invulnerable"
LOWEST_SAVE = 2  # a 1 fails
STRENGTH_D_NEEDS = 2


def to_wound(strength: int, toughness: int) -> int:
    if strength >= 2 * toughness:
        return 2
    if 2 * strength <= toughness:
        return 6
    return 3 if strength > toughness else 4 if strength == toughness else 5


def wound(toll: Toll, volley: Volley, victim: Victim, hits: int) -> Step[Toll]:
    wounds = yield wound_roll(volley, victim, hits)
    for _ in range((yield from unsaved(volley, victim, wounds, TO_SAVE))):
        on_the_next_model = (victim.wounds - toll.wounds - 1) % victim.sheet.wounds + 1
        toll = toll if toll.is_fatal(victim) else toll.plus(min(volley.weapon.damage, on_the_next_model))
    return toll


def wound_roll(volley: Volley, victim: Victim, hits: int) -> Roll:
    strength, toughness = volley.weapon.strength, victim.sheet.toughness
    if strength == "D":
        rule, needs, remark = STRENGTH_D, STRENGTH_D_NEEDS, "Strength D, whatever the Toughness"
    else:
        rule, needs, remark = RULE, to_wound(strength, toughness), f"S{strength} against T{toughness}"
    reading = Successes(needs, "wound", "wounds")
    return Roll(
        rule, volley.by, f"{TO_WOUND} {{whom}}", Dice(hits), reading, (Modifier(rule, 0, remark),), victim.id
    )


def unsaved(volley: Volley, victim: Victim, wounds: int, purpose: str) -> Step[int]:
    """It takes the better of its two saves."""
    if not wounds:
        return 0
    saves = [_armour_save(volley, victim, wounds, purpose)] if victim.sheet.save else []
    if victim.sheet.invulnerable and (volley.weapon.is_gun or not victim.sheet.against_shots_only):
        if volley.weapon.strength != "D" or victim.sheet.is_giant:
            saves.append(_invulnerable_save(volley, victim, wounds, purpose))
        else:
            yield Event(
                NO_INVULNERABLE, victim.id, "Only a giant has an invulnerable save against Strength D."
            )
    best = min(saves, key=_needs, default=None)
    if best and _needs(best) < NO_SAVE:
        saved: int = yield best
        return wounds - saved
    if best:
        yield Event(RULE, victim.id, f"AP −{volley.weapon.ap} leaves no armour save.")
    return wounds


def _needs(save: Roll) -> int:
    assert isinstance(save.reading, Successes)
    return save.reading.least(save.bonus)


def _armour_save(volley: Volley, victim: Victim, wounds: int, purpose: str) -> Roll:
    modifiers = [Modifier(RULE, 0, f"Save {victim.sheet.save}+")]
    modifiers += [Modifier(RULE, -volley.weapon.ap, "AP")] * bool(volley.weapon.ap)
    modifiers += [Modifier(RULE, 1, "Cover")] * victim.cover
    reading = Successes(victim.sheet.save, "save", "saves", LOWEST_SAVE)
    return Roll(RULE, victim.id, purpose, Dice(wounds), reading, tuple(modifiers), volley.by)


def _invulnerable_save(volley: Volley, victim: Victim, wounds: int, purpose: str) -> Roll:
    remarks = [Modifier(INVULNERABLE, 0, f"Invulnerable {victim.sheet.invulnerable}+, whatever the AP")]
    remarks += [Modifier(NO_INVULNERABLE, 0, "A giant keeps it against Strength D")] * (
        volley.weapon.strength == "D"
    )
    reading = Successes(victim.sheet.invulnerable, "save", "saves", LOWEST_SAVE)
    return Roll(INVULNERABLE, victim.id, purpose, Dice(wounds), reading, tuple(remarks), volley.by)
