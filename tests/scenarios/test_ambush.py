"""How Mule Train begins: who defends, the mules, and setting up."""

import pytest
from msgspec.structs import replace

from game.engine.dice import ScriptedDice
from game.engine.game import Game
from game.engine.requests import Refusal
from game.files.errors import BadInput
from game.rules.common.profile import Profile
from game.rules.skirmish import deploying
from game.rules.skirmish.kit import Role, Warrior, outfit
from game.rules.skirmish.orders import EndPhase, Place, PlaceAll
from game.rules.skirmish.ruleset import SKIRMISH
from game.scenarios.scenario import load_scenario
from game.scenarios.skirmish.parts.escorting import laden
from game.scenarios.skirmish.parts.sides import defender
from game.scenarios.skirmish.staging import named
from game.scenarios.skirmish.warbands import shipped_warbands
from game.table.bases import CONTACT, gap
from game.table.geometry import bounds, distance_to_polygon
from game.table.terrain import Kind

TRAIN = load_scenario("mule-train")
USUAL = TRAIN.setup()


def band(side, size, experience=0, handlers=0):
    """Plain men, named A0, A1... or B0, B1... The first has all the experience."""

    def warrior(n):
        kit, _ = outfit(
            Profile.parse("4 3 3 3 3 1 3 1 7"), ["axe"], ["animal-handling-mule"] * (n < handlers)
        )
        return Warrior(
            f"{'AB'[side]}{n}", "Man", Role.HENCHMAN, kit, "human", experience=experience * (n == 0)
        )

    return replace(USUAL.warbands[side], warriors=tuple(map(warrior, range(size))))


def begun(first, second=None, dice=(), **chosen):
    """At the defenders' first choice."""
    setup = replace(USUAL, warbands=(first, second or band(1, 20)), chosen=chosen)
    game = Game(SKIRMISH, setup.opening(), ScriptedDice(dice), ask_always=True)
    game.advance()
    return game


def order(game, *orders):
    for each in orders:
        game.answer(each)
        game.advance()
    return game.state


def place(game, name, *at):
    return order(game, Place(named(game.state, name).id, at))


def drover_of(state, name):
    drover = named(state, name).drover
    return None if drover is None else state.models[drover].name


def road():
    return next(piece.outline for piece in USUAL.battlefield.terrain if piece.kind is Kind.ROAD)


def test_the_table_has_hills_woods_hedges_and_a_road_down_the_middle():
    field = USUAL.battlefield
    left, top, right, bottom = bounds(road())
    assert field.size == (48, 48)
    assert {Kind.HILL, Kind.WOOD, Kind.HEDGE} <= {piece.kind for piece in field.terrain}
    assert (left < 24 < right, top <= 0, bottom >= 48) == (True, True, True)
    assert min(bounds(piece.outline)[1] for piece in field.terrain if piece.kind is Kind.BUILDING) >= 48 - 12


def test_the_start_is_within_four_inches_of_the_road_and_twelve_of_the_far_edge():
    start = USUAL.battlefield.zone("start").outline
    assert bounds(start)[3] == pytest.approx(12)
    assert max(distance_to_polygon(corner, road()) for corner in start) == pytest.approx(4, abs=0.1)


@pytest.mark.parametrize(
    ("first", "second", "dice", "defends"),
    [
        ((8, 0), (6, 11), (), 0),
        ((6, 11), (8, 0), (), 1),
        ((8, 0), (6, 10), (), 1),
        ((6, 10), (8, 0), (), 0),
        ((6, 0), (6, 0), (5, 2), 0),
        ((6, 0), (6, 0), (3, 3, 1, 2), 1),
    ],
)
def test_the_lower_rating_defends_then_the_fewer_then_the_winner_of_a_roll_off(first, second, dice, defends):
    game = begun(band(0, *first), band(1, *second), dice)
    assert defender(game.state) == game.pending.side == defends
    assert {mule.side for mule in laden(game.state)} == {defends}


@pytest.mark.parametrize(("defenders", "mules"), [(1, 3), (5, 3), (7, 3), (8, 4), (11, 5), (12, 6), (15, 6)])
def test_there_are_three_to_six_mules_and_one_for_two_defenders(defenders, mules):
    state = order(begun(band(0, defenders)), EndPhase())
    assert len({mule.name for mule in laden(state) if mule.base}) == mules


def test_a_mule_never_shares_a_name_with_another_model():
    models = TRAIN.setup(["witch-hunters", "orcs"]).opening().models
    assert sorted(model.name for model in models if "Patience" in model.name) == [
        "Laden Patience",
        "Patience",
    ]


def test_the_option_may_ask_for_fewer_mules_but_not_for_more():
    assert len(laden(begun(band(0, 10), mules="4").state)) == 4
    with pytest.raises(BadInput, match="mules: 9 defenders may have 4 at most"):
        begun(band(0, 9), mules="5")


@pytest.mark.parametrize("name", ["A0", "Patience"])
@pytest.mark.parametrize("at", [(24, 11.8), (24, 20), (17, 5)])
def test_defenders_and_mules_must_start_wholly_in_their_zone(name, at):
    with pytest.raises(Refusal, match="wholly inside"):
        place(begun(band(0, 6)), name, *at)


def test_a_mule_set_down_beside_a_warrior_starts_led_and_a_second_starts_loose():
    game = begun(band(0, 6))
    place(game, "A0", 24, 6)
    place(game, "Patience", 24, 4.2)
    state = place(game, "Bramble", 25.2, 6)
    assert (drover_of(state, "Patience"), drover_of(state, "Bramble")) == ("A0", None)
    assert gap(named(state, "A0").base, named(state, "Patience").base) <= CONTACT


def test_a_warrior_set_down_beside_a_loose_mule_takes_its_lead():
    game = begun(band(0, 6))
    assert drover_of(place(game, "Patience", 24, 4), "Patience") is None
    assert drover_of(place(game, "A3", 24, 5.8), "Patience") == "A3"


def strung():
    game = begun(band(0, 6, handlers=1))
    for name, y in (("A0", 10), ("Patience", 8.3), ("Bramble", 6.3)):
        place(game, name, 24, y)
    return game


def test_a_handler_may_start_with_a_string():
    state = strung().state
    assert (drover_of(state, "Bramble"), named(state, "Bramble").tied_to) == (
        "A0",
        named(state, "Patience").id,
    )


def test_a_drover_who_is_set_down_again_brings_his_string():
    state = place(strung(), "A0", 20, 9)
    assert [mule.at[0] for mule in state.led_by(named(state, "A0"))] == pytest.approx([20, 20])


def test_taking_a_mule_out_of_a_string_frees_those_behind_it():
    state = place(strung(), "Patience", 28, 3)
    assert not state.led_by(named(state, "A0"))


def test_automatic_placing_finds_a_drover_for_a_mule_that_was_placed_by_hand():
    game = begun(band(0, 6))
    place(game, "Patience", 20, 2)
    state = order(game, PlaceAll())
    assert named(state, "Patience").at == (20, 2)
    assert len({mule.drover for mule in laden(state)} - {None}) == 3


def test_attackers_set_up_anywhere_more_than_24_inches_from_every_enemy():
    game = begun(band(0, 1))
    place(game, "A0", 24, 10)
    order(game, EndPhase())
    assert len(deploying.waiting(game.state, 1)) == 20
    assert deploying.area(game.state, 1).keep_away == 24
    with pytest.raises(Refusal, match="more than 24"):
        place(game, "B0", 24, 35)
    assert named(place(game, "B0", 24, 35.1), "B0").at == (24, 35.1)
    assert named(place(game, "B1", 1, 20), "B1").at == (1, 20)


@pytest.mark.parametrize(("sizes", "attackers"), [((6, 8), 1), ((8, 6), 0)])
def test_the_attackers_set_up_second_and_take_the_first_turn(sizes, attackers):
    game = begun(band(0, sizes[0]), band(1, sizes[1]))
    order(game, EndPhase())
    assert game.pending.side == attackers
    state = order(game, EndPhase())
    assert (state.turn, state.active) == (1, attackers)


@pytest.mark.parametrize("name", shipped_warbands())
def test_automatic_placing_gives_every_mule_a_drover_and_bars_the_road(name):
    game = TRAIN.setup([name, name]).game(seed=0)
    while (choose := game.advance()) and not game.state.turn:
        game.answer(choose.default)
    state = next(action.before for action in game.actions if action.before.turn)
    for mule in laden(state):
        assert mule.drover is not None
        assert gap(mule.base, state.models[mule.tied_to].base) <= CONTACT
    for attacker in state.warriors(1 - defender(state)):
        assert min(gap(attacker.base, enemy.base) for enemy in state.enemies(attacker)) > 24
        assert distance_to_polygon(attacker.at, road()) < 6
