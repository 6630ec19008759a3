"""Whatever a person plots or declares, the AI's order for that phase is the same."""

from functools import partial
from random import Random

import pytest

from game.ai import CHAMPION, LEVELS, player_for
from game.ai.hex import luck
from game.engine.dice import SeededDice
from game.engine.game import Game
from game.rules.hex.orders import Attack, Blow, Declaration, Declarations, Plot, Plots
from game.rules.hex.ruleset import HEX
from game.scenarios.scenario import load_scenario
from game.ui.play.minds import Minds
from tests.rules.hex.field import Field, rider

SEED = 7


def orders_of(person, stage):
    own, other = 2 * person, 2 - 2 * person
    if stage == "movement":
        return [Plots((Plot(own, path),)) for path in ("", "RFFFF", "LLFF")]
    strokes = (Declaration(own, (Blow(other, Attack.LONG),)), Declaration(own, dodge=True), Declaration(own))
    return [Declarations((each,)) for each in strokes]


def answers(stage, person, ask):
    """The AI's, after or before each of the person's orders. Side 0 is asked first."""
    apart = 10 if stage == "movement" else 2
    knights = (
        rider(f"Knight {side}", 10 + apart * side, 10 + side, weapons="long-sword", side=side)
        for side in (0, 1)
    )
    start = Field(*knights, stage=stage).game.actions[0].before
    for order in orders_of(person, stage):
        game = Game(HEX, start, SeededDice(SEED))
        for side in (0, 1):
            choose = game.advance()
            assert (choose.side, choose.shape) == (side, type(order))
            if side != person:
                yield (answer := ask(game, choose))
            game.answer(order if side == person else answer)


def directly(level, game, choose):
    return player_for(level, choose.side, SEED, "hex").answer(game.state, choose)


@pytest.mark.parametrize("level", sorted({*LEVELS, CHAMPION}))
@pytest.mark.parametrize("person", [0, 1])
@pytest.mark.parametrize("stage", ["movement", "declaring"])
def test_the_persons_order_never_changes_the_ais(stage, person, level):
    given = list(answers(stage, person, partial(directly, level)))
    assert len(given) == 3 and len(set(given)) == 1 and given[0].men


def test_the_champion_imagines_the_foe_by_streams_of_its_own_and_never_by_his(monkeypatch):
    streams = []
    monkeypatch.setattr(luck, "Random", lambda name: streams.append(name) or Random(name))
    game = load_scenario("the-lists").setup().game(1)
    choose = game.advance()
    player_for(CHAMPION, 0, 4321, "hex").answer(game.state, choose)
    assert len(set(streams)) > 8 and all(name.startswith("ai:0:4321:") for name in streams)


@pytest.mark.parametrize("in_process", [True, False])
def test_nor_does_it_in_the_windows_own_minds(in_process):
    """Their process is sent the person's answer along with the rest of the rule in progress."""
    minds = Minds(load_scenario("the-lists").match({}, ("veteran", "veteran"), SEED), in_process)
    try:
        for stage in ("movement", "declaring"):
            for person in (0, 1):
                given = list(answers(stage, person, lambda game, choose: minds.ask(game, choose).result()))
                assert given == list(answers(stage, person, partial(directly, "veteran")))
                assert len(set(given)) == 1
    finally:
        minds.close()
