"""Who can be hired, and what can be had for the warrior who is selected."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from game.rules.common.profile import Profile
from game.rules.skirmish import catalogue
from game.rules.skirmish.catalogue import Item, Slot
from game.rules.skirmish.effects import On
from game.rules.skirmish.kit import HANDLING, RIDE, Role, Warrior
from game.rules.skirmish.roster import Hire, skills
from game.rules.skirmish.roster.edits import Enlist, Equip, Teach
from game.rules.skirmish.roster.hiring import WARDOG
from game.rules.skirmish.roster.lists import Recruit, market
from game.ui.art.miniatures import Look
from game.ui.kit.text import TIE
from game.ui.warband import briefs
from game.ui.warband.offers import Offer, Quotes, Shelf, Stall

HIRE, GEAR, MOUNTS, SKILLS = NAMES = "Hire", "Gear", "Mounts", "Skills"
USUALLY_HANDLED = "mule"
WHO_RIDES = "beast.who-rides"
NOBODY = Shelf("Nobody to fit out", (), "Hire a warrior first.")
GEAR_SHELVES = {
    "Melee weapons": (Slot.ONE_HANDED, Slot.WITH_SHIELD, Slot.TWO_HANDED),
    "Missile weapons": (Slot.MISSILE,),
    "Armour": (Slot.WORN, Slot.SHIELD),
}


class Stalls:
    """`dressed` gives a warrior's miniature. `ask_species` hires one who handles a species of our choice."""

    def __init__(
        self,
        quotes: Quotes,
        hire: Hire | None,
        dressed: Callable[[Warrior], Look],
        ask_species: Callable[[str], None],
    ) -> None:
        self._quotes, self._roster, self._hire = quotes, quotes.roster, hire
        self._dressed, self._ask_species = dressed, ask_species

    def named(self, name: str) -> Stall:
        if name == HIRE:
            shelves: Iterable[Shelf] = self._recruits()
        elif self._hire is None:
            return Stall(name, (NOBODY,))
        else:
            shelves = {GEAR: self._gear, MOUNTS: self._mounts, SKILLS: self._skills}[name](self._hire)
        return Stall(name, tuple(shelf for shelf in shelves if shelf.offers))

    def _recruits(self) -> Iterator[Shelf]:
        def shelf(title: str, *roles: Role, note: str = "") -> Shelf:
            types = (id for id, each in self._roster.recruits.items() if each.role in roles and id != WARDOG)
            return Shelf(title, tuple(map(self._recruit, types)), note)

        yield shelf("Heroes", Role.LEADER, Role.HERO)
        yield shelf("Henchmen", Role.HENCHMAN, note="Each starts a new group")
        if self._hire and self._hire.group:
            yield Shelf("One more for the group", (self._reinforcement(self._hire),))
        yield shelf("Hired swords", Role.HIRED_SWORD)
        yield Shelf("Animals", (self._recruit(WARDOG),), "For the hero who is selected")

    def _recruit(self, type: str) -> Offer:
        recruit, edit = self._roster.recruit(type), Enlist(type)
        if recruit.handles_any:
            edit = Enlist(type, handles=USUALLY_HANDLED)
        elif type == WARDOG and (hire := self._hire):
            edit = Enlist(type, master=hire.id if hire.master is None else hire.master)
        warrior = self._roster.member(Hire(recruit.name, type, handles=edit.handles)).warrior
        hired = sum(each.type == type for each in self._roster.hires)
        offer = Offer(
            f"hire {type}",
            recruit.name,
            _about(recruit),
            verb="Hire",
            item=type,
            look=self._dressed(warrior),
            profile=warrior.kit.profile,
            entry=recruit.rule,
            tag=_tally(recruit, hired),
        )
        offer = self._quotes.quoted(offer, edit, recruit.cost)
        if offer.refusal and hired == _most(recruit):
            return offer.had("Hired")
        is_asked = recruit.handles_any and offer.deed
        return offer._replace(deed=partial(self._ask_species, type)) if is_asked else offer

    def _reinforcement(self, fellow: Hire) -> Offer:
        member = self._roster.member(fellow)
        about = f"He joins {fellow.group}, and is armed like the rest."
        offer = Offer("reinforce", member.recruit.name, about, verb="Hire", item=fellow.type)
        offer = offer._replace(look=self._dressed(member.warrior), entry=member.recruit.rule)
        return self._quotes.quoted(offer, Enlist(fellow.type, joins=fellow.id))

    def _gear(self, hire: Hire) -> Iterator[Shelf]:
        member = self._roster.member(hire)
        listed = (*self._roster.warband_list.gear_lists.get(member.recruit.gear_list, ()), *market().gear)
        is_trained = member.warrior.kit.has(On.ANY_WEAPON)
        on_sale = [item for item in catalogue.gear().values() if item.cost and item.slot is not Slot.ON_MOUNT]
        own = [item for item in on_sale if item.id in listed or (is_trained and item.for_melee)]
        for title, slots in GEAR_SHELVES.items():
            offers = tuple(self._item(hire, item) for item in own if item.slot in slots)
            yield Shelf(title, offers, self._for_all(hire))
        yield Shelf("Not on his list", tuple(self._item(hire, item) for item in on_sale if item not in own))

    def _item(self, hire: Hire, item: Item) -> Offer:
        had = hire.gear.count(item.id)
        offer = Offer(
            f"buy {item.id}",
            item.name,
            briefs.of_item(item),
            item=item.id,
            entry=briefs.rule_of_item(item),
            tag=f"has {had}" if had and item.is_weapon else "",
        )
        if had and not item.is_weapon:
            return offer.had("Has it")
        return self._quotes.quoted(offer, Equip(hire.id, item.id), item.cost * self._many(hire))

    def _mounts(self, hire: Hire) -> Iterator[Shelf]:
        warrior, mounts = self._roster.member(hire).warrior, catalogue.mounts()
        willing = [id for id in mounts if warrior.may_ride(id)]
        tack = [self._item(hire, item) for item in catalogue.gear().values() if item.slot is Slot.ON_MOUNT]
        ride = [self._skill(hire, f"{RIDE}-{hire.mount}")] if hire.mount else []
        yield Shelf("Mounts that would carry him", tuple(self._mount(hire, id) for id in willing))
        yield Shelf("For the saddle", (*ride, *tack))
        yield Shelf("Other mounts", tuple(self._mount(hire, id) for id in mounts if id not in willing))

    def _mount(self, hire: Hire, id: str) -> Offer:
        species, rider = catalogue.mounts()[id], self._dressed(self._roster.member(hire).warrior)
        offer = Offer(
            f"buy {id}",
            species.name,
            briefs.of_mount(species),
            verb="Swap" if hire.mount else "Buy",
            item=id,
            look=Look(rider.side, mount=id, cloth=rider.cloth),
            profile=Profile.parse(species.profile),
            entry=WHO_RIDES,
        )
        if id == hire.mount:
            return offer.had("Riding")
        offer = self._quotes.quoted(offer, Equip(hire.id, id), species.cost * self._many(hire))
        return offer._replace(verb="Swap, get") if offer.is_a_gain else offer

    def _skills(self, hire: Hire) -> Iterator[Shelf]:
        member = self._roster.member(hire)
        every = dict.fromkeys([*skills.unlearnt(member), *hire.named_skills])
        in_order = [
            *(id for id in catalogue.traits() if id in every),
            *sorted(id for id in every if id not in catalogue.traits()),
        ]

        def shelf(title: str, belongs: Callable[[str], bool], note: str = "") -> Shelf:
            return Shelf(title, tuple(self._skill(hire, id) for id in in_order if belongs(id)), note)

        def is_on(name: str, id: str) -> bool:
            return id in catalogue.traits() and skills.list_of(id) == name

        yield shelf("Ride", lambda id: id.startswith(f"{RIDE}-"))
        yield shelf("Cavalry skills", partial(is_on, skills.CAVALRY))
        yield shelf("Animal Handling", lambda id: id.startswith(HANDLING))
        for name in skills.studies(member):
            if name != skills.CAVALRY:
                yield shelf(f"{name} skills", partial(is_on, name), "Learnt by advances, in a campaign")

    def _skill(self, hire: Hire, skill: str) -> Offer:
        name, about = briefs.skill_name(skill), briefs.of_skill(skill)
        offer = Offer(f"teach {skill}", name, about, verb="Teach", item=skill, entry=briefs.rule_of(skill))
        if skill in hire.named_skills:
            return offer.had("Learnt")
        return self._quotes.quoted(offer, Teach(hire.id, skill))

    def _many(self, hire: Hire) -> int:
        return len(self._roster.fellows(hire))

    def _for_all(self, hire: Hire) -> str:
        return f"Prices are for all {self._many(hire)}" if self._many(hire) > 1 else ""


def _about(recruit: Recruit) -> str:
    brings = [catalogue.gear()[id].name for id in recruit.gear]
    brings += [catalogue.mounts()[recruit.mount].name] if recruit.mount else []
    parts = (
        briefs.of_traits(recruit.traits),
        ", ".join(brings).capitalize(),
        "Animal Handling of your choice" * recruit.handles_any,
        f"Skills: {', '.join(recruit.learns)}" if recruit.learns and not recruit.rating else "",
        f"Upkeep{TIE}{recruit.upkeep}{TIE}gc" if recruit.upkeep else "",
    )
    return ". ".join(filter(None, parts))


def _most(recruit: Recruit) -> int | None:
    return 1 if recruit.role is Role.LEADER else recruit.most


def _tally(recruit: Recruit, hired: int) -> str:
    most = _most(recruit)
    return f"{hired} of {most}" if most else f"{hired} hired" if hired else ""
