"""A campaign at one moment. It is frozen, and holds what is still to be done as data."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec.structs import replace

from game.engine.game import Outcome
from game.engine.requests import Step, literal
from game.rules.campaign.battles import Battle
from game.rules.campaign.companies import Company, Kept, Note, Payment, Person
from game.rules.common.agenda import AgendaEntry
from game.rules.common.states import AgendaState
from game.rules.skirmish import catalogue
from game.rules.skirmish.kit import Role
from game.rules.skirmish.roster import Roster, rating
from game.rules.skirmish.roster.hiring import Member, member_of

PLAYER = 0  # the side whose battles are chosen


class Do(StrEnum):
    """The short rules that an agenda can hold. ruleset.py says which function each one is."""

    BEGIN_ROUND = "begin-round"
    MUSTER = "muster"
    FIGHT = "fight"
    INJURE = "injure"
    STABLE = "stable"
    CAPTIVES = "captives"
    REGROUP = "regroup"
    EXPERIENCE = "experience"
    ADVANCE = "advance"
    REWARDS = "rewards"
    EXPLORE = "explore"
    FIND = "find"
    SELL = "sell"
    UPKEEP = "upkeep"
    MARKET = "market"
    MAKE_READY = "make-ready"
    END_ROUND = "end-round"


class Task(AgendaEntry[Do], frozen=True):
    """Its first argument is the side that it concerns."""

    @property
    def side(self) -> int:
        return int(self.args[0])


task = Task.of


class Rarity(Kept, frozen=True):
    """One of something rare, which a hero has found for sale."""

    item: str
    price: int


class Bargains(Kept, frozen=True):
    """How the market in progress stands. The `discount` is off the next thing that is bought."""

    searched: tuple[int, ...] = ()
    haggled: tuple[int, ...] = ()
    discount: int = 0
    found: tuple[Rarity, ...] = ()


class Season(AgendaState, frozen=True, rename="kebab", forbid_unknown_fields=True):
    """A company's side, and a person's id, is its place here. The `goal` is the renown that wins."""

    companies: tuple[Company, ...]
    people: tuple[Person, ...]
    goal: int
    round: int = 0
    agenda: tuple[Task, ...] = ()
    battles: tuple[Battle, ...] = ()
    bargains: Bargains = Bargains()
    outcome: Outcome | None = None

    @property
    def battle(self) -> Battle:
        """The one in hand, or else the last."""
        return self.battles[-1]

    def serving(self, side: int) -> list[Person]:
        return [each for each in self.people if each.side == side and not each.gone]

    def member(self, person: Person) -> Member:
        return member_of(person.hire, self.companies[person.side].list)

    def heroes(self, side: int) -> list[Person]:
        return [each for each in self.serving(side) if self.member(each).warrior.is_hero]

    def leader(self, side: int) -> Person | None:
        return next(
            (each for each in self.serving(side) if self.member(each).warrior.role is Role.LEADER), None
        )

    def fellows(self, person: Person) -> list[Person]:
        """All his group, or else himself."""
        group = person.hire.group
        return [each for each in self.serving(person.side) if each.hire.group == group] if group else [person]

    def unscathed(self, side: int) -> list[Person]:
        """Those who fought the last battle and were not put out."""
        fought = (each for each in self.serving(side) if each.id in self.battle.fielded)
        return [each for each in fought if not self.battle.casualty(each.id)]

    def roster(self, side: int) -> Roster:
        company = self.companies[side]
        return Roster(
            company.list,
            tuple(each.hire for each in self.serving(side)),
            seasoned=True,
            stabled=tuple(each for each in company.store if each in catalogue.mounts()),
            departed=tuple(each.hire for each in self.people if each.gone or each.side != side),
        )

    def rating(self, side: int) -> int:
        return rating(self.member(each).warrior for each in self.serving(side))

    def standings(self) -> list[Company]:
        """The most renowned first, and of equals the higher rated."""
        return sorted(self.companies, key=lambda each: (-each.renown, -self.rating(each.side)))

    def named(self, side: int) -> str:
        """A company's name, for the text of a request."""
        return literal(self.companies[side].name)

    def put(self, *changed: Person | Company | Battle | Bargains) -> "Season":
        """A person with the next id is added, and so is a battle that is not the one in hand."""
        season = self
        for thing in changed:
            match thing:
                case Person():
                    people = (*season.people[: thing.id], thing, *season.people[thing.id + 1 :])
                    season = replace(season, people=people)
                case Company():
                    companies = (thing if each.side == thing.side else each for each in season.companies)
                    season = replace(season, companies=tuple(companies))
                case Battle():
                    others = (e for e in season.battles if (e.round, e.sides) != (thing.round, thing.sides))
                    season = replace(season, battles=(*others, thing))
                case Bargains():
                    season = replace(season, bargains=thing)
        return season

    def showing(self, evidence: Iterable[object]) -> "Season":
        return self.put(
            *(each for each in evidence if isinstance(each, Person | Company | Battle | Bargains))
        )

    def agreed(self, who: int, text: str) -> str:
        return text

    def noted(self, person: Person, text: str) -> Person:
        """With a line added to his story. In it `{who}` is his name."""
        return replace(person, story=(*person.story, Note(self.round, text.format(who=person.name))))

    def befell(self, rule: str, person: Person, text: str, *evidence: object) -> Step["Season"]:
        """Announce what has become of somebody, and keep it in his story."""
        return (yield from self.after(rule, person.id, text, self.noted(person, text), *evidence))

    def paid(self, company: Company, amount: int, reason: str) -> Company:
        ledger = (*company.ledger, Payment(self.round, amount, reason)) if amount else company.ledger
        return replace(company, ledger=ledger)
