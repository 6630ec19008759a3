"""How a battle's rulings are acted out, and what its cards say."""

import math

import pytest

from game.engine.game import Place
from game.engine.journal import Chosen
from game.rules.battle.ruleset import BATTLE
from game.table.blocks import gap
from game.ui.battle import cues, figures
from game.ui.battle.changes import Falling, Step
from game.ui.battle.gunfire import Shot, Smoke
from game.ui.battle.motion import Marching
from game.ui.battle.stagecraft import STAGECRAFT
from game.ui.exhibit.programme import told_between
from game.ui.table.animations import Showing
from game.ui.table.scoreboard import Scoreboard
from tests.rules.battle.bench import Bench

MEN = {"name": "Men", "model": "soldier", "count": 15, "at": [20, 20]}
ORCS = {"name": "Orcs", "model": "orc", "side": 1, "count": 15, "at": [27, 20]}
LORD = {"name": "Lord", "model": "lord", "mount": "griffon", "at": [10, 10], "gear": ["heavy-armour"]}
HERO = {"name": "Hero", "model": "hero"}
ORCS_IN_MELEE = {"name": "Orcs", "model": "orc", "side": 1, "count": 14, "fights": "Men", "champion": "Boss"}


def cues_of(bench):
    actions = bench.game.actions
    end = Place(len(actions) - 1, len(actions[-1].entries))
    return [
        STAGECRAFT.cue_for(told.entry, told.before, actions[told.place.action].entries[: told.place.entry])
        for told in told_between(bench.game, BATTLE, Place(0), end)
        if not isinstance(told.entry, Chosen)
    ]


def acts(bench, kind):
    return [each for cue in cues_of(bench) for each in cue.animations if isinstance(each, kind)]


def marks(bench):
    return [mark for showing in acts(bench, Showing) for mark in showing.marks(0.9)]


def words(bench):
    return [
        f"{mark.words} {getattr(mark, 'note', '')}".strip() for mark in marks(bench) if hasattr(mark, "words")
    ]


def drawn(bench, name):
    return figures.piece_for(bench.state, bench.piece(name).id)


def test_a_regiment_is_drawn_model_by_model_with_its_character_in_the_front_rank():
    bench = Bench(MEN, HERO | {"joins": "Men"}, ORCS)
    places = [at for name in ("Men", "Hero") for _, at in drawn(bench, name).figures]
    assert len(set(places)) == 16
    assert drawn(bench, "Hero").base.at[0] == pytest.approx(max(x for x, _ in places))


def test_a_character_walks_out_of_the_rank_and_it_closes_behind_him():
    bench = Bench(MEN, HERO | {"joins": "Men"}, ORCS | {"at": [50, 20]}, phase="movement")
    stood = drawn(bench, "Hero").base.at
    [walk] = acts(bench.order("go", "Hero", to=[24, 20]), Marching)
    assert [*walk.pose(0).base.at, *walk.pose(1).base.at] == pytest.approx([*stood, 24, 20])
    [closing] = acts(bench, Step)
    assert min(math.dist(at, stood) for _, at in closing.pose(1).figures) < 0.01


def test_a_wheel_keeps_its_inner_corner_still():
    bench = Bench(MEN, ORCS | {"at": [50, 20]}, phase="movement")
    corners = bench.unit("Men").block.corners
    [wheel] = acts(bench.order("advance", "Men", wheel=30), Marching)
    halfway = figures.base_of(wheel.pose(0.5)).block
    assert halfway.facing == pytest.approx(15)
    assert halfway.corners[1] == pytest.approx(corners[1], abs=0.01)


def test_a_charge_is_seen_to_end_flush():
    bench = (
        Bench(MEN | {"facing": 10}, ORCS, phase="charges")
        .order("charge", "Men", target="Orcs")
        .until("melee")
    )
    end = figures.base_of(acts(bench, Marching)[-1].pose(1)).block
    assert gap(end, bench.unit("Orcs").block) == pytest.approx(0, abs=0.02)
    assert math.sin(math.radians(end.facing)) == pytest.approx(0, abs=0.001)


def test_a_flier_is_aloft_and_heads_the_way_that_it_goes():
    bench = Bench(LORD, ORCS | {"at": [50, 30]}, phase="movement")
    [flight] = acts(bench.order("go", "Lord", to=[drawn(bench, "Lord").base.at[0], 25], facing=180), Marching)
    halfway, landed = flight.pose(0.5), flight.pose(1)
    assert (halfway.base.facing, landed.base.facing) == pytest.approx((90, 180))
    assert (halfway.lift, landed.lift) == pytest.approx((3, 0))


def test_handguns_smoke_and_the_slain_fall_from_the_rear_rank():
    bench = Bench(MEN | {"gear": ["handgun"]}, ORCS, phase="shooting")
    rearmost = max(x for _, (x, _) in drawn(bench, "Orcs").figures)
    bench.order("shoot", "Men", 6, 6, 1, 1, 1, 6, 6, target="Orcs")
    [smoke], [falling] = acts(bench, Smoke), acts(bench, Falling)
    assert len(smoke.muzzles) == 5
    assert [each.base.at[0] for each in falling.slain] == pytest.approx([rearmost] * 2)


def test_hits_are_shown_going_to_rider_and_beast_whose_wounds_are_apart():
    bench = Bench(ORCS | {"gear": ["bow"], "at": [18, 10]}, LORD, phase="shooting", side=1)
    bench.order("shoot", "Orcs", 6, 6, 6, 1, 1, 1, 2, 6, 6, 1, 1, target="Lord")
    assert {"2 hits on Griffon", "1 hit on Lord"} <= set(words(bench))
    assert [(each.word, each.left, each.whole) for each in drawn(bench, "Lord").gauges] == [
        ("Rider", 3, 3),
        ("Griffon", 3, 4),
    ]


def test_shelter_is_drawn_with_the_sizes_that_decide_it():
    rider = HERO | {"mount": "warhorse", "at": [20, 15]}
    bench = Bench(MEN, rider, ORCS | {"gear": ["bow"]}, phase="shooting", side=1)
    bench.order("shoot", "Orcs", 1, 1, 1, 1, 1, target="Hero")
    assert {"Shelter 5 in", "Medium base", "Small troops"} <= set(words(bench))


def test_a_ball_is_seen_to_land_and_bounce():
    cannon = {"name": "Gun", "model": "cannon", "at": [10, 10]}
    bench = Bench(cannon, ORCS, phase="shooting").order("bombard", "Gun", 2, 3, at=[20, 10])
    [shot] = acts(bench, Shot)
    assert shot.touches[1:] == ((24, 10), (30, 10))
    assert {"4 in on", "6 in bounce"} <= set(words(bench))


def test_duellists_step_opposite_each_other_and_are_seen_from_close_by():
    bench = Bench(MEN | {"champion": "Sergeant"}, HERO | {"joins": "Men"}, ORCS_IN_MELEE, phase="melee")
    was = {name: drawn(bench, name) for name in ("Sergeant", "Hero", "Boss")}
    aside = max(("Sergeant", "Hero"), key=lambda name: abs(was[name].base.at[1] - was["Boss"].base.at[1]))
    bench.answer(aside).answer("Boss")
    ends = {piece.id: piece for piece in was.values()} | {
        each.now.id: each.pose(1) for each in acts(bench, Step)
    }
    assert math.dist(was[aside].base.at, was["Boss"].base.at) > 1.2
    assert math.dist(ends[was[aside].id].base.at, ends[was["Boss"].id].base.at) == pytest.approx(1, abs=0.03)
    assert cues_of(bench)[-1].inches_high == cues.CLOSE_VIEW


def test_a_refuser_changes_places_with_one_man_of_the_rear_rank():
    bench = Bench(MEN, HERO | {"joins": "Men"}, ORCS_IN_MELEE | {"count": 15}, phase="melee")
    steps = {each.now.name: each for each in acts(bench.answer("Hero").answer("refuse"), Step)}
    assert steps["Boss"].pose(1).base.at[0] - steps["Boss"].pose(0).base.at[0] == pytest.approx(2)
    start, end = (steps["Orcs"].pose(share).ranks for share in (0, 1))
    assert sum(one != other for one, other in zip(start, end, strict=True)) == 1


def test_a_combat_result_is_added_up_on_the_table():
    bench = Bench(MEN, ORCS_IN_MELEE | {"champion": False, "count": 15}, phase="melee").roll(*[1] * 10)
    [board] = (mark for mark in marks(bench) if isinstance(mark, Scoreboard))
    assert [score.total for score in board.scores] == [2, 2]


def test_a_rider_and_his_monster_share_a_card():
    bench = Bench(LORD | {"mount": "dragon", "office": "general"}, ORCS)
    card = STAGECRAFT.facts(bench.state, bench.piece("Dragon").id)
    name, _, _, save, profiles, lines, *_ = card
    assert (name, save, [row[0] for row in profiles]) == ("Lord", "Save 5+", ["Lord", "Dragon"])
    assert "dragon saves on 3+" in dict(lines)["Rules"]
    assert dict(lines)["Unit"].startswith("General")
    assert dict(lines)["Nerve"] == "Ld 9, his own"


def test_a_regiment_stands_on_a_tray_as_large_as_its_block():
    state = Bench(ORCS).state
    [piece], [unit] = figures.pieces(state).values(), state.units.values()
    assert piece.tray.base == (unit.block.width, unit.block.depth) and piece.tray.side == unit.side
    assert all(figure.look.on_tray for figure in piece.ranks)
