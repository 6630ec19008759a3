"""The veteran's habits, each on a staged board. It varies its play, so each is asked with several seeds."""

import pytest

from game.ai import player_for
from game.engine.dice import SeededDice
from game.engine.game import Game
from game.engine.journal import told
from game.engine.requests import Event
from game.rules.hex.declaring import intentions_for, request_for_declarations
from game.rules.hex.orders import Attack, Plots
from game.rules.hex.pieces import Bridle
from game.rules.hex.plotting import course_for, request_for_plots
from game.rules.hex.reach import CHARGE_RUN
from game.rules.hex.ruleset import HEX
from game.rules.hex.together import play_out
from game.table.hexes import Stagger, neighbour
from tests.rules.hex.field import EAST, FAIL, Field, barrier, foe, loose, man, melee, rider
from tests.test_random_play import laid_out

SEEDS = range(3)
KNIGHT = {"combat": 6, "horsemanship": 9, "shield_actions": 2, "kv": 40, "armour": "pl"}


def knight(name, x, y=10, weapons="lance long-sword", **more):
    return rider(name, x, y, weapons, **KNIGHT | more)


def veteran(seed, side=0):
    return player_for("veteran", side, seed, "hex")


def plots(field, seeds=SEEDS):
    """Of side 0's first man."""
    state = field.next_move().state
    answers = (veteran(seed).answer(state, request_for_plots(state, 0)) for seed in seeds)
    return [next(plot for plot in answer.men if plot.fighter == 0) for answer in answers]


def courses(field):
    return [course_for(field.state, plot) for plot in plots(field)]


def intentions(field):
    state = field.state
    answers = (veteran(seed).answer(state, request_for_declarations(state, 0)) for seed in SEEDS)
    return [intentions_for(state, 0, answer)[0] for answer in answers]


def attacks(intention):
    return [blow.attack for blow in intention.blows]


def played(field, phases, seed, veterans=(0,)):
    """The game after so many phases. Any other side stands and parries."""
    game = Game(HEX, field.game.actions[0].before, SeededDice(seed))
    while (choose := game.advance()) and game.state.phase <= phases:
        is_led = choose.side in veterans
        game.answer(veteran(seed, choose.side).answer(game.state, choose) if is_led else choose.default)
    return game


def times(game, words):
    events = (entry for entry in game.entries() if isinstance(entry, Event))
    return sum(words in told(event, lambda id: game.state.pieces[id].name) for event in events)


def test_it_gets_its_horse_under_way_with_the_lance_in_hand():
    for course in courses(Field(knight("Al", 5), knight("Bo", 45, side=1))):
        assert (len(course.path), course.man.weapon.id) == (5, "lance")


def test_it_builds_up_a_charge_and_strikes_home():
    field = Field(knight("Al", 5), knight("Bo", 35, side=1))
    for seed in SEEDS:
        assert times(played(field, 4, seed), "Al couches his lance")


def test_it_keeps_straight_to_finish_a_run():
    field = Field(knight("Al", 10, weapons="lance", speed=7, run=7), foe("Bo", 20, 11, kv=40, armour="pl"))
    for course in courses(field):
        assert course.path.startswith("F" * (CHARGE_RUN - 7))


def test_it_wheels_and_comes_again():
    field = Field(knight("Al", 30, weapons="lance", speed=9), knight("Bo", 24, 12, side=1, weapons="dagger"))
    for seed in SEEDS:
        assert times(played(field, 5, seed), "Al couches his lance")


def test_it_draws_the_sword_at_close_quarters():
    field = Field(knight("Al", 10), foe("Bo", 14, weapons="dagger", armour="pl", down=2))
    assert {plot.weapon for plot in plots(field)} == {"long-sword"}


def test_it_mostly_keeps_out_of_the_path_of_a_lance_that_it_cannot_answer():
    """Not always, since the lancer has other ways to come than straight on."""
    lancer = knight("Bo", 34, side=1, weapons="lance", speed=9, run=9)
    field = Field(knight("Al", 20, weapons="dagger", armour="no", speed=5), lancer)

    def is_struck(path):
        openings = play_out(field.state, {1: path, 3: "F" * 9}).end.openings
        return any(opening.striker == 2 and opening.run >= CHARGE_RUN for opening in openings)

    assert sum(is_struck(plot.path) for plot in plots(field, range(12))) <= 3
    assert is_struck("") and is_struck("F" * 5)


def test_it_rides_into_neither_hedge_nor_friend():
    riders = (knight(name, 10, y, speed=9) for name, y in (("Al", 9), ("Cy", 10), ("Di", 11)))
    hedge = [{"kind": "hedge", "through": [[16, 5], [16, 15]]}]
    state = Field(*riders, foe("Bo", 24), barriers=hedge).next_move().state
    for seed in SEEDS:
        answer = veteran(seed).answer(state, request_for_plots(state, 0))
        paths = {state.man(plot.fighter).horse: plot.path for plot in answer.men}
        assert all(paths.values()) and not play_out(state, paths).stops


def test_it_does_not_gallop_into_a_foe_who_lies_in_its_way():
    field = Field(knight("Al", 10, horsemanship=7, speed=9, run=9), foe("Bo", 15, down=2))
    for course in courses(field):
        movement = play_out(field.state, {1: course.path})
        assert movement.end.openings and not (movement.stops and len(course.path) > 5)


def test_it_finds_a_way_round_a_high_wall():
    wall = [{"kind": "wall", "through": [[12, 3], [12, 17]]}]
    field = Field(man("Al", 11, weapons="spear"), foe("Bo", 14), barriers=wall)
    assert field.state.board.high
    assert times(played(field, 8, seed=0), "stroke at Bo")


def test_it_holds_the_bridle_in_the_hand_that_it_can_spare():
    far_off = foe("Bo", 50)
    loose_reined = Field(knight("Al", 5, bridle="none"), far_off)
    assert Bridle.NONE not in {plot.bridle for plot in plots(loose_reined)}
    fighting = Field(knight("Al", 10, weapons="long-sword", bridle="weapon"), foe("Bo", 13, down=2))
    assert {plot.bridle for plot in plots(fighting)} == {Bridle.SHIELD}


def test_it_remounts():
    field = Field(man("Al", 10, horsemanship=8), foe("Bo", 55), horses=[loose(4, 6)])
    for seed in SEEDS:
        assert times(played(field, 4, seed), "Al spends the phase mounting") == 1


def test_it_leaves_alone_a_horse_that_it_cannot_ride():
    field = Field(man("Al", 10, horsemanship=1), foe("Bo", 30), horses=[loose(10, 9)])
    assert {plot.mount for plot in plots(field)} == {None}


def test_it_jumps_from_a_horse_that_leaves_the_map():
    field = Field(rider("Al", 55), foe("Bo", 5), stage="control").roll(FAIL, EAST, 10).plot()
    assert veteran(0).answer(field.state, field.pending) == "jump"


def test_it_brings_the_hooves_to_bear():
    field = Field(knight("Al", 10, weapons="dagger"), foe("Bo", 24, weapons="dagger"))
    for seed in SEEDS:
        game = played(field, 5, seed)
        assert sum(times(game, words) for words in ("tries to ram", "stomps at", "kicks at"))


@pytest.mark.parametrize(
    ("footman", "expected"),
    [
        (foe("Bo", 12, armour="pl", balance=1, kv=40), [Attack.RAM] * 3),
        (foe("Bo", 12, balance=10, kv=10), [Attack.STOMP]),
        (foe("Bo", 12, down=2), [Attack.STOMP]),
        (foe("Bo", 9), [Attack.KICK]),
    ],
)
def test_its_horse_rams_the_armoured_stomps_the_rest_and_kicks_behind(footman, expected):
    for intention in intentions(melee(knight("Al", 10, weapons="dagger"), footman)):
        assert attacks(intention) == expected


@pytest.mark.parametrize(
    ("mounted", "target"),
    [
        (knight("Bo", 12, side=1, horse={"trained": False}), "Bo's horse"),
        (rider("Bo", 12, side=1, combat=1, kv=10, horse={"barding": "pl"}), "Bo"),
    ],
)
def test_on_foot_it_strikes_horse_or_rider_as_the_odds_say(mounted, target):
    field = melee(man("Al", 9, weapons="spear", kv=40, armour="pl"), mounted)
    for intention in intentions(field):
        assert {blow.opening.target for blow in intention.blows} == {field[target].id}


def test_it_spends_its_actions_on_a_long_stroke_at_armour():
    field = melee(man("Al", 10, weapon_actions=3), foe("Bo", 12, weapons="dagger", armour="pl"))
    assert all(attacks(intention) == [Attack.LONG] for intention in intentions(field))


def test_it_parries_a_blow_from_the_front_and_dodges_one_from_behind():
    spearman = {"weapons": "spear", "facing": 0}
    for intention in intentions(melee(man("Al", 10, weapons="dagger"), foe("Bo", 7, **spearman))):
        assert intention.dodges
    for intention in intentions(melee(man("Al", 10, weapons="dagger"), foe("Bo", 13, weapons="spear"))):
        assert intention.parries and not intention.dodges


def test_of_two_like_foes_it_strikes_the_one_nearer_to_a_knockout():
    field = melee(
        man("Al", 10), foe("Bo", 11, 9, kv=20, armour="ml"), foe("Cy", 11, 11, kv=20, armour="ml", damage=38)
    )
    for intention in intentions(field):
        assert {blow.opening.target for blow in intention.blows} == {field["Cy"].id}


def test_footmen_wait_for_a_rider_behind_a_hedge():
    field = Field(man("Al", 17, weapons="spear"), knight("Bo", 55, side=1), barriers=barrier(20))
    for course in courses(field):
        end = course.track.poses[-1]
        assert any(neighbour(end.at, end.facing + turn) in field.state.board.walls for turn in (-1, 0, 1))


def test_footmen_get_round_a_foe():
    footmen = (man(name, 14, y, weapon_actions=3, speed=3) for name, y in (("Al", 8), ("Cy", 10), ("Di", 12)))
    field = Field(*footmen, foe("Bo", 18, **KNIGHT))
    for seed in SEEDS:
        states = (action.before for action in played(field, 5, seed).actions)
        assert any(each.target == 3 and not each.is_faced for state in states for each in state.openings)


def test_an_outmatched_man_does_not_hang_back_for_ever():
    field = Field(man("Al", 5, weapons="dagger", combat=1, kv=10), knight("Bo", 50, side=1))
    assert times(played(field, 50, seed=0), "Al makes a")


def test_it_varies_its_plots_by_seed_and_by_nothing_else():
    field = Field(knight("Al", 10, speed=5), knight("Bo", 20, side=1, speed=5))
    first = plots(field, range(8))
    assert first == plots(field, range(8)) and len(set(first)) > 2


def test_it_gives_its_reasons():
    state = Field(knight("Al", 5), knight("Bo", 45, side=1)).next_move().state
    best = veteran(0).best(state, request_for_plots(state, 0))
    assert isinstance(best.answer, Plots) and best.reason == "Al: to build a charge"


@pytest.mark.parametrize("stagger", Stagger)
def test_its_first_choice_is_legal_on_every_layout(stagger):
    start = Field(knight("Al", 3, 2), foe("Bo", 14, 4), size=[18, 9]).game.actions[0].before
    game = Game(HEX, laid_out(start, stagger), SeededDice(0))
    while (choose := game.advance()) and game.state.phase <= 6:
        game.answer(veteran(0, choose.side).ranked(game.state, choose)[0].answer)
    assert times(game, " at Bo")
