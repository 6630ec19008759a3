"""What is worth buying, for a new warband or at the market."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.ai.campaign.fitting import first_weapon, gain_from
from game.ai.campaign.worth import best_weapon, pack_animal, worth
from game.ai.chooser import Candidate
from game.engine.requests import Refusal
from game.rules.campaign.prices import resale, wares
from game.rules.skirmish import catalogue
from game.rules.skirmish.catalogue import Slot
from game.rules.skirmish.kit import RIDE, Role, grips
from game.rules.skirmish.roster import Hire, Roster
from game.rules.skirmish.roster.edits import Edit, Enlist, Equip, Wield
from game.rules.skirmish.roster.shopping import Shop

WORTH_THE_BOTHER = 0.5  # gc, for each who gets it
BATTLES_OF_UPKEEP = 4  # that count as part of a recruit's price
BATTLES_IN_HAND = 2  # for which the treasury must hold his upkeep
A_FIRST_HANDLER = 25.0  # for a train of pack animals
A_BOW_LAID_ASIDE = 4.0  # a second missile weapon must be better by so much
TIED_UP = 0.25  # of what a thing in the store would fetch: once in use, it can still be sold
COMRADESHIP = 1.15  # a group is better filled than begun
# A first missile weapon counts for this much when nobody shoots, and falls to this when so many do.
FIRST_SHOOTER, LAST_SHOOTER, ENOUGH_SHOOTERS = 2.0, 0.25, 0.55


class Wish(NamedTuple):
    """The `price` is a guess, until the shop has been asked.

    `hidden` is what else it costs: the upkeep to come, or what would have been had for things in the store.
    One that `is_pressing` may be paid for out of savings: a hero, a first weapon or a first mount.
    """

    edit: Edit
    gain: float
    price: int
    reason: str
    hidden: float = 0.0
    is_pressing: bool = False


class Shopper(Struct, frozen=True, dict=True):
    """`thrift` gives the gain that he wants for a crown, by the gold that he would have to spare.

    He spends none of what is `kept`. `stock` has the prices of what is on sale, and `taste` his whims.
    """

    shop: Shop
    thrift: Callable[[float], float]
    stock: Mapping[str, int]
    kept: int = 0
    store: Collection[str] = ()
    taste: Mapping[str, float] = {}

    @cached_property
    def roster(self) -> Roster:
        return self.shop.roster

    @cached_property
    def spare(self) -> int:
        return max(0, self.shop.gold - self.kept)

    def with_stock(self, stock: Mapping[str, int]) -> "Shopper":
        return replace(self, stock=stock)

    def best(self, wishes: Iterable[Wish]) -> Candidate | None:
        """The shop is asked about as few as may be, the most promising first."""
        for wish in sorted((each for each in wishes if self.profit(each) > 0), key=self.profit, reverse=True):
            try:
                quoted = wish._replace(price=self.shop.deal(wish.edit).price)
            except Refusal:
                continue
            if (profit := self.profit(quoted)) > 0:
                return Candidate(wish.edit, profit, wish.reason)
        return None

    def profit(self, wish: Wish) -> float:
        if wish.price > self.spare:
            return 0.0
        return wish.gain - (wish.price + wish.hidden) * self.thrift(self.spare - wish.price / 2)

    def gear(self, hires: Iterable[Hire], items: Iterable[str] | None = None) -> Iterator[Wish]:
        """Of some `items`, or else of all that is to be had. A henchman stands for his group."""
        sizes, stored = Counter(hire.group for hire in self.roster.hires), Counter(self.store)
        items = list(_goods({**self.stock, **stored} if items is None else items))
        for hire in one_of_each(hires):
            count = sizes[hire.group] if hire.group else 1
            for item in items:
                drawn = min(count, stored[item])
                if drawn < count and item not in self.stock:
                    continue
                price = (count - drawn) * self.stock.get(item, 0)
                if price <= self.spare and (gain := self._gain(item, hire)) > WORTH_THE_BOTHER:
                    hidden = TIED_UP * drawn * resale(item) if drawn else 0
                    is_pressing = not price or _is_his_first(item, hire)
                    yield Wish(
                        Equip(hire.id, item), count * gain, price, _why(hire, item), hidden, is_pressing
                    )

    def recruits(self, *roles: Role) -> Iterator[Wish]:
        """A henchman may join a group, or begin one."""
        roster = self.roster
        if len(roster.hires) >= roster.warband_list.most + sum(
            roster.member(hire).is_hired_sword for hire in roster.hires
        ):
            roles = tuple(role for role in roles if role is Role.HIRED_SWORD)
        serving = Counter(hire.type for hire in roster.hires)
        for type, recruit in roster.recruits.items():
            is_wanting = recruit.most is None or serving[type] < recruit.most
            if recruit.role in roles and is_wanting and roster.list not in recruit.not_for:
                yield from self._recruits_of(type)

    def _recruits_of(self, type: str) -> Iterator[Wish]:
        roster, recruit = self.roster, self.roster.recruit(type)
        fee = self.stock.get(type, 0) if recruit.rarity else recruit.cost
        if not 0 < fee + BATTLES_IN_HAND * recruit.upkeep <= self.spare:
            return
        liking, upkeep = self.taste.get(type, 1.0), BATTLES_OF_UPKEEP * recruit.upkeep
        raw = Hire(recruit.name, type, handles=pack_animal() * recruit.handles_any)
        weapon, gain = first_weapon(raw, roster.list)
        arming = wares()[weapon].cost if weapon else 0
        master = max(roster.hires, key=lambda hire: worth(hire, roster.list)).id if recruit.rarity else None
        edit = Enlist(type, master=master, handles=raw.handles)
        gain = liking * (worth(raw, roster.list) + gain)
        if raw.handles and not any(raw.handles in each.warrior.kit.handles for each in roster.members()):
            gain += A_FIRST_HANDLER
        reason = _why_hire(recruit.role, recruit.name)
        yield Wish(edit, gain, fee, reason, upkeep + arming, recruit.role is Role.HERO)
        for fellow in one_of_each(hire for hire in roster.hires if hire.type == type and hire.group):
            price = fee + sum(wares()[item].cost for item in fellow.gear if item not in self.store)
            gain = liking * COMRADESHIP * worth(fellow, roster.list)
            yield Wish(Enlist(type, joins=fellow.id), gain, price, f"to fill out the {fellow.group}", upkeep)

    def _gain(self, item: str, hire: Hire) -> float:
        gain = (gain_from(item, hire, self.roster.list) or 0.0) * self.taste.get(item, 1.0)
        if gain and is_missile(item):
            return gain - A_BOW_LAID_ASIDE if shoots(hire) else gain * self._want_of_shooters
        return gain

    @cached_property
    def _want_of_shooters(self) -> float:
        share = sum(map(shoots, self.roster.hires)) / len(self.roster.hires)
        return FIRST_SHOOTER + (LAST_SHOOTER - FIRST_SHOOTER) * min(1.0, share / ENOUGH_SHOOTERS)


def wieldings(roster: Roster) -> Iterator[Candidate]:
    """For each who does not have his best weapon in hand."""
    for hire in one_of_each(roster.hires):
        if sum(catalogue.gear()[id].for_melee for id in hire.gear) > 1:
            warrior = roster.member(hire).warrior
            best = best_weapon(warrior)
            if best.id in hire.gear and best != grips(warrior.kit, warrior.mount is not None)[0].main:
                reason = f"the {best.name.lower()} is the better weapon for {_title(hire)}"
                yield Candidate(Wield(hire.id, best.id), 0.0, reason)


def one_of_each(hires: Iterable[Hire]) -> list[Hire]:
    """Each hero, and the first of each group."""
    firsts: dict[str, Hire] = {}
    for hire in hires:
        firsts.setdefault(hire.group or hire.name, hire)
    return list(firsts.values())


def is_missile(item: str) -> bool:
    return item in catalogue.gear() and catalogue.gear()[item].slot is Slot.MISSILE


def shoots(hire: Hire) -> bool:
    return any(map(is_missile, hire.gear))


def _is_his_first(item: str, hire: Hire) -> bool:
    """Mount, or melee weapon."""
    gear = catalogue.gear()
    if item not in gear:
        return not hire.mount
    return gear[item].for_melee and not any(gear[id].for_melee for id in hire.gear)


def _goods(things: Iterable[str]) -> Iterator[str]:
    return (id for id in things if id in catalogue.gear() or id in catalogue.mounts())


def _title(hire: Hire) -> str:
    return f"the {hire.group}" if hire.group else hire.name


def _why(hire: Hire, id: str) -> str:
    if (item := catalogue.gear().get(id)) is None:
        aim = f"a better mount for {hire.name}" if hire.mount else f"to put {_title(hire)} in the saddle"
        return aim + ", with Ride still to learn" * (f"{RIDE}-{id}" not in hire.named_skills)
    if item.slot is Slot.MISSILE:
        return f"to let {_title(hire)} shoot{' better' * shoots(hire)}"
    return f"to arm {_title(hire)} better" if item.for_melee else f"to protect {_title(hire)}"


def _why_hire(role: Role, name: str) -> str:
    return {
        Role.HENCHMAN: f"another {name} adds to their numbers",
        Role.HIRED_SWORD: f"the treasury can keep a {name}",
    }.get(role, "another hero is another die in exploring")
