import pytest

from game.ai import player_for
from game.ai.deliberation import deliberate
from game.ai.skirmish.chances import chance
from game.engine.game import Outcome
from game.rules.skirmish import charging, orders
from game.rules.skirmish.model import Where
from game.rules.skirmish.state import Phase
from game.scenarios.skirmish.lesson import Actor, Ending
from game.scenarios.skirmish.staging import named
from tests.ai.positions import BRUTE, FAR_ORC, FINDERS, FOUND, STASH, WEAKLING, of_kind, play, position
from tests.ai.test_droving import DEFENDING, HANDLER, mule

TO_A_ROUT = {"ending": Ending("rout")}


def rank(name, side, x, **more):
    return [Actor(f"{name} {n}", side, at=(x, 4 + 2 * n), gear=("sword",), **more) for n in range(4)]


def test_it_fetches_the_stash_home():
    ann = Actor("Ann", at=(5, 43), mount="riding-horse", skills=("ride",))
    game = position(ann, FAR_ORC, counters=(STASH,), **FINDERS)
    play(game, turns=11, level="champion")
    assert game.outcome == Outcome(0, "objective")


def test_it_leads_a_train_to_the_city():
    actors = Actor("Ann", at=(24, 30), **HANDLER), mule("Moll", (24, 28.5), led_by="Ann")
    game = position(*actors, Actor("Orc", 1, at=(2, 2)), **DEFENDING)
    play(game, turns=4, level="champion")
    assert game.outcome == Outcome(0, "objective")


@pytest.mark.parametrize(("theirs", "charges"), [(WEAKLING, 4), (BRUTE, 0)])
def test_it_charges_the_weak_and_not_the_strong(theirs, charges):
    game = position(*rank("Man", 0, 4), *rank("Orc", 1, 12, profile=theirs), **TO_A_ROUT)
    assert len(of_kind(orders.Charge, play(game, level="champion"))) == charges


def test_its_plans_are_tried_through_the_rules_and_leave_the_game_as_it_was():
    game = position(*rank("Man", 0, 2), *rank("Orc", 1, 16), phase=Phase.MOVEMENT, **TO_A_ROUT)
    choose, before = game.advance(), (game.state, game.dice.drawn)
    prospects = deliberate(player_for("champion", 0, 0), game.state, choose).prospects
    assert len(prospects) > 1 and all(each.trials for each in prospects)
    assert any(each.chance != 0.5 for each in prospects)
    assert (game.state, game.dice.drawn) == before


def test_chances_are_even_between_equals_and_fall_with_each_loss():
    state = position(*rank("Man", 0, 2), *rank("Orc", 1, 22), **TO_A_ROUT).state
    after_one = state.put(named(state, "Man 3").taken_off(Where.OUT))
    after_two = after_one.put(named(state, "Man 2").taken_off(Where.OUT))
    assert chance(state, 0) == 0.5 > chance(after_one, 0) > chance(after_two, 0)
    assert chance(after_one, 0) + chance(after_one, 1) == pytest.approx(1)


def test_a_carrier_counts_for_more_the_nearer_he_is_to_home():
    far, near = (
        chance(position(Actor("Ann", at=at, carrying=1), FAR_ORC, **FOUND).state, 0)
        for at in ((24, 14), (6, 40))
    )
    assert 0.5 < far < near


@pytest.mark.parametrize("seed", range(3))
def test_it_leaves_its_usual_plan_when_trials_show_the_danger(seed):
    strong = rank("Orc", 1, 14, profile="4 4 3 4 3 1 3 2 7")
    game = position(*rank("Man", 0, 2), *strong, phase=Phase.MOVEMENT, **TO_A_ROUT)
    followed, *_, usual = deliberate(player_for("champion", 0, seed), game.state, game.advance()).prospects
    assert usual.name == "press on" and followed.chance > usual.chance
    play(game, level="champion", seed=seed)
    assert not any(charging.prospects(game.state, orc) for orc in game.state.warriors(1))
