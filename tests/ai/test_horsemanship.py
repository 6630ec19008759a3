import math

from game.rules.skirmish import orders
from game.rules.skirmish.kit import Role
from game.rules.skirmish.model import Mark
from game.rules.skirmish.state import Phase
from game.scenarios.skirmish.lesson import Actor
from game.scenarios.skirmish.staging import named
from tests.ai.positions import FAR_ORC, FOUND, STASH, of_kind, play, position

NIMBLE = "4 3 3 3 3 1 5 1 7"


def rider(at, *skills, mount="riding-horse", **more):
    return Actor("Ann", at=at, mount=mount, skills=("ride", *skills), **more)


def test_a_rider_trick_rides_past_many_archers_but_not_past_one_nor_if_he_is_clumsy():
    def tricks(archers, profile):
        line = [Actor(f"Orc {n}", 1, at=(22, 2 + 2 * n), gear=("crossbow",)) for n in range(archers)]
        ann = rider((2, 7), "trick-riding", profile=profile)
        return of_kind(orders.TrickRide, play(position(ann, *line, phase=Phase.MOVEMENT)))

    assert tricks(6, NIMBLE)
    assert not tricks(1, NIMBLE) and not tricks(6, "4 3 3 3 3 1 2 1 7")


def test_a_running_dismount_reaches_the_stash_a_turn_sooner():
    def turns_taken(*skills):
        game = position(rider((24, 18), *skills), FAR_ORC, counters=(STASH,), **FOUND)
        while game.state.counters[0].carrier is None:
            play(game)
        return game.state.round

    assert turns_taken("running-dismount") == turns_taken() - 1


def test_a_nimble_rider_leaps_on_a_tough_enemy_unless_a_lance_would_do_better():
    def attack(*gear):
        ann = rider((4, 7), "running-dismount", profile="4 3 3 3 3 1 5 2 7", gear=gear)
        answers = play(
            position(ann, Actor("Orc", 1, at=(11, 7), profile="4 3 3 3 4 1 2 1 7", role=Role.LEADER))
        )
        return type(of_kind(orders.Charge | orders.LeapingCharge, answers)[0])

    assert (attack("axe"), attack("lance")) == (orders.LeapingCharge, orders.Charge)


def test_a_carrier_vaults_on_and_gallops_in_one_turn():
    ann = Actor("Ann", at=(24, 16), skills=("ride-riding-horse", "athletic-mount"), carrying=1)
    game = position(ann, Actor("Dobbin", at=(24, 18), animal="riding-horse"), FAR_ORC, **FOUND)
    answers = play(game)
    assert of_kind(orders.Vault, answers) and of_kind(orders.Move, answers)[0].run
    assert math.dist(named(game.state, "Ann").at, (24, 18)) > 15


def test_a_horse_archer_shoots_after_a_run():
    ann = rider((24, 16), "horse-archer", gear=("bow",), profile="4 3 5 3 3 1 3 1 7", carrying=1)
    answers = play(position(ann, Actor("Orc", 1, at=(26, 34)), **FOUND))
    assert of_kind(orders.Move, answers)[0].run and of_kind(orders.Shoot, answers)


def test_he_tramples_on_the_charge_rather_than_evade():
    ann = rider((4, 7), "evade", "combat-riding", gear=("axe",), marks=frozenset({Mark.CHARGED}))
    game = position(ann, Actor("Orc", 1, at=(5.5, 7), profile="4 3 3 3 3 1 2 1 7"), phase=Phase.MELEE)
    assert play(game)[0] == "cavalry.combat-riding"
