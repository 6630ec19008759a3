"""The veteran's caution lasts only while a fight can be avoided."""

import math

from game.ai.skirmish.reading import aims_of
from game.engine.requests import Event
from game.rules.skirmish import orders
from game.rules.skirmish.model import Mark, Where
from game.rules.skirmish.state import Phase
from game.scenarios.skirmish.lesson import Actor
from game.scenarios.skirmish.staging import named
from tests.ai.positions import BRUTE, FINDERS, FOUND, STASH, WEAKLING, of_kind, play, position
from tests.ai.test_droving import ATTACKING, DEFENDING, mule

RACING = {**FINDERS, "counters": (STASH,)}
RUNNER = Actor("Runner", at=(24, 14))


def rank(name, side, y, count=3, **more):
    return [Actor(f"{name} {n}", side, at=(23 + 1.5 * n, y), gear=("sword",), **more) for n in range(count)]


def test_caution_goes_as_the_enemy_comes_near():
    def caution(y):
        return aims_of(position(RUNNER, *rank("Man", 0, 24), *rank("Orc", 1, y), **RACING).state, 0).caution

    far, near, in_melee = map(caution, (36, 28, 25))
    assert far == 1 and 0 < near < 0.2 and in_melee == 0


def test_guards_let_a_distant_enemy_be_but_fall_on_one_who_is_upon_them():
    def charges(y):
        return of_kind(
            orders.Charge, play(position(RUNNER, *rank("Man", 0, 24), *rank("Orc", 1, y), **RACING))
        )

    assert not charges(32.5) and len(charges(27)) == 3


def test_a_guard_turns_back_to_help_a_friend_in_melee():
    actors = RUNNER, Actor("Ann", at=(24, 36)), Actor("Orc", 1, at=(24, 37)), Actor("Bob", at=(24, 24))
    game = position(*actors, phase=Phase.MOVEMENT, **RACING)
    play(game)
    assert named(game.state, "Bob").at[1] > 30


def test_a_rider_does_not_outrun_the_footmen_unless_he_has_an_errand():
    riders = [Actor(f"Rider {n}", at=(5 + 2 * n, 42), mount="riding-horse", skills=("ride",)) for n in (0, 1)]
    game = position(
        *riders,
        *(Actor(f"Man {n}", at=(4 + 2 * n, 45)) for n in range(3)),
        Actor("Orc", 1, at=(45, 45)),
        **RACING,
    )
    play(game)
    strides = sorted(math.dist(each.at, named(game.state, each.name).at) for each in riders)
    assert strides[0] < 10 and strides[1] > 14


def test_only_a_rider_without_the_skill_gets_down_for_a_fight():
    def gets_down(*skills):
        ann = Actor("Ann", at=(2, 7), mount="riding-horse", skills=skills, gear=("sword",))
        game = position(ann, Actor("Orc", 1, at=(22, 7)), phase=Phase.MOVEMENT)
        return bool(of_kind(orders.Dismount, play(game)))

    assert gets_down() and not gets_down("ride")


def test_a_drover_who_is_held_back_lets_go_to_help_a_friend():
    ann = Actor("Ann", at=(24, 14), gear=("sword",), marks=frozenset({Mark.HELD_BACK}))
    melee = Actor("Bob", at=(24, 20)), Actor("Orc", 1, at=(25, 20))
    game = position(
        ann,
        mule("Moll", (24, 12.5), led_by="Ann"),
        *melee,
        Actor("Cid", at=(29, 20)),
        phase=Phase.CHARGES,
        **DEFENDING,
    )
    anns = [type(each) for each in play(game) if getattr(each, "model", None) == 0]
    assert anns[:2] == [orders.DropLead, orders.Charge]


def test_nobody_is_sent_alone_for_a_stray_among_the_enemy():
    def is_sent(count):
        enemies = [Actor(f"Orc {n}", 1, at=(22 + 2 * n, 14)) for n in range(count)]
        state = position(Actor("Ann", at=(24, 30)), mule("Moll", (24, 20), 1), *enemies, **ATTACKING).state
        return bool(aims_of(state, 0).catchers)

    assert is_sent(1) and not is_sent(3)


def test_no_runner_is_sent_into_a_camp_on_the_stash():
    def runner(campers):
        orcs = [Actor(f"Orc {n}", 1, at=(22 + 2 * n, 14)) for n in range(campers)]
        return aims_of(position(Actor("Ann", at=(24, 30)), *orcs, **RACING).state, 0).runner

    assert runner(1) and not runner(3)


def test_a_rider_without_the_skill_stays_up_to_chase_the_carrier():
    actors = Actor("Ann", at=(24, 16), mount="riding-horse"), Actor("Orc", 1, at=(26, 34), carrying=1)
    answers = play(position(*actors, phase=Phase.MOVEMENT, **FOUND))
    assert of_kind(orders.Move, answers) and not of_kind(orders.Dismount, answers)


def test_a_drover_keeps_his_mule_if_a_brute_would_meet_his_charge():
    ann = Actor("Ann", at=(24, 14), gear=("sword",), marks=frozenset({Mark.HELD_BACK}))
    friends = Actor("Bob", at=(24, 20)), Actor("Cid", at=(29, 20)), mule("Moll", (24, 12.5), led_by="Ann")
    enemies = Actor("Orc", 1, at=(25, 20)), Actor("Brute", 1, at=(26.2, 17), profile=BRUTE)
    game = position(ann, *friends, *enemies, phase=Phase.CHARGES, **DEFENDING)
    assert not of_kind(orders.DropLead, play(game))


def test_the_last_of_a_broken_enemy_is_spared_while_his_end_would_be_a_draw():
    def charges(*mules):
        enemies = Actor("Last", 1, at=(24, 24), profile=WEAKLING), Actor("Gone", 1, at=(2, 2))
        game = position(
            Actor("Ann", at=(24, 28), gear=("sword",)),
            Actor("Bob", at=(24, 40)),
            *enemies,
            *mules,
            phase=Phase.CHARGES,
            **ATTACKING,
        )
        game.advance()
        game.edit(
            game.state.put(named(game.state, "Gone").taken_off(Where.OUT)), Event("sandbox.edit", None, "")
        )
        return of_kind(orders.Charge, play(game))

    assert charges(mule("Moll", (24, 41.5), led_by="Bob")) and not charges(mule("Moll", (40, 4), 1))


def test_a_standoff_at_the_stash_does_not_last():
    camp = [Actor(f"Orc {n}", 1, at=(22 + 2 * n, 14)) for n in range(3)]
    game = position(*(Actor(f"Man {n}", at=(4 + 2 * n, 44)) for n in range(3)), *camp, **RACING)
    assert of_kind(orders.Charge, play(game, turns=18))


def test_in_a_crowd_every_man_with_a_good_charge_makes_it():
    lines = [
        Actor(f"Man {side} {n}", side, at=(2 + 3 * n, 4 + 4 * side), profile=WEAKLING if side else BRUTE)
        for side in (0, 1)
        for n in range(25)
    ]
    assert len(of_kind(orders.Charge, play(position(*lines, size=(80, 12))))) == 25
