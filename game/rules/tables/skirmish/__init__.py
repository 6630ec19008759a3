"""The tables of the skirmish rules."""

from functools import partial

from game.rules.skirmish import animosity, casualties, recovery, wounds
from game.rules.tables import Builders, common
from game.rules.tables.skirmish import armoury, campaign, muster, rolls
from game.rules.tables.table import charted, outcomes

TABLES: Builders = {
    **common.TABLES,
    "characteristic-tests": rolls.characteristic_tests,
    "stubborn-mules": partial(common.leadership_tests, "Getting a mule to move, on 2D6", "It moves"),
    "shooting-modifiers": rolls.shooting_modifiers,
    "saves": rolls.saves,
    "strength-against-saves": rolls.strength_against_saves,
    "critical-hits": partial(charted, "Critical hits", wounds.CRITICAL),
    "injuries": partial(charted, "Injuries", wounds.INJURY),
    "club-injuries": partial(charted, "Injuries from a club", wounds.STUNNING_INJURY),
    "helmet": partial(outcomes, "A helmet against a stun", wounds.HELMET_SAVE),
    "stupidity": partial(charted, "After a failed test", recovery.SHAMBLES),
    "tempers": partial(outcomes, "The first roll", animosity.BEHAVES),
    "animosity": partial(charted, "One who takes offence", animosity.MOODS),
    "whoa-boy": partial(charted, "Whoa Boy!", wounds.WHOA_BOY, note="A roll raised past 6 counts as 6."),
    "riderless-mount": partial(outcomes, "The mount", casualties.MOUNT_STANDS),
    "crashed-rider": partial(outcomes, "The rider, at once", casualties.THROWN_CLEAR),
    "crashed-mount": partial(outcomes, "The mount, after the battle", casualties.MOUNT_RECOVERS),
    "melee-weapons": armoury.melee_weapons,
    "two-handed-weapons": armoury.two_handed_weapons,
    "missile-weapons": armoury.missile_weapons,
    "armour": armoury.armour,
    "lesser-magic": partial(armoury.spells, "Lesser magic", "lesser"),
    "necromancy": partial(armoury.spells, "Necromancy", "necromancy"),
    "mounts": muster.mounts,
    "riders": muster.riders,
    "attack-animals": muster.attack_animals,
    "hired-swords": muster.hired_swords,
    "warband-sizes": muster.warband_sizes,
    "warband-lists": muster.warband_lists,
    "rating": muster.rating,
    "recovery": campaign.recovery,
    "serious-injuries": campaign.serious_injuries,
    "lasting-injuries": campaign.injuries_that_last,
    "pit-fighter": campaign.pit_fighter,
    "advances": campaign.advances,
    "maxima": campaign.highest_profiles,
    "underdogs": campaign.underdogs,
    "shards-found": campaign.shards_found,
    "finds": campaign.finds,
    "loot": campaign.slaughtered_warband,
    "wyrdstone-prices": campaign.wyrdstone_prices,
    "rarities": campaign.rarities,
    "veterans": campaign.veterans,
    "battles": campaign.battles,
    "renown": campaign.renown,
}
