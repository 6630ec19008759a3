"""The parts of Finders Keepers, on its own table. The first side's corner is the south-west."""

import math

import pytest

from game.engine.game import Outcome
from game.rules.skirmish.model import Where
from game.scenarios.scenario import load_scenario
from game.scenarios.skirmish.parts.searching import is_found
from game.table.geometry import bounds, centroid, contains, distance_to_polygon
from game.table.terrain import Kind
from tests.staging import FAIL, PASS, Stage, foe, horse, man, rider

FINDERS = "finders-keepers"
STASH = (24, 8)
CORNERS = {"west-corner": (0, 48), "east-corner": (48, 48)}
SPELL = 1


def before_the_search(*models, **keys):
    return Stage(*models, scenario=FINDERS, counters=[STASH], **keys)


def after_the_search(*models, **keys):
    return Stage(*models, scenario=FINDERS, notes={"searched": 1}, **keys)


def lying(table):
    return [counter.at for counter in table.state.counters if counter.at]


def carried(table, name):
    return len(table.state.carried_by(table[name]))


def gained(table, what):
    totals = {}
    for award in table.state.awards:
        if award.what == what:
            totals[award.to] = totals.get(award.to, 0) + award.amount
    return totals


def test_the_table_is_open_country_between_a_city_edge_and_a_ruin_on_a_hill():
    setting = load_scenario(FINDERS).setup().setting
    field = setting.battlefield
    ruin, *city = sorted((p.outline for p in field.terrain if p.kind is Kind.BUILDING), key=lambda o: o[0][1])
    assert (field.size, setting.dense) == ((48, 48), False)
    assert centroid(ruin) == pytest.approx(STASH)
    assert any(piece.kind is Kind.HILL and contains(piece.outline, STASH) for piece in field.terrain)
    assert min(bounds(outline)[1] for outline in city) >= 48 - 12


@pytest.mark.parametrize("die", [1, 2, 3])
def test_the_ruin_holds_d3_counters(die):
    table = Stage(scenario=FINDERS).roll(SPELL, die)
    ruin = table.state.setting.battlefield.zone("stash").outline
    assert [contains(ruin, at) for at in lying(table)] == [True] * die


@pytest.mark.parametrize(("dice", "winner"), [((5, 2), 0), ((4, 4, 1, 2), 1)])
@pytest.mark.parametrize("corner", CORNERS)
def test_the_winner_of_a_roll_off_picks_a_corner_and_sets_up_first(dice, winner, corner):
    table = Stage(scenario=FINDERS).roll(SPELL, 1, *dice)
    assert table.pending.side == winner
    assert table.answer(corner).pending.side == winner
    state = table.do("end-phase").do("end-phase").state
    assert (state.homes[winner], set(state.homes)) == (corner, set(CORNERS))
    assert not any(model.where is Where.WAITING for model in state.models)
    for model in state.on_table():
        home = CORNERS[state.homes[model.side]]
        assert max(math.dist(end, home) for end in model.base.ends) + model.base.radius <= 8.05


@pytest.mark.parametrize(("dice", "first"), [((6, 1), 0), ((1, 6), 1)])
def test_a_second_roll_off_gives_the_first_turn(dice, first):
    table = Stage(scenario=FINDERS).roll(SPELL, 1, 6, 1).answer("west-corner").do("end-phase").do("end-phase")
    table.roll(*dice)
    assert table.game.state.active == first


def test_nothing_is_taken_before_a_whole_turn_of_searching():
    table = before_the_search(man("Hans", 24, 11.8)).move("Hans", *STASH).end_turn().end_turn()
    assert (is_found(table.state), carried(table, "Hans")) == (False, 0)
    assert carried(table.end_turn(), "Hans") == 1


@pytest.mark.parametrize(
    "deed",
    [
        lambda table: table.move("Hans", 24, 9.5),
        lambda table: table.shoot("Hans", "Grub", 1),
        lambda table: table.cast("Hans", None, 1, 1),
    ],
    ids=["move", "shot", "spell"],
)
def test_a_turn_with_a_move_a_shot_or_a_spell_is_no_search(deed):
    table = before_the_search(man("Hans", 24, 9, gear="bow", spells="luck-of-shemtek"), foe("Grub", 24, 13))
    assert not is_found(deed(table).end_turn().state)


def test_the_turn_in_which_he_stands_up_is_no_search():
    table = before_the_search(man("Hans", 24, 9, state="knocked-down"), phase="recovery")
    assert not is_found(table.end_turn().state)


def test_he_may_hold_a_lead_while_he_searches():
    assert is_found(
        before_the_search(man("Hans", 24, 9), horse("Nag", 24, 10.5, facing=90, led_by="Hans"))
        .end_turn()
        .state
    )


@pytest.mark.parametrize(
    "models",
    [
        [man("Hans", 24, 12)],
        [rider("Hans", 24, 9)],
        [horse("Nag", 24, 9)],
        [man("Hans", 24, 9, state="knocked-down")],
        [man("Hans", 24, 9), foe("Grub", 25, 9)],
        [man("Hans", 21.5, 10.75)],
    ],
    ids=["outside", "mounted", "an animal", "down", "engaged", "on the wall"],
)
def test_who_is_not_there(models):
    table = before_the_search(*models, options={"ride-indoors": True}).until("movement")
    assert table.state.note("claim") is None


def test_only_the_first_warband_may_search():
    table = before_the_search(man("Hans", 22, 7), foe("Grub", 24, 12), side=1).move("Grub", 25, 9).end_turn()
    table.move("Hans", 22, 8).end_turn().end_turn()
    assert not is_found(table.state)


def test_the_right_lapses_with_its_last_warrior_and_passes_to_the_enemy():
    table = before_the_search(man("Hans", 22, 7), foe("Grub", 26, 7), foe("Zag", 24, 9.8, gear="bow"), side=1)
    assert is_found(table.shoot("Zag", "Hans", 4, 4, 3).end_turn().state)


def test_either_side_may_take_what_is_found():
    table = before_the_search(man("Hans", 22, 7), foe("Grub", 24, 12)).end_turn().move("Grub", *STASH)
    assert carried(table, "Grub") == 1


def test_he_picks_up_any_number_in_passing_and_hands_none_over():
    table = after_the_search(
        man("Hans", 22, 8), man("Otto", 26.7, 8), counters=[(23, 8), (23.5, 8.5), (24, 8), (24, 9.5)]
    )
    table.move("Hans", 25.7, 8).end_turn()
    assert (carried(table, "Hans"), carried(table, "Otto"), lying(table)) == (3, 0, [(24, 9.5)])


def test_a_rider_picks_up_only_outdoors():
    table = after_the_search(rider("Hans", 24, 15, facing=270), counters=[(24, 13), (24, 10.4)])
    assert lying(table.move("Hans", 24, 11.5)) == [(24, 10.4)]


def test_an_animal_a_crawler_and_a_wizard_overhead_pick_up_nothing():
    models = horse("Nag", 20, 14, bolting=0), man("Hans", 23, 16, state="knocked-down")
    wizard = man("Wiz", 20, 18, spells="flight-of-zimmeran")
    table = after_the_search(*models, wizard, counters=[(24, 14), (24, 16), (22, 18)], phase="movement")
    table.roll(2, 2, 2).move("Hans", 24, 16).do("cast", "Wiz", (6, 6), to=[24, 18])
    assert len(lying(table)) == 3


@pytest.mark.parametrize(("injury", "dropped"), [(3, []), (5, [(24, 15)] * 2)])
def test_a_carrier_drops_his_counters_only_when_he_is_put_out(injury, dropped):
    table = after_the_search(man("Hans", 24, 20, gear="bow"), foe("Grub", 24, 15, carrying=2))
    assert lying(table.shoot("Hans", "Grub", 4, 4, injury)) == dropped


def test_counters_dropped_on_a_wall_land_where_a_man_can_stand():
    table = after_the_search(man("Hans", 22, 14, gear="bow"), foe("Grub", 21.5, 10.75, carrying=1))
    [at] = lying(table.shoot("Hans", "Grub", 6, 4, 5))
    solids = [piece.outline for piece in table.state.setting.battlefield.terrain if piece.solid]
    assert min(distance_to_polygon(at, outline) for outline in solids) > 0.49
    assert math.dist(at, (21.5, 10.75)) < 1.1


@pytest.mark.parametrize(
    ("start", "edge", "safe"),
    [
        ((7.8, 46), (7.8, 48), True),
        ((2, 40.2), (0, 40.2), True),
        ((8.3, 46), (8.3, 48), False),
        ((45, 46), (45, 48), False),
    ],
)
def test_counters_leave_the_table_only_within_eight_inches_of_his_own_corner(start, edge, safe):
    table = after_the_search(man("Hans", *start, carrying=1)).move("Hans", *edge, leave=True)
    assert table.state.outcome == (Outcome(0, "objective") if safe else None)
    assert [math.dist(at, edge) < 0.8 for at in lying(table)] == ([] if safe else [True])


def test_one_who_flees_off_at_his_own_corner_drops_them():
    table = after_the_search(man("Hans", 4, 46, carrying=1, marks="fleeing"), phase="recovery").roll(
        *FAIL, 3, 3
    )
    assert (table.state.outcome, len(lying(table))) == (None, 1)


@pytest.mark.parametrize(
    ("taken", "stash", "wins"), [(1, 1, True), (1, 2, True), (1, 3, False), (2, 3, True)]
)
def test_half_the_stash_wins(taken, stash, wins):
    table = after_the_search(man("Hans", 3, 46, carrying=taken), counters=[STASH] * (stash - taken))
    assert (table.move("Hans", 3, 48, leave=True).state.outcome is not None) == wins


def test_the_players_are_told_how_the_race_stands():
    def progress(state):
        return [words for part in state.setting.objectives if (words := part.progress(state))]

    assert progress(before_the_search(man("Hans", 3, 46)).state) == ["not yet searched"]
    table = after_the_search(man("Hans", 3, 46, carrying=1), counters=[STASH] * 2)
    assert progress(table.state) == ["first to carry 2 home wins"]
    assert progress(table.move("Hans", 3, 48, leave=True).state) == ["The Blues have 1 of 2 home"]


def test_the_last_warrior_wins_by_leaving_with_the_stash_and_loses_by_leaving_without():
    def outcome(carrying):
        table = after_the_search(man("Hans", 3, 46, carrying=carrying), foe("Grub", 24, 20), in_earnest=True)
        return table.move("Hans", 3, 48, leave=True).state.outcome

    assert (outcome(1), outcome(0)) == (Outcome(0, "objective"), Outcome(1, "nobody-left"))


@pytest.fixture
def routed():
    """A hero and a henchman each put an enemy out, another hero kills a boar, and the enemy withdraw."""
    blues = (
        man("Captain", 20, 20, gear="bow", role="leader"),
        man("Hunter", 20, 26, gear="bow", role="hero"),
        man("Hans", 20, 23, gear="bow", group="Archers", carrying=1),
        man("Otto", group="Archers"),
        man("Fallen", role="hero"),
        man("Piet", group="Spearmen"),
    )
    oranges = foe("Grub", 24, 20), foe("Mok", 24, 23), foe("Boss", 24, 15, role="leader", carrying=2)
    table = after_the_search(*blues, *oranges, horse("Pig", 24, 26, side=1), in_earnest=True)
    for shooter, target in (("Captain", "Grub"), ("Hans", "Mok"), ("Hunter", "Pig")):
        table.shoot(shooter, target, 6, 4, 5)
    return table.answer("withdraw")


def test_a_rout_ends_the_game(routed):
    assert routed.state.outcome == Outcome(0, "rout")


def test_experience_is_for_surviving_leading_carrying_and_a_heros_victims(routed):
    assert gained(routed, "experience") == {"Captain": 3, "Hunter": 1, "Archers": 2, "Boss": 3}


def test_even_a_routed_warband_keeps_what_it_carries(routed):
    assert gained(routed, "shard") == {"The Blues": 1, "The Oranges": 2}


def test_counters_taken_off_earn_shards_and_those_on_the_ground_do_not():
    blues = man("Hans", 3, 46, carrying=1), man("Otto", 5, 44), man("Dead")
    table = after_the_search(*blues, foe("Grub", 24, 20), counters=[STASH] * 2, in_earnest=True)
    table.move("Hans", 3, 48, leave=True).roll(*PASS).end_turn().answer("withdraw")
    assert gained(table, "shard") == {"The Blues": 1}
    assert gained(table, "experience")["Hans"] == 2
