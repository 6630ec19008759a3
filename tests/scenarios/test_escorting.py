"""How Mule Train is won and paid for. The first side defends, and the city is in the south."""

from collections import Counter

import pytest

from game.engine.game import Outcome
from game.rules.skirmish.model import Where
from game.scenarios.skirmish.parts.escorting import escort_of, score
from tests.staging import FAIL, PASS, Stage, foe, man, rider

HANDLER = "animal-handling-mule"
WAGES = (3, 4)
BARE_LOAD = (1,) * 12  # 15 crowns and a dagger, when one mule was taken
EAST = 0  # on the scatter die


def mule(name, x, y, led_by="", **more):
    return {"name": name, "at": [x, y], "animal": "mule", "skills": ["laden"], "led-by": led_by, **more}


def drover(name, x, y, mules=1, side=0, **more):
    """A handler, with his string to the north of him."""
    string = (mule(f"{name} {n}", x, y - 1.5 - 2 * n, name, facing=90, side=side) for n in range(mules))
    return man(name, x, y, skills=HANDLER, side=side, **more), *string


def on_the_road(*models, phase="movement", **keys):
    """Each side also has a man who stays put."""
    bystanders = man("Kurt", 22, 15), foe("Mok", 40, 14)
    return Stage(*models, *bystanders, scenario="mule-train", phase=phase, in_earnest=True, **keys)


def gained(table, side):
    state, totals = table.state, Counter()
    for award in state.awards:
        if award.to == state.setting.warbands[side]:
            totals[award.what] += award.amount
    return totals


def earned(table, name):
    return sum(award.amount for award in table.state.awards if (award.to, award.what) == (name, "experience"))


def robbed(mules):
    table = on_the_road(*drover("Durg", 2, 21, mules, side=1), side=1)
    return table.move("Durg", 0, 21, leave=True)


def test_a_laden_mule_cannot_be_ridden_or_shot_but_other_mounts_are_unrestricted():
    riders = [rider(f"Rider {n}", 10 + 3 * n, 37, **{"mount-name": f"Nag {n}"}) for n in range(3)]
    table = on_the_road(*drover("Hans", 24, 25), *riders, foe("Durg", 24, 30, "bow"))
    assert table.refuses("train.laden", "mount", "Hans", animal="Hans 0")
    assert table.refuses("train.laden", "shoot", "Durg", target="Hans 0")
    assert all(table[f"Rider {n}"].mount for n in range(3))


def test_a_mule_acts_in_the_turn_of_the_side_that_last_led_it():
    table = on_the_road(foe("Durg", 24, 28), mule("Nan", 24, 25), side=1)
    table.do("take-lead", "Durg", animal="Nan").do("drop-lead", "Durg").roll(EAST, 1)
    assert (table["Nan"].side, table.state.active, table.state.turn) == (1, 1, 3)


@pytest.mark.parametrize("defender", [0, 1])
@pytest.mark.parametrize("defending", [True, False])
@pytest.mark.parametrize(
    ("at", "edge", "is_city"),
    [
        ((24, 46), (24, 48), True),
        ((2, 21), (0, 21), False),
        ((46, 28), (48, 28), False),
        ((24, 3), (24, 0), False),
    ],
)
def test_defenders_score_by_the_city_edge_and_attackers_by_any(defender, defending, at, edge, is_city):
    side = defender if defending else 1 - defender
    models = *drover("Hans", *at, side=side), *drover("Otto", 24, 30, side=side)
    table = on_the_road(*models, side=side, notes={"defender": defender})
    scores = is_city or not defending
    assert escort_of(table.state).scores_at(table.state, side, edge) == scores
    table.move("Hans", *edge, leave=True)
    assert (score(table.state)[side], score(table.state)[1 - side]) == (scores, 0)
    assert table["Hans"].where is table["Hans 0"].where is Where.LEFT


def test_the_side_edge_of_the_city_is_not_the_city_edge():
    state = on_the_road(*drover("Hans", 24, 30)).state
    escort = escort_of(state)
    assert escort.exits(state, 0) == (((0, 48), (48, 48)),)
    assert (escort.scores_at(state, 0, (0.2, 47.5)), len(escort.exits(state, 1))) == (False, 4)


def test_a_mule_that_runs_off_unled_is_nobodys_and_equal_counts_draw():
    table = on_the_road(mule("Nan", 46, 28)).roll(EAST, 6)
    assert (table["Nan"].where, score(table.state)) == (Where.STRAYED, (0, 0))
    assert table.state.outcome == Outcome(None, "objective")
    assert not gained(table, 0) + gained(table, 1)


@pytest.mark.parametrize(("saved", "winner"), [(1, None), (2, 0)])
def test_the_game_ends_with_the_last_mule_and_more_mules_win(saved, winner):
    table = on_the_road(*drover("Hans", 24, 46, saved), *drover("Durg", 2, 21, side=1))
    assert table.move("Hans", 24, 48, leave=True).state.outcome is None
    table.move("Durg", 0, 21, leave=True).roll(*WAGES * saved).answer("keep", *BARE_LOAD)
    assert table.state.outcome == Outcome(winner, "objective")


def test_at_nightfall_mules_being_led_count_as_led_off():
    loose = mule("Nan", 24, 5)
    table = on_the_road(*drover("Hans", 24, 30, 2), *drover("Durg", 2, 21, side=1), loose, rounds=1)
    table.roll(EAST, 1).end_turn().end_turn().roll(*WAGES * 2).answer("keep", *BARE_LOAD)
    assert (score(table.state), table.state.outcome) == ((2, 1), Outcome(0, "round-limit", unfinished=True))


def test_a_side_that_has_left_the_table_still_wins_with_more_mules():
    models = *drover("Hans", 24, 46, 2), *drover("Durg", 2, 21, side=1)
    table = Stage(*models, scenario="mule-train", phase="movement", in_earnest=True)
    table.move("Hans", 24, 48, leave=True).roll(*WAGES * 2).answer("keep", *BARE_LOAD)
    assert (score(table.state), table.state.outcome) == ((2, 1), Outcome(0, "nobody-left"))


def test_a_rout_loses_whatever_the_count_and_leaves_the_winners_only_what_they_lead():
    models = *drover("Hans", 24, 46, 2), *drover("Otto", 24, 30), man("Fallen"), man("Felled")
    attackers = *drover("Durg", 2, 21, side=1, role="hero"), mule("Nan", 24, 5, side=1)
    table = on_the_road(*models, *attackers).move("Hans", 24, 48, leave=True).roll(EAST, 1)
    table.roll(*FAIL, *WAGES * 2).answer("keep", *BARE_LOAD)
    assert (score(table.state), table.state.outcome) == ((2, 1), Outcome(1, "rout"))
    assert (gained(table, 0), gained(table, 1)["mule"], earned(table, "Durg")) == ({"gold crown": 14}, 1, 2)


def test_when_the_attackers_rout_the_defenders_are_paid_for_what_they_lead():
    models = *drover("Hans", 24, 30), *drover("Durg", 2, 21, side=1), foe("Fallen")
    table = on_the_road(*models, side=1, phase="recovery").answer("withdraw", *WAGES)
    assert (gained(table, 0), gained(table, 1)) == ({"gold crown": 7}, {})


def test_one_who_may_never_lead_does_not_take_the_rout_test():
    zealot = man("Zealot", 24, 30, skills="fanatical", ld=10)
    table = on_the_road(zealot, man("Fallen"), phase="recovery").roll(*PASS)
    assert table.rollers("nerve.rout") == ["Kurt"]


@pytest.mark.parametrize(
    ("role", "points"), [("leader", 3), ("hero", 2), ("henchman", 1), ("hired-sword", 1)]
)
def test_experience_is_for_surviving_winning_and_a_hero_leading_any_mules_off(role, points):
    table = on_the_road(*drover("Hans", 24, 46, 2, role=role), man("Fallen", role="hero"))
    table.move("Hans", 24, 48, leave=True).roll(*WAGES * 2)
    assert [earned(table, name) for name in ("Hans", "Mok", "Fallen", "Hans 0")] == [points, 1, 0, 0]


def test_a_mule_led_off_the_wrong_way_earns_nothing():
    table = on_the_road(*drover("Hans", 2, 21, role="hero")).move("Hans", 0, 21, leave=True)
    assert (earned(table, "Hans"), gained(table, 0)) == (1, {})


def test_a_hero_earns_for_each_enemy_that_he_put_out():
    models = *drover("Hans", 24, 46), man("Ulf", 24, 30, "bow", role="hero"), foe("Grub", 24, 25)
    crowd = [foe(f"Orc {n}", 42 + n, 11.5) for n in (0, 2, 4)]
    table = on_the_road(*models, *crowd, phase="shooting").shoot("Ulf", "Grub", 6, 5, 6)
    table.move("Hans", 24, 48, leave=True).roll(*WAGES)
    assert earned(table, "Ulf") == 2


def test_the_defenders_earn_2d6_for_each_mule():
    table = on_the_road(*drover("Hans", 24, 46, 2)).move("Hans", 24, 48, leave=True).roll(6, 6, 1, 2)
    assert (gained(table, 0), gained(table, 1)) == ({"gold crown": 15}, {})


@pytest.mark.parametrize(("choice", "gain"), [("keep", {"mule": 1}), ("sell", {"gold crown": 15})])
def test_the_attackers_keep_a_mule_or_sell_it_at_half_price(choice, gain):
    table = robbed(1)
    assert table.pending.side == 1
    table.answer(choice, *BARE_LOAD)
    assert gained(table, 1) == Counter(gain) + Counter({"gold crown": 15, "dagger": 1})


def test_the_whole_find():
    table = robbed(1).answer("keep", 2, 3, 6, 4).roll(4, 3, 5, 4, 5, 2, 3, 1, 2, 3, 4, 2, 2, 1)
    assert table.needed("train.loot").count("") == 8
    assert gained(table, 1) == {
        **{"mule": 1, "gold crown": 55, "dagger": 4, "light armour": 3, "heavy armour": 1, "map": 1},
        **{"halberd": 2, "sword": 1, "shield": 3, "bow": 2, "helmet": 1},
    }


def test_an_item_is_missed_by_one_pip():
    table = robbed(1).answer("keep", 1, 1, 1, 1).roll(3, 4, 3, 4, 2, 1, 3, 1)
    assert set(gained(table, 1)) == {"mule", "gold crown", "dagger"}


def test_each_mule_after_the_first_adds_one_to_find_an_item_and_nothing_to_the_amounts():
    table = robbed(3).answer("keep").answer("keep").answer("keep", 1, 1, 1, 1)
    table.roll(2, 1, 2, 1, 2, 1, 1, 1, 1, 1, 1, 1)
    found = dict.fromkeys(["dagger", "light armour", "sword", "shield", "helmet"], 1)
    assert gained(table, 1) == {"mule": 3, "gold crown": 15, **found}


def test_the_players_are_told_the_score_and_the_way_out():
    table = on_the_road(*drover("Hans", 24, 46, 2), *drover("Otto", 24, 30), *drover("Durg", 2, 21, side=1))
    state = table.move("Hans", 24, 48, leave=True).state
    escort = escort_of(state)
    assert escort.progress(state) == "2 safe, 0 stolen, 2 on the table"
    assert "the city edge" in escort.hint(state, table["Otto"])
    assert "any edge" in escort.hint(state, table["Durg 0"])
    assert escort.hint(state, table["Kurt"]) == ""
