"""Corrections, tried on whole games of the skirmish."""

import random
from itertools import product

import pytest
from msgspec.structs import replace

from game.ai import player_for
from game.engine.correction import Correction, Loss
from game.engine.dice import ScriptedDice, ScriptError, SeededDice
from game.engine.game import Game, Place
from game.engine.hindsight import first_unseen_roll, last_typed, place_of_roll, take_back
from game.engine.journal import Chosen, Rolled
from game.engine.requests import Choose, Event, Option
from game.scenarios.records import Record, RecordWriter
from game.scenarios.records.file import decode
from game.scenarios.scenario import load_scenario
from tests.engine.toys import Score, Toy

NOTE = Event("sandbox", None, "Edited.")
DECISIONS = 130
RECENT_ROLLS = 25  # a correction rules all that follows again, which takes time


def play_on(game, seed, decisions):
    players = [player_for("random", side, seed) for side in (0, 1)]
    for _ in range(decisions):
        if choose := game.advance():
            game.answer(players[choose.side].answer(game.state, choose))
    game.advance()


def rolls_in(game):
    return [
        (Place(number, at), entry)
        for number, action in enumerate(game.actions)
        for at, entry in enumerate(action.entries)
        if isinstance(entry, Rolled)
    ]


def saved(match, game):
    return decode(RecordWriter().encode(Record.of(match, game)))


def decisions_in(game):
    return sum(isinstance(entry, Chosen) and not entry.automatic for entry in game.entries())


@pytest.fixture(scope="module", params=[("finders-keepers", 1), ("mule-train", 2)], ids=str)
def record(request):
    name, seed = request.param
    scenario = load_scenario(name)
    setup = scenario.setup()
    game = setup.game(seed)
    play_on(game, seed, DECISIONS)
    return Record.of(scenario.match(setup.chosen, ("random",) * 2, seed), game)


def test_the_faces_that_a_die_had_change_nothing(record):
    game = record.resume().game
    before = RecordWriter().encode(Record.of(record.match, game))
    for place, rolled in rolls_in(game)[-RECENT_ROLLS:]:
        Correction(game, place, rolled.faces).make()
    assert RecordWriter().encode(Record.of(record.match, game)) == before


def test_faces_that_read_the_same_keep_all_that_followed(record):
    game = record.resume().game
    alike = [
        (place, faces)
        for place, rolled in rolls_in(game)[-RECENT_ROLLS:]
        for faces in product(rolled.roll.dice.faces, repeat=min(2, rolled.roll.dice.count))
        if faces != rolled.faces
        and rolled.roll.dice.can_show(faces)
        and len({rolled.roll.reading.read(each, rolled.roll.bonus) for each in (faces, rolled.faces)}) == 1
    ]
    for place, faces in random.Random(0).sample(alike, 3):
        correction = Correction(game, place, faces)
        correction.make()
        assert (correction.loss, game.state, game.end) == (Loss(), record.state, record.seen)


@pytest.mark.parametrize("is_loaded", [False, True])
def test_any_correction_leaves_a_game_that_goes_on_saves_and_verifies(record, is_loaded):
    match, chance = record.match, random.Random(is_loaded)
    game = (saved(match, record.resume().game) if is_loaded else record).resume().game
    for _ in range(6):
        place, rolled = chance.choice(rolls_in(game)[-RECENT_ROLLS:])
        faces = SeededDice(chance.randrange(1000)).throw(rolled.roll.dice)
        earlier, decisions, end = game.actions[: place.action], decisions_in(game), game.end
        correction = Correction(game, place, faces)
        assert game.end == end
        correction.make()
        assert game.actions[: place.action] == earlier
        assert game.actions[place.action].entries[place.entry].faces == faces
        assert decisions_in(game) == decisions - correction.loss.decisions
        play_on(game, match.seed, 1 + correction.loss.decisions // 2)
    assert saved(match, game).first_difference() is None


def toy_game(*answers, dice=(), ruleset=None):
    game = Game(ruleset or Toy(), Score(), ScriptedDice(dice))
    for answer in answers:
        game.advance()
        game.answer(answer)
    game.advance()
    return game


def test_the_loss_counts_decisions_edits_and_rolls_that_were_seen():
    game = toy_game(1, 1, "roll", 1, 1, "roll", 1, 2, "roll", dice=[5, 1, 2])
    game.edit(Score((1, 1)), NOTE)
    winning = place_of_roll(game.actions, 1, 0), (6,)
    assert Correction(game, *winning).loss == Loss(decisions=3, edits=1, rolls=1)
    assert Correction(game, *winning, seen=Place(2, 1)).loss == Loss(decisions=1)


def test_an_edit_is_kept_if_the_table_is_the_same():
    class Capped(Toy):
        def next_rule(self, state):
            after = yield from super().next_rule(state)
            return Score(tuple(min(3, points) for points in after.points))

    game = toy_game(1, 1, "roll", dice=[5], ruleset=Capped())
    game.edit(Score((1, 1)), NOTE)
    game.answer(2)
    place = place_of_roll(game.actions, 0, 0)
    assert Correction(game, place, (2,)).loss == Loss(decisions=1, edits=1)
    Correction(game, place, (4,)).make()
    assert (game.state, game.actions[1].edit, game.pending.side) == (Score((1, 1)), True, 1)


def test_a_question_that_was_needless_is_asked_once_it_matters():
    class Spending(Toy):
        def next_rule(self, state):
            yield Choose("toy.spend", 0, "Spend?", "keep", vet=str, idle=state.points[0] < 4)
            return (yield from super().next_rule(state))

    game = toy_game(1, 1, "roll", dice=[1], ruleset=Spending())
    Correction(game, place_of_roll(game.actions, 0, 0), (4,)).make()
    assert game.pending.rule == "toy.spend"


def test_under_changed_rules_a_correction_is_refused_and_nothing_is_lost():
    class Changed(Toy):
        def next_rule(self, state):
            yield Choose("toy.new", 0, "Well?", "a", (Option("a", "A"), Option("b", "B")))
            return state

    game = toy_game(1, 1, "roll", 1, 1, "bank", dice=[1])
    game.ruleset, before = Changed(), [replace(each, entries=[*each.entries]) for each in game.actions]
    place = place_of_roll(game.actions, 0, 0)
    with pytest.raises(ScriptError):
        Correction(game, place, (4,)).make()
    with pytest.raises(ScriptError):
        take_back(game, place)
    assert game.actions == before


def test_a_typed_die_is_taken_back_until_its_typist_does_something_else():
    game = toy_game(1, 1, "roll", dice=[2])
    assert last_typed(game, (0, 1)) is None
    place = place_of_roll(game.actions, 0, 0)
    assert first_unseen_roll(game, (0, 1), Place(0)) == place
    take_back(game, place)
    game.roll((6,), by_hand=True)
    assert last_typed(game, (0, 1)) == place
    game.answer(1)
    assert (last_typed(game, (0, 1)), last_typed(game, (1,))) == (None, place)
    assert first_unseen_roll(game, (0, 1), Place(0)) is None
