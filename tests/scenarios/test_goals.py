"""The parts hold, destroy and survive."""

import pytest

from game.ai import player_for
from game.engine.game import Outcome
from game.files.errors import BadInput
from game.scenarios.scenario import load_scenario
from game.scenarios.skirmish.parts.holding import holder
from tests.staging import Stage, foe, man, rider

CART = "powder cart"
HOLD = {"part": "hold", "zones": [CART], "points": 2}
WRECK = {"part": "destroy", "zone": CART, "wounds": 2}
DEPLOY = '[[parts]]\npart = "deploy"\nzones = ["east", "west"]\nfixed = true\n'


def at_the_cart(part, *models, **keys):
    return Stage(*models, map="powder-cart.tmx", parts=[part], phase="movement", **keys)


@pytest.fixture
def scenario(tmp_path):
    def load(*parts, head="", warbands=("mercenaries", "orcs")):
        tables = "".join(f"[[parts]]\n{part.replace('; ', chr(10))}\n" for part in parts)
        text = (
            f'name = "Mine"\nmap = "powder-cart.tmx"\nwarbands = {list(warbands)}\n{head}\n{DEPLOY}{tables}'
        )
        (tmp_path / "mine.toml").write_text(text)
        return load_scenario(str(tmp_path / "mine.toml"))

    return load


def test_ground_scores_as_the_enemys_turn_ends_and_enough_points_win():
    stage = at_the_cart(HOLD, man("Hans", 24.5, 16.5), foe("Durg", 3, 3))
    assert "scenario.hold" not in stage.end_turn().fired
    assert "scenario.hold" in stage.end_turn().fired and not stage.state.outcome
    assert stage.end_turn().end_turn().state.outcome == Outcome(0, "objective")


@pytest.mark.parametrize(
    ("other", "held_by"),
    [
        (foe("Durg", 20.3, 18), None),
        (foe("Durg", 20.3, 18, state="knocked-down"), 0),
        (foe("Durg", 20.3, 18, marks="fleeing"), 0),
        (foe("Durg", 19.2, 18), 0),
    ],
)
def test_only_steady_warriors_with_their_middles_inside_contest_ground(other, held_by):
    state = at_the_cart(HOLD, rider("Hans", 24, 16.2), other).state
    assert holder(state, state.setting.battlefield.zone(CART)) == held_by


def test_ground_that_is_only_the_attackers_to_take_scores_nothing_for_the_defenders():
    stage = at_the_cart(HOLD | {"by": "attackers"}, man("Hans", 24.5, 16.5), foe("Durg", 3, 3))
    assert "scenario.hold" not in stage.end_turn().end_turn().fired


@pytest.mark.parametrize(("x", "winner"), [(24.5, 0), (30, None)])
def test_at_nightfall_more_points_win_and_equal_points_draw(x, winner):
    stage = at_the_cart(HOLD, man("Hans", x, 16.5), foe("Durg", 3, 3), rounds=1)
    assert stage.end_turn().end_turn().state.outcome == Outcome(winner, "objective")


def test_each_attack_rolls_to_wound_the_thing_and_damage_lasts():
    stage = at_the_cart(WRECK, man("Hans", 33, 3), foe("Durg", 20.3, 18, a=2), side=1)
    stage.until("shooting").do("end-phase", dice=(4, 5))
    assert stage.needed("scenario.destroy") == ["5+", "5+"] and not stage.state.outcome
    stage.end_turn().until("shooting").do("end-phase", dice=(6,))
    assert stage.state.outcome == Outcome(1, "objective")


def test_neither_a_guard_nor_one_who_ran_strikes_the_thing():
    stage = at_the_cart(WRECK, man("Hans", 25, 18), foe("Durg", 13, 18), side=1)
    assert not stage.move("Durg", 20.2, 18, run=True).end_turn().end_turn().rolls()


def test_a_marked_man_who_leaves_the_table_loses_the_game():
    models = man("Hans", 2, 7), man("Otto", 5, 7), foe("Durg", 20, 7)
    stage = Stage(*models, parts=[{"part": "destroy", "model": "hans"}], phase="movement")
    assert stage.move("Hans", 0, 7, leave=True).state.outcome == Outcome(1, "objective")


def test_a_side_has_lasted_only_when_the_whole_round_is_over():
    stage = Stage(man("Hans", 2), foe("Durg", 22), parts=[{"part": "survive", "rounds": 1}], phase="movement")
    assert stage.end_turn().state.outcome is None
    assert stage.end_turn().state.outcome == Outcome(0, "objective")


def test_a_goals_number_is_an_option():
    setup = load_scenario("powder-cart").setup(options={"rounds": "9", "wounds": 2})
    _, destroy, survive = setup.parts
    assert (survive.rounds, destroy.wounds) == (9, 2)


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        (['part = "destroy"'], "either a `zone` or a `model`"),
        (['part = "destroy"; model = "Aldrik"'], "Did you mean 'aldric'"),
        (['part = "destroy"; zone = "powder cart"; toughness = 10'], "can harm"),
        (['part = "hold"; zones = ["east", "East"]'], "twice"),
        (['part = "hold"; zones = ["powder kart"]'], "Did you mean 'powder-cart'"),
        (['part = "survive"; by = "either"'], "only one side"),
        (['part = "survive"; rounds = 40'], "more than the scenario's"),
        (
            ['part = "hold"; zones = ["east"]', 'part = "hold"; zones = ["west"]; points = 5'],
            "another `option`",
        ),
    ],
)
def test_a_goal_that_cannot_work_is_refused(scenario, parts, message):
    with pytest.raises(BadInput, match=message):
        scenario(*parts).setup()


def test_a_goal_too_far_for_the_enemys_clock_is_a_spoiler(scenario):
    hurried = scenario('part = "hold"; zones = ["east"]; by = "attackers"', 'part = "survive"; rounds = 1')
    assert ["in 1 round" in each.text for each in hurried.setup().spoilers()] == [True]


@pytest.mark.parametrize(
    "part", ['part = "hold"; zones = ["powder cart"]', 'part = "destroy"; zone = "powder cart"']
)
def test_the_veteran_wins_by_a_goal_that_nobody_denies_it(scenario, part):
    game, veteran = scenario(part, head="rounds = 7").setup().game(1), player_for("veteran", 1, 1)
    while choose := game.advance():
        game.answer(veteran.answer(game.state, choose) if choose.side else choose.default)
    assert game.outcome == Outcome(1, "objective")


def test_a_side_with_no_zone_of_its_own_carries_counters_off_by_any_edge():
    models = man("Hans", 33, 3), foe("Durg", 18, 34), foe("Mok", 10, 30)
    keys = {"homes": ["east", ""], "counters": [[18, 34.6]], "side": 1, "phase": "movement"}
    stage = Stage(*models, map="powder-cart.tmx", parts=[{"part": "carry"}, {"part": "carry-off"}], **keys)
    stage.move("Mok", 10, 31)
    assert stage.move("Durg", 18, 36, leave=True).state.outcome == Outcome(1, "objective")
