"""Builds a new warband, by the rules that a person builds one by."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from random import Random

from game.ai.campaign.fitting import first_weapon, gain_from_skill
from game.ai.campaign.outfitting import Shopper, Wish, is_missile, wieldings
from game.ai.campaign.worth import pack_animal
from game.engine.requests import Refusal
from game.files.errors import BadInput
from game.rules.campaign.prices import wares
from game.rules.skirmish import catalogue
from game.rules.skirmish.effects import On
from game.rules.skirmish.fighter import seated_on
from game.rules.skirmish.kit import HANDLING, RIDE, Role
from game.rules.skirmish.options import Options
from game.rules.skirmish.roster import Hire, Roster, skills
from game.rules.skirmish.roster.edits import Edit, Enlist, Equip, Teach
from game.rules.skirmish.roster.hiring import Member
from game.rules.skirmish.roster.lists import WarbandList
from game.rules.skirmish.roster.reviewing import breaches_in
from game.rules.skirmish.roster.shopping import Founding

WHIM = 0.25  # how far a liking for a kind of warrior or gear may stray
FOR_HEROES = 0.6  # the most of the purse that their fees may take
FOR_HENCHMEN = 0.3  # the least of it that mounts must leave
FOR_FINERY = 0.06  # what henchmen leave of it
A_RIDER_FOR_EVERY = 430  # gc in the purse, give or take one
WITH_A_CAVALRY_SKILL, WITH_A_LANCE = 0.8, 0.5  # of riders
WITH_A_HANDLER, WITH_A_HIRED_SWORD, WITH_DOGS = 0.4, 0.25, 0.3  # of warbands
GROUP_SIZES = (2, 3, 3, 4)
A_FULL_PURSE = 55  # gc for each place in the warband. With more, the gain wanted for a crown falls.
THRIFT = 0.6
LAST_THRIFTS = (0.6, 0.3, 0.15, 0.05)  # as what is left is spent
NO_LIMIT = 1_000_000


def found(list: str, purse: int, luck: Random) -> Roster:
    if purse < (least := least_purse(list)):
        raise BadInput(f"a warband of {Roster(list, ()).warband_list.name} needs {least} gc, not {purse}")
    return _Founder(Roster(list, (), purse), luck).build()


@cache
def least_purse(list: str) -> int:
    return NO_LIMIT - Founding(_made_legal(Roster(list, (), NO_LIMIT))).gold


def _made_legal(roster: Roster) -> Roster:
    """With a leader, and then the cheapest who will serve. Raises a `Refusal` if the gold runs out."""
    recruits = roster.warband_list.recruits
    types = sorted(recruits, key=lambda id: (recruits[id].role is not Role.LEADER, recruits[id].cost))
    while breaches_in(roster, Options()):
        for type in types:
            with suppress(Refusal):
                roster = Founding(roster).deal(Enlist(type)).roster
                break
        else:
            raise Refusal("warband.build", "The purse is too light.")
    return roster


class _Founder:
    """Spends the purse in stages, and never so much that the warband could not be made legal."""

    def __init__(self, roster: Roster, luck: Random) -> None:
        self._roster, self._luck, self._purse = roster, luck, roster.gold
        self._stock = {id: ware.cost for id, ware in wares().items()}
        self._taste = {id: luck.uniform(1 - WHIM, 1 + WHIM) for id in (*self._stock, *roster.recruits)}
        if luck.random() > WITH_DOGS:
            self._taste |= {id: 0.0 for id, recruit in roster.recruits.items() if recruit.rarity}
        self._thrift = THRIFT * min(1.0, A_FULL_PURSE * roster.warband_list.most / roster.gold)

    def build(self) -> Roster:
        self._hire_heroes()
        self._mount_heroes()
        for hero in self._heroes:
            kept = self._share(FOR_HENCHMEN)
            self._arm(hero, max(kept, (kept + Founding(self._roster).gold) // 2))
        if self._luck.random() < WITH_A_HANDLER:
            any(self._make(Teach(hero.id, f"{HANDLING}-{pack_animal()}")) for hero in reversed(self._heroes))
        if self._luck.random() < WITH_A_HIRED_SWORD:
            self._buy(lambda shopper: shopper.recruits(Role.HIRED_SWORD), 0.0, self._share(FOR_HENCHMEN))
        while self._raise_a_group():
            pass
        self._roster = _made_legal(self._roster)
        self._spend_the_rest()
        for wielding in wieldings(self._roster):
            self._make(wielding.answer)
        return self._roster

    @property
    def _heroes(self) -> list[Hire]:
        return [hire for hire in self._roster.hires if self._roster.member(hire).warrior.is_hero]

    def _hire(self, who: int) -> Hire:
        return next(hire for hire in self._roster.hires if hire.id == who)

    def _hire_heroes(self) -> None:
        self._buy(lambda shopper: shopper.recruits(Role.LEADER), 0.0)
        while self._buy(lambda shopper: shopper.recruits(Role.HERO), THRIFT, self._share(1 - FOR_HEROES)):
            pass

    def _mount_heroes(self) -> None:
        for _ in range(int(self._purse / A_RIDER_FOR_EVERY + self._luck.uniform(-0.3, 0.9))):
            thrift = self._thrift * self._luck.uniform(0.3, 1.0)
            edit = self._buy(self._mounts, thrift, self._share(FOR_HENCHMEN))
            if isinstance(edit, Equip) and self._make(Teach(edit.who, RIDE)):
                self._school(edit.who)
                self._arm_for_the_charge(edit.who)

    def _mounts(self, shopper: Shopper) -> Iterable[Wish]:
        return shopper.gear((hero for hero in self._heroes if not hero.mount), catalogue.mounts())

    def _school(self, who: int) -> None:
        if self._luck.random() < WITH_A_CAVALRY_SKILL:
            rider = self._hire(who)
            open_to_him = skills.learnable(self._roster.member(rider))
            gains = {
                skill: gain_from_skill(skill, rider, self._roster.list) * self._luck.uniform(0.5, 1.5)
                for skill in open_to_him
                if skill in catalogue.traits() and skills.list_of(skill) == skills.CAVALRY
            }
            self._make(Teach(who, max(gains, key=gains.__getitem__)))

    def _arm_for_the_charge(self, who: int) -> None:
        """Some riders get a weapon that is the stronger for this mount."""
        rider = self._roster.member(self._hire(who)).warrior
        seat = seated_on(rider.kit, rider.mount.kit if rider.mount else None)
        weapons = [
            id
            for id, item in catalogue.gear().items()
            if any(effect.on is On.STRENGTH and effect.when & seat for effect in item.effects)
        ]
        if self._luck.random() < WITH_A_LANCE and not rider.kit.has(On.WIZARD):
            for weapon in sorted(weapons, key=lambda id: -self._stock[id]):
                spare = Founding(self._roster).gold - self._share(FOR_HENCHMEN)
                if self._stock[weapon] <= spare / 2 and self._make(Equip(who, weapon)):
                    return

    def _raise_a_group(self) -> bool:
        """Its first man is armed, and the rest are made like him. Each group makes its kind less wanted."""
        kept = self._share(FOR_FINERY)
        edit = self._buy(self._new_groups, self._thrift, kept)
        if not isinstance(edit, Enlist):
            return False
        first, size = self._roster.hires[-1], self._luck.choice(GROUP_SIZES)
        fee = self._roster.recruit(first.type).cost
        spare = Founding(self._roster).gold - kept
        for_arms = max(0, (spare + fee) // min(size, 1 + spare // fee) - fee)
        self._arm(first, Founding(self._roster).gold - for_arms)
        for _ in range(size - 1):
            self._make(Enlist(first.type, joins=first.id))
        self._taste[first.type] *= 1 - WHIM
        return True

    def _new_groups(self, shopper: Shopper) -> Iterable[Wish]:
        """With gold and room for two, unless one is a monster."""
        has_room = len(self._roster.hires) + 2 <= self._roster.warband_list.most
        for wish in shopper.recruits(Role.HENCHMAN):
            may_be_two = has_room and 2 * (wish.price + wish.hidden) <= shopper.spare
            if _begins_a_group(wish, self._roster) and (may_be_two or wish.price > A_FULL_PURSE):
                yield wish

    def _spend_the_rest(self) -> None:
        def wishes(shopper: Shopper) -> Iterable[Wish]:
            for wish in shopper.recruits(Role.HERO, Role.HENCHMAN):
                if not _begins_a_group(wish, self._roster):
                    yield wish
            yield from shopper.gear(self._roster.hires, _for_sale())

        for thrift in LAST_THRIFTS:
            while self._buy(wishes, thrift):
                pass

    def _arm(self, hire: Hire, kept: int) -> None:
        """He gets the tools of his trade and a melee weapon, even out of what is `kept`."""
        if tools := _tools_of_his_trade(self._roster.member(hire), self._roster.warband_list):
            self._buy(lambda shopper: shopper.gear([hire], tools), self._thrift / 2)
        while self._buy(lambda shopper: shopper.gear([self._hire(hire.id)], _for_sale()), self._thrift, kept):
            pass
        weapon, _ = first_weapon(Hire("", hire.type), self._roster.list)
        carried = self._roster.member(self._hire(hire.id)).gear
        if weapon and not any(item.for_melee and not item.mounted_only for item in carried):
            self._make(Equip(hire.id, weapon))

    def _buy(self, wishes: Callable[[Shopper], Iterable[Wish]], thrift: float, kept: int = 0) -> object:
        """The edit that was made, if any was worth making."""
        shopper = Shopper(Founding(self._roster), lambda _: thrift, self._stock, kept, taste=self._taste)
        best = shopper.best(wishes(shopper))
        return best.answer if best and self._make(best.answer) else None

    def _make(self, edit: object) -> bool:
        assert isinstance(edit, Edit)
        try:
            roster = Founding(self._roster).deal(edit).roster
            _made_legal(roster)
        except Refusal:
            return False
        self._roster = roster
        return True

    def _share(self, share: float) -> int:
        return int(share * self._purse)


def _begins_a_group(wish: Wish, roster: Roster) -> bool:
    edit = wish.edit
    assert isinstance(edit, Enlist)
    return roster.recruit(edit.type).role is Role.HENCHMAN and edit.joins is None and edit.master is None


def _tools_of_his_trade(member: Member, warband_list: WarbandList) -> list[str]:
    """The weapons that his traits name; or else missile weapons, if he may have some that no others may."""
    if named := [id for effect in member.warrior.kit.effects for id in effect.weapons]:
        return named
    others = dict(warband_list.gear_lists)
    missiles = list(filter(is_missile, others.pop(member.recruit.gear_list, ())))
    is_marksman = not member.warrior.is_hero and others and set(missiles).difference(*others.values())
    return missiles if is_marksman else []


def _for_sale() -> list[str]:
    return [id for id, item in catalogue.gear().items() if item.cost]
