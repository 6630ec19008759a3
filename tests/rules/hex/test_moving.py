from itertools import permutations
from random import Random

import pytest
from msgspec.structs import replace

from game.engine.requests import Refusal
from game.rules.hex.orders import Declarations, Plot, Plots
from game.rules.hex.together import play_out
from tests.rules.hex.field import MISS, PASS, ROW, Field, blows, foe, loose, man, melee, rider


def test_a_phase_is_control_then_movement_then_declarations_then_blows():
    field = Field(rider("Al", 5), foe("Hob", 9), stage="control")
    assert (field.state.stage, field.wants[0]) == ("control", "horse.control")
    assert field.roll(PASS).state.stage == "movement"
    assert field.plot(Al="2F").state.stage == "declaring"
    assert (field.declare(Al="normal Hob").state.stage, field.wants[0]) == ("blows", "hex.attack")
    assert (field.roll(MISS).state.phase, field.state.stage) == (2, "control")


@pytest.mark.parametrize("stage", ["movement", "declaring"])
def test_nothing_that_the_second_side_can_see_betrays_the_first_sides_order(stage):
    field = Field(man("Wat", 5), foe("Hob", 7), stage=stage)
    before = field.state, field.story
    field.answer(Plots((Plot(0, "F"),)) if stage == "movement" else Declarations())
    assert (field.pending.side, field.state, field.story) == (1, *before)


def test_a_move_is_made_in_two_half_steps():
    field = Field(man("Wat", 5, speed=3)).plot(Wat="4F")
    halves = [
        entry.evidence[0].poses for entry in field.game.entries() if "half" in getattr(entry, "text", "")
    ]
    assert [[field.state.board.tile_of(pose.at)[0] for pose in half] for half in halves] == [
        [5, 6, 7],
        [7, 8, 9],
    ]


@pytest.mark.parametrize("ids", [(0, 0), (1,), (2,), (9,), (-1,)])
def test_a_side_orders_only_its_own_men_and_each_once(ids):
    with pytest.raises(Refusal, match="one order"):
        Field(rider("Al", 5), foe("Hob", 9)).answer(Plots(tuple(map(Plot, ids))))


def test_an_order_of_the_wrong_kind_is_refused():
    with pytest.raises(Refusal, match="plotted first"):
        Field(man("Wat", 5)).answer(Declarations())
    with pytest.raises(Refusal, match="moves have been made"):
        melee(man("Wat", 5), foe("Hob", 7)).answer(Plots())


@pytest.mark.parametrize(
    ("path", "at", "facing"),
    [("3F", (8, ROW), 0), ("r, 2f", (6, ROW + 2), 1), ("3L", (5, ROW), 3), ("2B", (3, ROW), 0)],
)
def test_each_hex_and_each_hexside_costs_one(path, at, facing):
    field = Field(man("Wat", 5))
    assert field.refusal("plot", Wat=path + "2F") == "hex.move"
    assert (field.plot(Wat=path).at("Wat"), field["Wat"].pose.facing) == (at, facing)


@pytest.mark.parametrize("path", ["north", "F3", "1000F", "-1F"])
def test_a_path_that_means_nothing_is_refused(path):
    assert Field(man("Wat", 5)).refusal("plot", Wat=path) == "hex.move"


@pytest.mark.parametrize(
    ("mover", "speed"),
    [(man("Al", 5), 3), (rider("Al", 5), 5), (rider("Al", 5, horse={"trained": False}), 4)],
)
def test_top_speed_is_six_times_combat_speed_after_a_phase_at_it(mover, speed):
    field = Field(mover).plot(Al=f"{speed - 1}F")
    assert field.refusal("plot", Al=f"{speed + 1}F") == "hex.move"
    assert field.plot(Al=f"{speed}F").refusal("plot", Al=f"{6 * speed + 1}F") == "hex.move"
    assert field.plot(Al=f"{6 * speed}F").at("Al") == (4 + 8 * speed, ROW)
    assert field.plot().refusal("plot", Al=f"{speed + 1}F") == "hex.move"


def test_nobody_backs_above_his_combat_speed():
    assert Field(man("Wat", 5, speed=3)).refusal("plot", Wat="3F B") == "hex.move"


@pytest.mark.parametrize(
    ("speed", "lost"), [(3, 0), (5, 0), (6, 1), (9, 1), (11, 1), (12, 2), (17, 2), (18, 3)]
)
def test_speed_takes_actions_of_both_kinds(speed, lost):
    field = Field(man("Wat", 5, speed=3, weapon_actions=4, shield_actions=2)).plot(Wat=f"{speed}F")
    assert field.actions("Wat") == (4 - lost, max(0, 2 - lost), 0)


@pytest.mark.parametrize(("speed", "actions"), [(9, (3, 1, 2)), (10, (2, 0, 2)), (30, (0, 0, 2))])
def test_a_rider_loses_actions_by_his_horses_speed_and_it_loses_none(speed, actions):
    assert Field(rider("Al", 5, speed=5, shield_actions=2)).plot(Al=f"{speed}F").actions("Al") == actions


def test_a_horse_fills_two_hexes_and_turns_about_its_body():
    field = Field(rider("Al", 5)).plot(Al="R")
    assert list(map(field.state.board.tile_of, field["Al's horse"].hexes)) == [(5, ROW), (5, ROW + 1)]


def test_nobody_plots_off_the_map_not_even_a_horses_head():
    assert Field(man("Wat", 58)).refusal("plot", Wat="2F") == "hex.mishap"
    assert Field(rider("Al", 5, 0)).refusal("plot", Al="L R") == "hex.mishap"


@pytest.mark.parametrize(
    ("pieces", "paths", "ends", "stopped"),
    [
        pytest.param([man("A", 5), foe("B", 8)], ("3F", "3F"), (6, 7), "AB", id="head-on, with no swap"),
        pytest.param([man("A", 5), foe("B", 9)], ("3F", "3F"), (6, 8), "AB", id="one hex at one moment"),
        pytest.param([man("A", 5), foe("B", 7)], ("3F", "F"), (6, 7), "AB", id="the faster gets there first"),
        pytest.param([man("A", 5), man("B", 6)], ("3F", "3F"), (8, 9), "", id="following"),
        pytest.param([man("A", 5), man("B", 6)], ("3F", "2F"), (5, 8), "A", id="treading on his heels"),
        pytest.param([man("A", 5), foe("B", 8, ROW + 1)], ("3F", "3F"), (8, 5), "", id="passing"),
        pytest.param([rider("A", 5), rider("B", 7)], ("5F", "5F"), (10, 12), "", id="nose to tail"),
        pytest.param([rider("A", 5), rider("B", 12, side=1)], ("5F", "5F"), (7, 10), "AB", id="head to head"),
        pytest.param([rider("A", 5), man("B", 5, ROW + 1)], ("R 3F", ""), (5, 5), "A", id="a blocked pivot"),
        pytest.param(
            [rider("A", 5), man("B", 5, ROW + 1)], ("R", "F"), (5, 6), "", id="a pivot into a hex left"
        ),
        pytest.param(
            [man("A", 5), man("B", 6), foe("C", 7)], ("3F", "3F", ""), (5, 6, 7), "AB", id="a file is held up"
        ),
    ],
)
def test_moves_are_made_together_in_whatever_order_they_are_listed(pieces, paths, ends, stopped):
    names = [piece["name"] for piece in pieces]
    for order in permutations(pieces):
        field = Field(*order).plot(**dict(zip(names, paths, strict=True)))
        assert tuple(field.at(name)[0] for name in names) == ends
        assert "".join(name for name in names if field.state.carrier(field[name]).halted) == stopped


def test_no_crowd_overlaps_or_moves_otherwise_with_its_ids_and_sides_reversed():
    random = Random(3)

    def outcome(fighters, paths):
        field = Field(*fighters)
        end = play_out(
            field.state, {field.state.carrier(field[name]).id: path for name, path in paths.items()}
        ).end
        filled = [at for piece in end.pieces for at in piece.hexes]
        assert len(filled) == len(set(filled))
        name = [piece.name for piece in end.pieces]
        return {(each.name, each.pose, each.run, each.halted) for each in end.pieces}, {
            (name[each.striker], name[each.target], replace(each, striker=0, target=0))
            for each in end.openings
        }

    for _ in range(25):
        fighters = [
            random.choice((man, rider))(
                f"{x}-{y}", x, y, "spear", side=random.randrange(2), facing=60 * random.randrange(6)
            )
            for x in (20, 23, 26)
            for y in (7, 10, 13)
        ]
        paths = {each["name"]: "".join(random.choices("FFFLR", k=random.randrange(7))) for each in fighters}
        mirrored = [each | {"side": 1 - each["side"]} for each in reversed(fighters)]
        assert outcome(fighters, paths) == outcome(mirrored, paths)


def passing(*more):
    return Field(man("Wat", 5, speed=3, weapon_actions=4), foe("Hob", 10, ROW + 1, speed=3), *more).plot(
        Wat="5F", Hob="5F"
    )


def test_two_who_pass_may_each_strike_once_and_parry():
    field = passing()
    assert field.refusal("declare", Wat=blows("short Hob", "short Hob")) == "hex.phase"
    assert field.declare(Wat="long Hob", Hob="short Wat").chance == 35
    assert field.roll(MISS).chance == 35


def test_a_blow_in_passing_leaves_him_his_others():
    field = passing(foe("Rolf", 12)).declare(Wat=blows("short Hob", "short Rolf", "short Rolf"))
    assert field.roll(MISS, MISS, MISS).state.phase == 2


def test_one_who_stands_may_strike_one_who_runs_by_and_a_horse_has_its_own_blow():
    field = Field(rider("Al", 5, speed=5), foe("Hob", 9, ROW + 1)).plot(Al="9F")
    field.declare(Al=blows("normal Hob", "ram Hob"), Hob="normal Al")
    assert field.roll(MISS, MISS, MISS).state.phase == 2


def test_nobody_is_asked_to_declare_if_nobody_came_in_reach():
    assert Field(man("Wat", 5), foe("Hob", 8, ROW + 3)).plot(Wat="3F", Hob="3F").state.phase == 2


def test_dismounting_takes_the_phase():
    field = Field(rider("Al", 5), foe("Hob", 7, weapons="spear"))
    assert field.refusal("plot", Al={"dismount": True, "path": "F"}) == "hex.skill-roll"
    field.plot(Al={"dismount": True})
    assert (field["Al"].horse, field["Al's horse"].rider, field.at("Al")) == (None, None, (4, ROW - 1))
    for deed in ("short Hob", {"dodge": True}, {"parries": 1}):
        assert field.refusal("declare", Al=deed) == "hex.skill-roll"


def test_a_hex_that_two_would_dismount_into_goes_to_neither():
    pair = rider("Al", 5), rider("Bert", 4, ROW - 2, side=1, facing=180)
    for order in permutations(pair):
        field = Field(*order).plot(Al={"dismount": True}, Bert={"dismount": True})
        assert (field.at("Al"), field.at("Bert")) == ((4, ROW + 1), (4, ROW - 3))


def test_mounting_takes_the_phase_and_the_bridle():
    field = Field(man("Wat", 4, shield_actions=1), horses=[loose(5)]).plot(Wat={"mount": "Loose"})
    assert (field.at("Wat"), field["Wat"].bridle, field.wants[0]) == ((5, ROW), "shield", "horse.control")


@pytest.mark.parametrize("horse", [loose(6), loose(5, side=1) | {"facing": 0}, loose(5, frightened=True)])
def test_he_mounts_only_a_calm_horse_of_his_side_next_to_him(horse):
    assert Field(man("Wat", 4), horses=[horse]).refusal("plot", Wat={"mount": "Loose"}) == "hex.skill-roll"


def test_a_horse_takes_one_rider_and_a_footman_cannot_dismount():
    field = Field(man("Wat", 4), man("Rolf", 7), rider("Al", 2), horses=[loose(5)])
    assert field.refusal("plot", Wat={"mount": "Loose"}, Rolf={"mount": "Loose"}) == "hex.skill-roll"
    assert field.refusal("plot", Wat={"mount": "Al's horse"}) == "hex.skill-roll"
    assert field.refusal("plot", Wat={"dismount": True}) == "hex.skill-roll"
