"""What a campaign sends to a real skirmish, and the report that comes back."""

import pytest
from msgspec.structs import replace

from game.campaign.file import Terms
from game.campaign.fixtures import Fixture
from game.engine.dice import ScriptedDice
from game.engine.game import Game, Outcome
from game.engine.requests import Refusal
from game.engine.resolver import Resolution, resolve
from game.rules.campaign.battles import Casualty, Mishap
from game.rules.campaign.reporting import report_of
from game.rules.campaign.season import Do
from game.rules.skirmish import animosity, casualties, moving, standing, whips
from game.rules.skirmish.blows import swings
from game.rules.skirmish.effects import On
from game.rules.skirmish.fighter import Fate
from game.rules.skirmish.model import Where
from game.rules.skirmish.routing import end_game
from game.rules.skirmish.ruleset import SKIRMISH
from game.rules.skirmish.state import Counter, Phase
from game.rules.skirmish.travel import remove
from game.rules.skirmish.wounds import Harm, Seat
from game.scenarios.skirmish.parts.escorting import laden
from game.scenarios.skirmish.parts.sides import defender
from tests.rules.campaign.bench import Bench, group, mercenaries, one, orcs, skinner, undead

RIDER = {"mount": "warhorse", "skills": "ride"}


class Field:
    """The bench's next battle, with each side in a line. The skirmish's own rules are run on it."""

    def __init__(self, bench, scenario="finders-keepers"):
        self.bench = bench.start(Do.MUSTER, args=[1, scenario])
        _, game = Fixture.of(bench.season, Terms(1, "veteran")).begin("veteran")
        waiting = (each for each in game.state.models if each.where is Where.WAITING)
        placed = (each.standing_on(replace(each.shape, at=(3.0 + 3 * each.id, 24.0))) for each in waiting)
        self.state = replace(game.state.put(*placed), agenda=(), phase=Phase.MOVEMENT, turn=1)

    def __getitem__(self, name):
        return next(each for each in self.state.models if each.name == name)

    def rule(self, step, *dice):
        self.state = resolve(step, script := ScriptedDice(dice)).result
        assert not script.left
        return self

    def fell(self, name, *dice, by=None, fate=Fate.OUT, seat=None):
        harm = Harm(0, fate, seat=seat)
        return self.rule(casualties.apply(self.state, self[name], harm, by and self[by]), *dice)

    def leave(self, model, where):
        return self.rule(remove(self.state, model, where, "game.end", ""))

    def report(self, *dice, winner=0, answers=()):
        self.rule(end_game(self.state, Outcome(winner, "rout"), "game.end", ""))
        game, answers = Game(SKIRMISH, self.state, script := ScriptedDice(dice)), list(answers)
        while game.advance():
            game.answer(answers.pop(0))
        assert not script.left
        self.bench.pending.plan(report := report_of(self.bench.season, game.state))
        return report

    def earned(self, report):
        names = [
            self.bench.season.people[each.who].name for each in report.merits for _ in range(each.amount)
        ]
        return {name: names.count(name) for name in names}

    def rerolls_misses(self, striker, victim):
        one, other = (standing.fighter(self.state, self[name]) for name in (striker, victim))
        return bool(one.against(other).reroll(On.REROLL_MISSES))


def test_the_report_has_the_winner_the_ratings_the_fallen_and_the_experience():
    field = Field(Bench(mercenaries(skinner(), one("Rex", "wardog", master="Ulf"))))
    report = field.fell("Mog", by="Karl").fell("Hans", by="Ug").fell("Zog", by="Gor").report()
    id = field.bench.id
    assert (report.winner, report.ratings) == (0, (73, 55))
    assert report.casualties == (
        Casualty(id("Hans"), id("Ug")),
        Casualty(id("Mog"), id("Karl")),
        Casualty(id("Zog")),
    )
    assert field.earned(report) == {
        "Mog": 1,  # who is out, and gets it only if he lives
        "Ulf": 2,
        "Karl": 2,
        **dict.fromkeys(["Hans", "Otto", "Jed", "Gor", "Ug", "Zog"], 1),
    }


@pytest.mark.parametrize(("die", "crushed"), [(2, True), (3, False)])
def test_a_crash_is_reported_and_the_mount_is_left_for_the_campaign_to_roll(die, crushed):
    report = Field(Bench(mercenaries(**RIDER))).fell("Karl", die, by="Gor", seat=Seat.CRASHED).report()
    assert (report.casualties, report.mishaps) == ((Casualty(1, 4, crushed),), (Mishap(1, "crashed"),))


@pytest.mark.parametrize(
    ("where", "mishaps"), [(Where.STRAYED, ["bolted"]), (Where.OUT, ["out"]), (Where.LEFT, [])]
)
def test_a_loose_mount_is_reported_against_its_owner(where, mishaps):
    field = Field(Bench(mercenaries(**RIDER))).fell("Karl", 6, fate=Fate.STUNNED, seat=Seat.THROWN)
    report = field.leave(field["Karl's warhorse"], where).report()
    assert (report.casualties, report.mishaps) == ((), tuple(Mishap(1, what) for what in mishaps))


def test_weapons_are_lost_only_by_one_who_is_put_out():
    def disarmed(times):
        field = Field(Bench(orcs(skinner()), mercenaries(gear="sword axe helmet")))
        for _ in range(times):
            jed = standing.fighter(field.state, field["Jed"])
            step = whips.try_to_disarm(field.state, jed, swings(jed), field["Karl"])
            (lashing := Resolution(step)).choose("disarm")
            lashing.roll((6,))
            lashing.roll((1,))
            field.state = lashing.result[0]
        return field

    assert disarmed(1).report().casualties == ()
    assert disarmed(1).fell("Karl").report().casualties[0].dropped == ("sword",)
    assert disarmed(2).fell("Karl").report().casualties[0].dropped == ("sword", "axe")


def test_only_a_hero_rises_and_only_while_the_necromancer_stands():
    def rising(*fallen):
        field = Field(Bench(theirs=undead()))
        for name in fallen:
            field.fell(name)
        return [each.who for each in field.report().casualties if each.rises]

    assert (rising("Karl", "Hans", "Vlad"), rising("Karl", "Mort")) == ([1], [])


def lots(report):
    return [(each.side, each.what, each.amount) for each in report.spoils]


def carrying(field, model):
    field.state = replace(field.state, counters=(Counter(0, carrier=model.id), Counter(1, carrier=model.id)))
    return field


def test_counters_come_home_as_shards():
    field = Field(Bench())
    report = carrying(field, field["Mog"]).report()
    assert (lots(report), field.earned(report)["Mog"]) == ([(1, "shard", 2)], 3)


def test_the_mule_train_pays_its_defenders_and_its_looters():
    field = Field(Bench(), "mule-train")
    assert defender(field.state) == 0
    first, *taken = laden(field.state)
    led_off = [
        replace(first, led_off_by=field["Ulf"].id),
        *(replace(each, side=1, led_off_by=field["Gor"].id) for each in taken),
    ]
    field.state = field.state.put(*(each.taken_off(Where.LEFT) for each in led_off))
    loot = (1, 1, 1, 2, 2, 4, 3, 1, 1, 1, 1, 2, 1, 1)
    report = field.report(3, 4, *loot, winner=1, answers=["keep", "sell"])
    bench = Bench().after(spoils=report.spoils).run(Do.REWARDS).run(Do.REWARDS, side=1)
    assert (bench.gained, bench.theirs.gold) == (7, 100 + 15 + 15)
    assert bench.theirs.store == ("dagger", "dagger", "heavy-armour", "helmet", "map", "mule", "shield")


def test_names_that_are_shared_confuse_nothing():
    twins = "orcs", [one("Karl", "boss"), one("Ulf", "big-un"), *group("Lads", "orc-boy", "Otto Crows")]
    field = Field(Bench(theirs=twins, names=("Karl", "Karl")))
    their_karl, our_karl = field.state.models[4], field.state.models[1]
    field.rule(casualties.apply(field.state, their_karl, Harm(0, Fate.OUT), our_karl))
    report = carrying(field, our_karl).report()
    assert (report.casualties, lots(report)) == ((Casualty(4, 1),), [(0, "shard", 2)])
    earned = [sum(each.amount for each in report.merits if each.who == id) for id in range(8)]
    assert earned == [2, 4, 1, 1, 1, 1, 1, 1]


@pytest.mark.parametrize(
    ("die", "hated"), [(1, ["Mog"]), (4, ["Gor"]), (5, ["Gor", "Mog", "Ug"]), (6, ["Gor", "Mog", "Ug"])]
)
def test_enmity_rerolls_misses_against_those_whom_he_hates(die, hated):
    field = Field(Bench().injure("Karl", 5, 6, die, by="Mog"))
    assert [name for name in ("Gor", "Mog", "Ug") if field.rerolls_misses("Karl", name)] == hated
    assert not field.rerolls_misses("Ulf", "Mog")


def test_it_means_nothing_against_others():
    assert not Field(Bench(mercenaries(hates=("orcs", "Gor")), undead())).rerolls_misses("Karl", "Vlad")


def after(*dice):
    return Field(Bench().injure("Karl", *dice))


def test_the_hardened_ignore_fear_and_the_scarred_cause_it():
    def nerve(field):
        return standing.ignores_fear(field.state, field["Karl"]), standing.causes_fear(field["Karl"])

    assert [nerve(after(*dice)) for dice in ((4, 4), (6, 2), (6, 4))] == [
        (False, False),
        (True, False),
        (True, True),
    ]


def test_one_arm_has_no_second_blow_and_frenzy_doubles_the_first():
    def blows(field):
        return [swing.weapon.id for swing in swings(standing.fighter(field.state, field["Karl"]))]

    assert blows(after(4, 4)) == ["sword", "dagger"]
    assert blows(after(2, 3, 1)) == ["sword"]
    assert blows(after(2, 4, 6)) == ["sword", "sword", "dagger"]


def test_the_addled_are_stupid():
    assert standing.trait(after(2, 4, 1)["Karl"], On.STUPIDITY).rule == "nerve.stupidity"


def test_a_smashed_leg_never_runs_but_may_charge():
    field = after(2, 5, 1)
    with pytest.raises(Refusal, match="cannot run"):
        moving.check_can_run(field.state, field["Karl"])
    assert standing.charge_reach(field.state, field["Karl"]) == 8


def test_a_leg_wound_slows_him():
    field = after(2, 2)
    assert standing.charge_reach(field.state, field["Karl"]) == 6


def test_a_stand_in_leads_and_gains_the_leaders_experience():
    field = Field(Bench().set("Ulf", misses=1))
    assert standing.leader(field.state, 0).name == "Karl"
    report = field.report()
    assert (report.ratings[0], field.earned(report)["Karl"]) == (23, 2)


def test_a_promoted_orc_is_above_animosity():
    field = Field(Bench(orcs(one("Big Ug", "orc-boy", rank="hero")), mercenaries()))
    rolled = resolve(animosity.check_tempers(field.state), ScriptedDice([6] * 3)).entries
    assert [field.state.models[each.roll.who].name for each in rolled] == ["Ug", "Zog"]
