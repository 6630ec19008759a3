"""All that is shown of the warrior who is selected, and what can be done with each thing that he has."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.rules.common.profile import Profile
from game.rules.common.words import counted_up
from game.rules.skirmish import catalogue
from game.rules.skirmish.catalogue import Item
from game.rules.skirmish.effects import On
from game.rules.skirmish.fighter import Fighter
from game.rules.skirmish.kit import HANDLING, RIDE, Role, Warrior, grips
from game.rules.skirmish.roster import Hire, edits, worth
from game.rules.skirmish.roster.breaches import INJURIES
from game.rules.skirmish.roster.careers import Career
from game.sheets.briefs import boons_of, wounds_of
from game.sheets.cards import track_of
from game.sheets.sheet import Track
from game.ui.art.miniatures import Look
from game.ui.kit import palette
from game.ui.kit.text import plain, sentence
from game.ui.skirmish.facts import save_of
from game.ui.warband import briefs
from game.ui.warband.cautions import cautions_for
from game.ui.warband.offers import Offer, Quotes

RANKS = {Role.LEADER: "Leader", Role.HERO: "Hero", Role.HENCHMAN: "Henchman", Role.HIRED_SWORD: "Hired sword"}
LEARNING = "magic.learn"

Renaming = type[edits.Rename | edits.RenameGroup | edits.RenameMount]


class Possession(NamedTuple):
    name: str
    about: str
    rule: str
    tag: str = ""
    actions: tuple[Offer, ...] = ()
    ink: str = palette.QUIET  # of what is said about it


class Dossier(NamedTuple):
    hire: Hire
    title: str
    look: Look
    figures: tuple[str, ...]  # such as his save and his cost
    profiles: tuple[tuple[str, Profile, Career], ...]
    experience: Track | None
    sections: tuple[tuple[str, tuple[Possession, ...]], ...]
    rename: Offer
    actions: tuple[Offer, ...]

    @property
    def offers(self) -> list[Offer]:
        held = (action for _, things in self.sections for thing in things for action in thing.actions)
        return [self.rename, *self.actions, *held]


class Clerk:
    """Draws up a dossier. `ask_name` is given the kind of edit, the warrior and the present name."""

    def __init__(self, quotes: Quotes, hire: Hire, ask_name: Callable[[Renaming, int, str], None]) -> None:
        self._quotes, self._hire, self._ask_name = quotes, hire, ask_name
        self._member = quotes.roster.member(hire)
        self._warrior = self._member.warrior

    def dossier(self, dressed: Callable[[Warrior], Look]) -> Dossier:
        hire, warrior, mount = self._hire, self._warrior, self._warrior.mount
        sections = {
            "Still wanting": self._lacks(),
            "Gear": self._gear(),
            "Mount": self._mount(),
            "Skills and traits": self._skills(),
            "Spells": self._spells(),
            "Injuries": self._injuries(),
            "Boons and grudges": self._boons(),
        }
        listed = ((title, tuple(things)) for title, things in sections.items())
        own = ("Rider" if mount else "Profile", warrior.kit.profile, hire.career)
        return Dossier(
            hire,
            self._title(),
            dressed(warrior),
            (
                save_of(Fighter.fresh(0, warrior.kit, mount.kit if mount else None)),
                f"{worth.cost(self._member)} gc",
                f"Rating {worth.rating([warrior])}",
            ),
            (own, (mount.title, mount.kit.profile, Career())) if mount else (own,),
            track_of(self._member),
            tuple(section for section in listed if section[1]),
            self._renaming("rename", "Rename", edits.Rename, hire.name),
            tuple(self._actions()),
        )

    def _title(self) -> str:
        hire, warrior = self._hire, self._warrior
        if master := next((each for each in self._quotes.roster.hires if each.id == hire.master), None):
            return f"{master.name}'s {warrior.title.lower()}"
        return f"{warrior.title}, {RANKS[warrior.role].lower()}"

    def _actions(self) -> Iterator[Offer]:
        hire = self._hire
        if hire.group:
            yield self._renaming("rename group", "Rename group", edits.RenameGroup, hire.group)
        yield self._action("dismiss", "Dismiss", edits.Dismiss(hire.id))

    def _lacks(self) -> Iterator[Possession]:
        for caution in cautions_for(self._quotes.roster, self._hire):
            yield Possession(f"No {caution.lack}", caution.about, caution.rule, ink=palette.CHARGE)

    def _gear(self) -> Iterator[Possession]:
        kit = self._warrior.kit
        main = grips(kit, mounted=self._warrior.mount is not None)[0].main
        for item in dict.fromkeys(kit.gear):
            yield self._item(item, kit.gear.count(item), is_main=item == main)
        if kit.spare:
            tag = "free, in hand" if kit.spare == main and main not in kit.gear else "free"
            yield Possession(kit.spare.name, briefs.of_item(kit.spare), kit.spare.rule, tag)

    def _item(self, item: Item, count: int = 1, is_main: bool = False) -> Possession:
        who, actions = self._hire.id, []
        if item.id in self._hire.gear:
            if item.for_melee and not is_main and (self._warrior.mount or not item.mounted_only):
                actions.append(self._action(f"wield {item.id}", "Wield", edits.Wield(who, item.id)))
            actions.append(self._action(f"remove {item.id}", "Remove", edits.Unequip(who, item.id)))
        name, rule = counted_up([item.name] * count), briefs.rule_of_item(item)
        return Possession(name, briefs.of_item(item), rule, "main weapon" * is_main, tuple(actions))

    def _mount(self) -> Iterator[Possession]:
        hire, mount = self._hire, self._warrior.mount
        if mount is None:
            return
        actions = (
            [] if hire.group else [self._renaming("rename mount", "Name", edits.RenameMount, hire.mount_name)]
        )
        if hire.mount:
            actions.append(self._action(f"remove {hire.mount}", "Remove", edits.Unequip(hire.id, hire.mount)))
        name = f"{hire.mount_name}, {mount.title.lower()}" if hire.mount_name else mount.title
        about = briefs.of_mount(catalogue.mounts()[mount.kit.species])
        yield Possession(name, about, "mount.armour", actions=tuple(actions))
        yield from map(self._item, mount.kit.gear)

    def _skills(self) -> Iterator[Possession]:
        hire, kit = self._hire, self._warrior.kit
        known = [
            *(f"{RIDE}-{species}" for species in kit.rides),
            *(f"{HANDLING}-{species}" for species in kit.handles),
            *(trait.id for trait in kit.traits if trait.id not in hire.career.traits),
        ]
        for skill in dict.fromkeys(known):
            is_learnt = skill in hire.named_skills
            forget = (
                [self._action(f"forget {skill}", "Remove", edits.Forget(hire.id, skill))] if is_learnt else []
            )
            name, about, rule = briefs.skill_name(skill), briefs.of_skill(skill), briefs.rule_of(skill)
            yield Possession(name, about, rule, actions=tuple(forget))

    def _spells(self) -> Iterator[Possession]:
        for spell in self._warrior.spells:
            yield Possession(
                spell.name, spell.summary, spell.rule, f"{spell.difficulty}+" * bool(spell.difficulty)
            )
        if self._warrior.kit.has(On.WIZARD) and not self._warrior.spells:
            yield Possession("One spell", "It is rolled, not chosen, before he fights.", LEARNING)

    def _injuries(self) -> Iterator[Possession]:
        for injury in wounds_of(self._hire.career):
            yield Possession(injury.name, sentence(injury.note), INJURIES, ink=palette.BAD)

    def _boons(self) -> Iterator[Possession]:
        career = self._hire.career
        for boon in boons_of(career):
            yield Possession(boon.name, sentence(boon.note), INJURIES, ink=palette.GOOD)
        if career.hates:
            hated = ", ".join(map(plain, career.hates))
            enmity = catalogue.traits()["enmity"]
            yield Possession(enmity.name, f"He hates {hated}.", enmity.rule)

    def _action(self, key: str, verb: str, edit: edits.Edit) -> Offer:
        return self._quotes.quoted(Offer(key, verb, verb=verb), edit)

    def _renaming(self, key: str, verb: str, kind: Renaming, name: str) -> Offer:
        return Offer(key, verb, verb=verb, deed=partial(self._ask_name, kind, self._hire.id, name))
