"""The rules challenge.*"""

import pytest

from tests.rules.battle.heroes import blows, hero, melee, men, needed, orcs, question, rider, up_to, warboss

HERO, WARBOSS = hero(joins="Men"), warboss(joins="Orcs")
ORCS = orcs(9, fights="Men", at=None)


def regiments(*others, **keys):
    return melee(men(9), HERO, ORCS, WARBOSS, *others, **keys)


def marks_of(struck, name):
    return {whom for who, whom, _ in struck if who == name}


def assailants_of(struck, name):
    return {who for who, whom, _ in struck if whom == name}


@pytest.mark.parametrize("side", [0, 1])
def test_the_side_whose_turn_it_is_may_challenge_first_and_then_the_other(side):
    bench, names = regiments(side=side), ["Hero", "Warboss"]
    assert question(bench) == ("challenge.issue", side, ["none", names[side]])
    assert question(bench.answer("none")) == ("challenge.issue", 1 - side, ["none", names[1 - side]])


def test_nobody_is_challenged_where_the_enemy_has_no_character_in_the_combat():
    assert melee(men(9), HERO, ORCS, warboss(at=(40, 20))).pending.rule == "battle.melee"


def test_there_is_one_challenge_to_a_combat_and_it_goes_on_into_the_next_round():
    bench = melee(men(9, champion="Sergeant"), HERO, ORCS | {"champion": "Boss"}, WARBOSS)
    bench.answer("Hero").answer("Warboss")
    for _ in range(2):
        while bench.pending.rule == "battle.turn":
            bench.game.answer(bench.pending.default)
        assert bench.pending.rule == "battle.melee"
        struck = blows(bench)
        assert (assailants_of(struck, "Hero"), assailants_of(struck, "Warboss")) == ({"Warboss"}, {"Hero"})
        assert (marks_of(struck, "Hero"), marks_of(struck, "Warboss")) == ({"Warboss"}, {"Hero"})


def test_the_two_move_opposite_each_other_and_stay_in_their_units():
    bench = melee(
        men(9), HERO, ORCS | {"champion": "Boss"}, hero(name="Chief", side=1, joins="Orcs"), WARBOSS
    )

    def apart():
        his, theirs = (bench.unit(name).place_of(bench.piece(name)).at for name in ("Hero", "Warboss"))
        return abs(his[1] - theirs[1])

    assert apart() == 1
    bench.answer("Hero").answer("Warboss")
    assert (apart(), bench.unit("Hero").lead.name, bench.unit("Warboss").lead.name) == (0, "Men", "Orcs")


def test_when_a_duel_is_over_another_challenge_may_be_issued():
    bench = (
        melee(men(9), HERO, ORCS | {"champion": "Boss"}, WARBOSS).answer("Hero").answer("Boss", 6, 1, 1, 6)
    )
    blows(bench)
    assert question(up_to(bench.roll(1, 1), "challenge.issue")) == ("challenge.issue", 1, ["none", "Warboss"])


@pytest.mark.parametrize("answerer", ["Boss", "Warboss", "Shaman"])
def test_the_challenged_player_picks_any_of_his_characters(answerer):
    shaman = {"model": "wizard", "name": "Shaman", "side": 1, "joins": "Orcs", "spell": "luck-of-shemtek"}
    bench = melee(men(9), HERO, ORCS | {"champion": "Boss"}, WARBOSS, shaman).answer("Hero")
    assert question(bench) == ("challenge.answer", 1, ["Boss", "Warboss", "Shaman", "refuse"])
    assert marks_of(blows(bench.answer(answerer)), "Hero") == {answerer}


def test_on_a_refusal_the_strongest_goes_to_the_rear_and_sits_one_round_out():
    bench = (
        melee(men(19), HERO, ORCS | {"champion": "Boss", "count": 14}, WARBOSS)
        .answer("Hero")
        .answer("refuse")
    )
    assert bench.unit("Orcs").cell_of(bench.piece("Warboss")).rank == 2
    struck = blows(bench)
    assert marks_of(struck, "Warboss") == assailants_of(struck, "Warboss") == set()
    assert marks_of(struck, "Boss") and marks_of(struck, "Hero")
    assert bench.roll(1, 1).unit("Orcs").cell_of(bench.piece("Warboss")).rank == 0


@pytest.mark.parametrize("answer", ["refuse", "Warboss"])
def test_a_unit_uses_his_leadership_whether_he_retires_or_duels(answer):
    bench = melee(men(14), HERO, ORCS, WARBOSS).answer("Hero").answer(answer)
    blows(bench)
    assert needed(bench.roll(1, 1), "battle.break") == ["7 or less"]  # his 9, less 2


@pytest.mark.parametrize("mount", ["", "boar", "wyvern", "boar-chariot"])
def test_a_lone_character_cannot_refuse(mount):
    bench = melee(men(9), HERO, warboss(fights="Men", mount=mount)).answer("Hero")
    assert question(bench) == ("challenge.answer", 1, ["Warboss"])


def test_a_duellists_monster_fights_only_in_the_challenge():
    def struck(*answers):
        bench = melee(orcs(9), WARBOSS, rider(fights="Orcs", at=None))
        for answer in answers:
            bench.answer(answer)
        return blows(bench)

    assert marks_of(struck(), "Beast") == {"Orcs"}
    duel = struck("Rider", "Warboss")
    assert (marks_of(duel, "Beast"), marks_of(duel, "Orcs")) == ({"Warboss"}, set())


def test_the_monster_has_nobody_to_strike_once_the_enemy_duellist_is_dead():
    bench = melee(orcs(champion="Boss"), rider("dragon", fights="Orcs", at=None))
    assert blows(bench.answer("Rider").answer("Boss", 6, 1, 1, 6)) == []


def test_a_duellist_may_strike_the_other_ones_monster():
    bench = melee(orcs(9), WARBOSS, rider(fights="Orcs", at=None)).answer("Rider").answer("Warboss", *[1] * 7)
    assert question(bench) == ("monster.allocate", 1, ["Rider", "Beast", "split"])


def in_a_chariot(*enemies):
    chariot = warboss(mount="boar-chariot", fights=enemies[0]["name"], **{"mount-name": "Chariot"})
    return melee(*enemies, chariot).answer("Hero").answer("Warboss")


@pytest.mark.parametrize("boars_at", ["Men", "Hero"])
def test_a_duellists_crew_fight_the_enemy_unit_and_his_steeds_either(boars_at):
    bench = in_a_chariot(men(9), HERO)
    up_to(bench.roll(*[1] * 9), "challenge.chariot")  # both duellists and two soldiers miss
    assert question(bench) == ("challenge.chariot", 1, ["Men", "Hero", "split"])
    assert blows(bench.answer(boars_at)) == [("Chariot", "Men", 2), ("Chariot", boars_at, 2)]


def test_the_crew_fight_the_enemy_character_if_he_is_alone():
    assert blows(in_a_chariot(hero(at=(24, 20))))[-2:] == [("Chariot", "Hero", 2)] * 2


@pytest.mark.parametrize(
    ("model", "daemons_duel", "may"),
    [
        ("vermin-lord", False, True),
        ("assassin", False, True),
        ("greater-daemon", False, False),
        ("greater-daemon", True, True),
        ("obsidian-golem", True, False),
    ],
)
@pytest.mark.parametrize("side", [0, 1], ids=["answering", "issuing"])
def test_who_counts_as_a_character(model, daemons_duel, may, side):
    thing = {"model": model, "name": "Thing", "side": 1, "fights": "Men"}
    bench = melee(men(9), HERO, thing, side=side, options={"daemons-duel": daemons_duel})
    assert (bench.pending.rule == "challenge.issue") is may
    if may:
        issuer, answerer = ["Hero", "Thing"][side], ["Thing", "Hero"][side]
        assert marks_of(blows(bench.answer(issuer).answer(answerer)), "Thing") == {"Hero"}


ASSASSIN = {"model": "assassin", "name": "Assassin", "side": 1, "joins": "Orcs"}


def test_an_assassin_revealed_this_round_neither_duels_nor_strikes_a_duellist():
    bench = regiments(ASSASSIN, side=1)
    assert question(bench)[2] == ["none", "Warboss"]
    assert question(bench.answer("none").answer("Hero"))[2] == ["Warboss", "refuse"]
    assert bench.answer("Warboss").pending.dice.count == 3  # he is given no choice of marks
    assert marks_of(blows(bench), "Assassin") == {"Men"}


def test_he_may_duel_from_the_next_round():
    bench = melee(men(9), HERO, ORCS, ASSASSIN)
    assert bench.pending.rule != "challenge.issue"
    blows(bench)
    assert question(up_to(bench, "challenge.issue")) == ("challenge.issue", 1, ["none", "Assassin"])


@pytest.mark.parametrize(("overkill", "score"), [(False, 1), (True, 4)])
def test_four_wounds_on_a_champion_score_one_or_with_overkill_four(overkill, score):
    regiment = men(20, champion="Sergeant", standard=True)
    bench = melee(regiment, warboss(fights="Men"), options={"overkill": overkill})
    bench.answer("Sergeant").answer("Warboss", *[6] * 8)
    assert bench.state.combat.wounds == (0, score)


@pytest.mark.parametrize(("overkill", "dice", "score"), [(False, (), 1), (True, (6, 6, 1, 1, 6, 6), 3)])
def test_only_with_overkill_does_a_monster_as_quick_as_its_rider_add_to_the_kill(overkill, dice, score):
    bench = melee(orcs(25, champion="Boss"), rider(fights="Orcs", at=None), options={"overkill": overkill})
    assert bench.answer("Rider").answer("Boss", 6, 1, 1, 6, *dice).state.combat.wounds == (score, 0)


def test_overkill_counts_only_in_a_challenge():
    bench = melee(men(20, champion="Sergeant"), warboss(fights="Men"), options={"overkill": True})
    assert bench.answer("none").answer("none").answer("Sergeant", *[6] * 8).state.combat.wounds == (0, 1)
