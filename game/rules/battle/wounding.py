"""From hits to wounds lost. No geometry."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.engine.dice import Dice
from game.engine.readings import Successes, Total
from game.engine.requests import Each, Event, Modifier, Roll, Step
from game.rules.battle.catalogue import Role, Slot, Source, Trait
from game.rules.battle.pieces import Kit, Piece
from game.rules.common.charts import IMPOSSIBLE, NO_SAVE, armour_piercing, to_wound
from game.rules.common.purposes import TO_SAVE, TO_WOUND, WARD_SAVE
from game.rules.common.rolls import again
from game.rules.skirmish.effects import On

LOWEST_SUCCESS = 2  # a natural 1 always fails
WRECKS_A_CHARIOT = 7
BOULDERS = (Source.STONE, Source.BALL)


class Hit(Struct, frozen=True, cache_hash=True):
    """`remarks` say where its Strength comes from. If it does several `wounds`, those are the dice."""

    rule: str
    by: int
    strength: int
    source: Source
    remarks: tuple[Modifier, ...] = ()
    wounds: str = ""
    allows_saves: bool = True
    piercing: int = 0
    magic_weapon: bool = False
    luck: Modifier | None = None


class Victim(Struct, frozen=True, cache_hash=True):
    """A piece as a hit finds it. `wounds` are all that its models have left."""

    id: int
    kit: Kit
    weapon_skill: int
    wounds: int
    shielded: bool = True
    rides_monster: bool = False
    luck: Modifier | None = None

    @property
    def models(self) -> int:
        return -(-self.wounds // self.kit.breed.stats.wounds)


class Toll(NamedTuple):
    """The wounds that a piece loses, and those beyond what it had."""

    piece: int
    wounds: int = 0
    excess: int = 0


def luck_of(piece: Piece) -> Modifier | None:
    return (
        Modifier(piece.spell.rule, 0, piece.spell.name) if piece.spell and piece.boon(On.REROLL_ALL) else None
    )


def victim(piece: Piece, carrier: Piece, in_melee: bool = False) -> Victim:
    """`carrier` is what it rides, or itself."""
    both_hands_full = in_melee and piece.weapon is not None and piece.weapon.two_handed
    rides_monster = carrier.id != piece.id and carrier.kit.breed.is_monster
    skill = piece.profile.weapon_skill
    return Victim(
        piece.id, piece.kit, skill, piece.wounds, not both_hands_full, rides_monster, luck_of(piece)
    )


def successes(roll: Roll, luck: Modifier | None = None) -> Step[int]:
    """How many dice of a pool succeed. With luck, those that fail are rolled again."""
    count: int = yield roll
    if luck and count < roll.dice.count:
        count += yield again(replace(roll, dice=Dice(roll.dice.count - count)), luck)
    return count


def suffer(target: Victim, hit: Hit, hits: int) -> Step[Toll]:
    if hits and hit.magic_weapon and target.kit.has(Trait.PROOF_AGAINST_MAGIC):
        yield Event("character.hand-weapon", hit.by, "Magic weapons cannot harm {whom}.", target.id)
        return Toll(target.id)
    stages = tuple((stage, target, hit) for stage in (_wounding, _unsaved, _unwarded))
    wounds: int = yield Each(_passing, hits, stages)
    if wounds and hit.strength >= WRECKS_A_CHARIOT and target.kit.breed.role is Role.CHARIOT:
        yield Event("battle.chariot", target.id, f"A wound at S{hit.strength} wrecks {{who}} outright.")
        return Toll(target.id, target.wounds)
    if not hit.wounds or target.kit.breed.stats.wounds == 1:  # then there is nothing to multiply
        return Toll(target.id, min(wounds, target.wounds), max(0, wounds - target.wounds))
    toll: Toll = yield Each(_multiplied, Toll(target.id), ((target, hit),) * wounds)
    return toll


def save_roll(target: Victim, hit: Hit, wounds: int = 1) -> Roll | None:
    """The better of his armour's save and any that nothing can worsen. None if he has neither."""
    rolls = []
    if hit.allows_saves:
        worse = (
            Modifier("battle.save", -armour_piercing(hit.strength), f"Strength {hit.strength}"),
            Modifier("battle.save", -hit.piercing, "Armour piercing"),
        )
        rolls.append((NO_SAVE, (*protection(target), *(each for each in worse if each.value))))
    rolls += [
        (each.sure, (Modifier("character.boulder", 0, each.name),))
        for each in target.kit.gear
        if hit.source in each.proof
    ]
    need, why = min(
        rolls, key=lambda roll: roll[0] - sum(each.value for each in roll[1]), default=(NO_SAVE, ())
    )
    reading = Successes(need, "save", "saves", LOWEST_SUCCESS)
    roll = Roll("battle.save", target.id, TO_SAVE, Dice(wounds), reading, why)
    return roll if reading.least(roll.bonus) < IMPOSSIBLE else None


def protection(target: Victim) -> Iterator[Modifier]:
    """All that improves a save of 7+."""
    kit = target.kit
    if kit.breed.hide:
        yield Modifier("battle.save", NO_SAVE - kit.breed.hide, f"Its own {kit.breed.hide}+")
    for each in kit.gear:
        if each.armour and (target.shielded or each.slot is not Slot.SHIELD):
            yield Modifier("battle.save", each.armour, each.name)
    if kit.steed:
        yield Modifier("monster.definition", 1, f"{kit.steed.name}: a steed")
    if target.rides_monster:
        yield Modifier("monster.definition", 0, "A monster adds nothing")


Stage = Callable[[int, Victim, Hit], Step[int]]


def _passing(count: int, at: tuple[Stage, Victim, Hit]) -> Step[int]:
    stage, target, hit = at
    return (yield from stage(count, target, hit)) if count else 0


def _wounding(hits: int, target: Victim, hit: Hit) -> Step[int]:
    toughness = target.kit.breed.stats.toughness
    if (need := to_wound(hit.strength, toughness)) >= IMPOSSIBLE:
        text = f"Strength {hit.strength} cannot wound {{whom}}, with Toughness {toughness}."
        yield Event("battle.wound", hit.by, text, target.id)
        return 0
    why = (*hit.remarks, Modifier("battle.wound", 0, f"S{hit.strength} against T{toughness}"))
    reading = Successes(need, "wound", "wounds")
    roll = Roll("battle.wound", hit.by, f"{TO_WOUND} {{whom}}", Dice(hits), reading, why, target.id)
    return (yield from successes(roll, hit.luck))


def _unsaved(wounds: int, target: Victim, hit: Hit) -> Step[int]:
    if roll := save_roll(target, hit, wounds):
        return wounds - (yield from successes(roll, target.luck))
    if hit.source in BOULDERS and not hit.allows_saves and any(each.value for each in protection(target)):
        yield Event("character.boulder", target.id, "No armour saves {who} from that.")
    return wounds


def _unwarded(wounds: int, target: Victim, hit: Hit) -> Step[int]:
    ward = min(target.kit.in_slot(Slot.WARD), key=lambda each: each.ward, default=None)
    if ward is None:
        return wounds
    why = Modifier(
        "character.boulder" if hit.source in BOULDERS else "battle.save", 0, f"{ward.name}: a ward"
    )
    roll = Roll(
        "battle.save", target.id, WARD_SAVE, Dice(wounds), Successes(ward.ward, "save", "saves"), (why,)
    )
    return wounds - (yield from successes(roll, target.luck))


def _multiplied(so_far: Toll, blow: tuple[Victim, Hit]) -> Step[Toll]:
    """However many wounds one hit does, they fall on one model."""
    target, hit = blow
    dice = Dice.parse(hit.wounds)
    assert dice
    wounds: int = yield Roll(
        hit.rule, hit.by, "wounds on {whom}", dice, Total("wounds", "wound"), (), target.id
    )
    left, each = target.wounds - so_far.wounds, target.kit.breed.stats.wounds
    lost = min(wounds, left, left % each or each)
    return Toll(target.id, so_far.wounds + lost, so_far.excess + wounds - lost)
