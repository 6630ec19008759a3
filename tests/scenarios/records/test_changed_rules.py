"""A record outlives the rules that it was played by. tests/ui/replay has it played back."""

from msgspec.structs import replace

from game.ai import player_for
from game.engine.dice import Dice
from game.engine.game import Action, Place
from game.engine.journal import answers_in
from game.rules.skirmish import blows
from game.scenarios.records.record import RULED_ANEW, RULES_CHANGED
from tests.scenarios.records.games import brawl, make_blows_need, mid_blow


def plays_out(game):
    game.play([player_for("veteran", side, 0) for side in (0, 1)])
    return game.outcome is not None


def test_a_ruling_whose_dice_still_fit_is_made_again_and_says_so(monkeypatch):
    record = mid_blow()
    make_blows_need(monkeypatch, 2)
    game, seen, notice = record.resume()
    assert (notice, seen) == (RULED_ANEW, Place(record.end.action))
    assert game.actions[:-1] == record.actions[:-1]
    rolled, was = (answers_in(each.actions[-1].entries)[-1] for each in (game, record))
    assert (rolled.faces, rolled.needs) == (was.faces, "2+")
    assert plays_out(game)


def test_one_whose_dice_no_longer_fit_starts_again_and_says_so(monkeypatch):
    record, number = mid_blow(), mid_blow().end.action
    monkeypatch.setattr(blows, "Dice", lambda count: Dice(count + 1))
    game, seen, notice = record.resume()
    assert (notice, seen) == (RULES_CHANGED, Place(number))
    assert (game.state, answers_in(game.actions[number].entries)) == (record.state, [])
    assert plays_out(game)


def test_a_ruling_that_was_over_stands(monkeypatch):
    record, number = brawl(), mid_blow().end.action
    make_blows_need(monkeypatch, 9)
    game, _, notice = record.resume(Place(number, len(record.actions[number].entries)))
    assert (notice, game.actions[number]) == ("", record.actions[number])


def test_verifying_names_the_first_roll_that_differs(monkeypatch):
    record = brawl()
    assert record.first_difference() is None
    make_blows_need(monkeypatch, 2)
    place, cause, was = record.first_difference()
    assert cause == "melee.hit: score needed was 4+, and is now 2+"
    assert was is record.actions[place.action].entries[place.entry]


def test_and_the_part_of_a_state_that_does():
    record = brawl()
    state = record.actions[3].before
    wounded = Action(state.put(replace(state.models[2], wounds=5)), record.actions[3].entries)
    changed = replace(record, actions=[*record.actions[:3], wounded, *record.actions[4:]])
    assert changed.first_difference()[:2] == (Place(3), "state.models[2].wounds was 5, and is now 1")
