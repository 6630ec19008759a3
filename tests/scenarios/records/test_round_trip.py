"""A game that is saved and loaded, at any pause, goes on as if it had not been."""

import math

import msgspec
import pytest
from msgspec import Struct
from msgspec.structs import replace

from game.ai import player_for
from game.engine.correction import Correction
from game.engine.dice import Dice, SeededDice, random_stream
from game.engine.game import Place
from game.engine.hindsight import last_deed
from game.engine.journal import Chosen, Rolled, told
from game.engine.likelihood import likelihood
from game.engine.requests import Choose, Event, Roll
from game.engine.shelf import Packer, ShelfError, Unpacker, types_within
from game.scenarios.records import Record, RecordWriter, read_record, write_record
from game.scenarios.records.file import decode
from game.scenarios.scenario import load_scenario, shipped_scenarios
from tests.scenarios.records.games import brawl, mid_blow, reloaded

DICE_TO_COME = 8


def go_on(game, match, stream):
    """One roll or one answer, so that it pauses at rolls and inside rules."""
    pending = game.pending
    if isinstance(pending, Roll):
        game.throw()
    elif isinstance(pending, Choose) and not game.step():
        game.answer(player_for("random", pending.side, match.seed, match.ruleset).answer(game.state, pending))


def type_in(game, match, stream):
    game.asks_for_dice = not game.asks_for_dice
    if isinstance(roll := game.pending, Roll):
        game.roll(any_faces(roll, stream), by_hand=True)


def undo(game, match, stream):
    if place := last_deed(game, (0, 1)):
        game.rewind(place)


def edit(game, match, stream):
    """An earlier table is one that any ruleset can go on from."""
    if game.is_between_rules:
        game.edit(stream.choice(game.actions[-4:]).before, Event("sandbox", None, "The table is put back."))


def correct_a_die(game, match, stream):
    rolls = [
        (Place(number, at), entry.roll)
        for number, action in enumerate(game.actions)
        for at, entry in enumerate(action.entries)
        if isinstance(entry, Rolled)
    ]
    if rolls:
        place, roll = stream.choice(rolls[-2:])
        Correction(game, place, any_faces(roll, stream)).make()


def any_faces(roll, stream):
    return tuple(stream.choice(roll.dice.faces) for _ in range(roll.dice.count))


def as_played(game):
    """All that a player can tell of it, and the dice to come."""
    entries = [
        (entry.rule, entry.side, entry.automatic)
        if isinstance(entry, Chosen)
        else (told(entry, str), entry.by_hand, pytest.approx(likelihood(entry), abs=1e-5))
        if isinstance(entry, Rolled)
        else entry
        for entry in game.entries()
    ]
    pending = game.pending and (type(game.pending), game.pending.rule)
    return [action.before for action in game.actions], entries, game.state, pending, game.asks_for_dice


def check_saves_change_nothing(match, steady, saved, seed, deeds):
    """Both games get the same deeds. One is saved and loaded after each second thought, and at random."""
    stream, writer = random_stream(seed, "pauses"), RecordWriter()
    plan = [type_in, undo, edit, correct_a_die] * (1 + deeds // 100) + [go_on] * deeds
    stream.shuffle(plan)
    for number, deed in enumerate(plan):
        for game in (steady, saved):
            deed(game, match, random_stream(seed, f"deed {number}"))
        if deed is not go_on or stream.random() < 0.04:
            resumed = decode(writer.encode(Record.of(match, saved))).resume()
            saved = resumed.game
            assert (resumed.notice, resumed.seen) == ("", steady.end)
            assert as_played(saved) == as_played(steady)
    assert as_played(saved) == as_played(steady)
    dice = Dice(DICE_TO_COME, 1000)
    assert saved.dice.throw(dice) == steady.dice.throw(dice)
    return saved


def check_scenario(name, seed, head_start, deeds):
    scenario = load_scenario(name)
    setup = scenario.setup()
    match, steady = scenario.match({}, ("random", "random"), seed), setup.game(seed)
    for _ in range(head_start):
        go_on(steady, match, None)
    saved = reloaded(Record.of(match, steady)).resume().game
    return match, check_saves_change_nothing(match, steady, saved, seed, deeds)


@pytest.mark.parametrize("name", shipped_scenarios())
def test_saving_at_random_pauses_changes_nothing(name):
    check_scenario(name, seed=1, head_start=60, deeds=25)


@pytest.mark.parametrize("seed", range(4))
def test_nor_does_it_in_a_fight_and_the_record_still_verifies(seed):
    match, steady, saved = mid_blow().match, mid_blow().resume().game, mid_blow().resume().game
    saved = check_saves_change_nothing(match, steady, saved, seed, deeds=60)
    assert reloaded(Record.of(match, saved)).first_difference() is None


def test_a_game_is_played_on_from_any_place_with_dice_not_yet_seen():
    record = brawl()
    for number, action in list(enumerate(record.actions))[:25]:
        for entry in range(len(action.entries) + 1):
            game, seen, notice = record.resume(Place(number, entry))
            assert (seen, notice, game.dice.drawn) == (Place(number, entry), "", record.dice_drawn)
            assert game.actions[number].before == action.before


def test_how_far_the_player_had_seen_is_kept_and_the_summary_tells_no_more():
    game = brawl().resume().game
    record = reloaded(Record.of(brawl().match, game, Place(2, 0)))
    assert record.resume().seen == Place(2, 0)
    assert (record.summary.result, record.summary.strengths) == (None, (1, 1))
    assert brawl().summary.result.winner == game.outcome.winner


def test_a_huge_seed_and_any_title_are_kept_but_no_folder_is_named(tmp_path):
    match = replace(brawl().match, seed=-(10**40), title='馬 "{x}"\n', scenario=str(tmp_path / "mine.toml"))
    write_record(tmp_path / "game", replace(brawl(), match=match))
    record = read_record(tmp_path / "game")
    assert record.match == replace(match, scenario="mine.toml")
    assert record.resume().game.dice.throw(Dice(5)) == SeededDice(match.seed, record.dice_drawn).throw(
        Dice(5)
    )


class Reach(Struct, frozen=True):
    inches: float


def test_an_endless_number_comes_back():
    packer = Packer(types := types_within(Reach))
    packed = packer.pack(Reach(math.inf))
    shelf = [msgspec.json.decode(table) for table in packer.shelf]
    assert Unpacker(shelf, types).unpack(packed, Reach) == Reach(math.inf)


def test_what_could_not_be_read_back_is_not_written():
    with pytest.raises(ShelfError, match="Reach is not among the stored types"):
        Packer({}).pack(Reach(1))
