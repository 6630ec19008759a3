"""Two small warbands that have just fought, put through one step of the aftermath with forced dice."""

import pytest
from msgspec.structs import replace

from game.engine.game import Game
from game.engine.journal import Chosen, Rolled, told
from game.engine.requests import Choose, Refusal, Roll
from game.rules.campaign.battles import Battle, Casualty, Report
from game.rules.campaign.companies import Company, Payment, Person
from game.rules.campaign.ruleset import CAMPAIGN
from game.rules.campaign.season import Do, Season, task
from game.rules.skirmish.options import Options
from game.rules.skirmish.roster import Hire
from game.rules.skirmish.roster.careers import Career, Stat
from game.rules.skirmish.roster.reviewing import breaches_in

GOLD = 100
NAMES = "Crows", "Tusks"
PASS, FAIL = (1, 1), (6, 6)  # any Leadership test


def one(name, type, gear="", group="", mount="", master=None, handles="", **more):
    """A hire. Lists are words with spaces, and any other keyword is his career's."""
    lists = {key: tuple(more.pop(key, "").split()) for key in ("skills", "spells")}
    marks = {key: tuple(more.pop(key, "").split()) for key in ("injuries", "learns")}
    stats = {key: tuple(map(Stat, more.pop(key, "").split())) for key in ("advances", "gifted")}
    career = Career(**marks, **stats, **more)
    return Hire(
        name,
        type,
        tuple(gear.split()),
        mount=mount,
        group=group,
        handles=handles,
        career=career,
        master=master,
        **lists,
    )


def group(title, type, names, gear="", **more):
    return [one(name, type, gear, title, **more) for name in names.split()]


def mercenaries(*more, **of_karl):
    """Ulf leads, Karl is a champion, and the Lads are Hans and Otto."""
    karl = one("Karl", "champion", **{"gear": "sword helmet", **of_karl})
    return "mercenaries", [one("Ulf", "captain"), karl, *group("Lads", "warrior", "Hans Otto", "axe"), *more]


def orcs(*more):
    return "orcs", [
        one("Gor", "boss"),
        one("Mog", "big-un", "axe"),
        *group("Boyz", "orc-boy", "Ug Zog"),
        *more,
    ]


def undead(*more):
    necromancer = one("Mort", "necromancer", spells="spell-of-awakening")
    return "undead", [one("Vlad", "vampire"), necromancer, *group("Dead", "zombie", "Rot"), *more]


def possessed():
    magister = one("Magus", "magister", spells="fires-of-uzhul")
    return "possessed", [magister, *group("Flock", "brethren", "Cain Seth")]


def skaven():
    return "skaven", [one("Snik", "assassin-adept"), *group("Pack", "verminkin", "Skit Scab")]


def witch_hunters(*more):
    return "witch-hunters", [one("Jorg", "captain"), *group("Mob", "zealot", "Piet Wim"), *more]


def dark_elves():
    heroes = one("Vael", "high-born"), one("Kesh", "beastmaster"), one("Sly", "fellblade")
    return "dark-elves", [
        *heroes,
        *group("Hounds", "cold-one-beasthound", "Fang"),
        one("Cor", "corsair", group="Crew"),
    ]


def zombies(count):
    return [one(f"Z{number}", "zombie", group=f"Lot {number // 5}") for number in range(count)]


def skinner(**more):
    return one("Jed", "mule-skinner", handles="mule", **more)


class Bench:
    """Everybody was fielded, and nothing happened until `after` says so.

    A script holds dice as numbers, and answers as anything else. A die too many or too few fails.
    """

    def __init__(self, ours=None, theirs=None, gold=GOLD, names=NAMES, **of_company):
        people, companies = [], []
        for side, (list, hires) in enumerate((ours or mercenaries(), theirs or orcs())):
            ids = {hire.name: id for id, hire in enumerate(hires, len(people))}
            people += [
                Person(side, replace(each, id=ids[each.name], master=ids.get(each.master))) for each in hires
            ]
            companies.append(Company(side, names[side], list, ledger=(Payment(0, gold, "to start"),)))
        companies[0] = replace(companies[0], **of_company)
        battle = Battle(1, (0, 1), "mule-train", tuple(range(len(people))), Report())
        self.season = Season(tuple(companies), tuple(people), goal=20, round=1, battles=(battle,))
        self.game, self.entries = None, []

    def __getitem__(self, name):
        return next(each for each in self.season.people if each.name == name)

    @property
    def ours(self):
        return self.season.companies[0]

    @property
    def theirs(self):
        return self.season.companies[1]

    @property
    def gained(self):
        return self.ours.gold - GOLD

    @property
    def pending(self):
        return self.game.pending

    @property
    def keys(self):
        return [option.key for option in self.pending.options]

    @property
    def lines(self):
        spoken = (entry for entry in self.entries if not isinstance(entry, Chosen))
        return [told(entry, lambda id: CAMPAIGN.name(self.season, id)) for entry in spoken]

    @property
    def rolls(self):
        return [entry.roll for entry in self.entries if isinstance(entry, Rolled)]

    def id(self, name):
        return self[name].id

    def key(self, name):
        return str(self.id(name))

    def member(self, name):
        return self.season.member(self[name])

    def profile(self, name):
        return str(self.member(name).warrior.kit.profile)

    def career(self, name):
        return self[name].hire.career

    def serving(self, side=0):
        return [each.name for each in self.season.serving(side)]

    def breaches(self):
        return [each for side in (0, 1) for each in breaches_in(self.season.roster(side), Options())]

    def set(self, *names, **of_person):
        self.season = self.season.put(*(replace(self[name], **of_person) for name in names))
        return self

    def absent(self, *names):
        fielded = tuple(id for id in self.season.battle.fielded if id not in map(self.id, names))
        self.season = self.season.put(replace(self.season.battle, fielded=fielded))
        return self

    def after(self, **of_report):
        battle = self.season.battle
        self.season = self.season.put(replace(battle, report=replace(battle.report, **of_report)))
        return self

    def out(self, *names, by=None, **more):
        fallen = (Casualty(self.id(name), by and self.id(by), **more) for name in names)
        return self.after(casualties=(*self.season.battle.report.casualties, *fallen))

    def start(self, do, *script, side=0, args=()):
        """It may be left waiting."""
        self.game = Game(CAMPAIGN, replace(self.season, agenda=(task(do, side, *args),)), None)
        return self.then(*script)

    def then(self, *script):
        left = list(script)
        while True:
            self.game.advance()
            if not left:
                break
            if isinstance(left[0], int):
                assert isinstance(self.pending, Roll), f"{left} is left over at {self.pending}"
                count = self.pending.dice.count
                self.game.roll(tuple(left[:count]))
                del left[:count]
            else:
                assert isinstance(self.pending, Choose), f"{left} is left over at {self.pending}"
                self.game.answer(left.pop(0))
        self.entries = list(self.game.entries())
        in_hand = self.game.actions[-1].entries if self.pending else ()
        self.season = self.game.state.showing(
            each for entry in in_hand for each in getattr(entry, "evidence", ())
        )
        return self

    def run(self, do, *script, **more):
        assert self.start(do, *script, **more).pending is None
        return self

    def injure(self, name, *script, **how):
        """Puts him out, and rolls for him."""
        self.out(name, **how)
        return self.run(Do.INJURE, *script, side=self[name].side, args=[self.id(name)])

    def refuses(self, answer):
        """The rule that forbids it."""
        before = self.game.state, list(self.game.entries()), self.pending
        with pytest.raises(Refusal) as refused:
            self.game.answer(answer)
        assert (self.game.state, list(self.game.entries()), self.pending) == before
        return refused.value.rule
