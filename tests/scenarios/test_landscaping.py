"""Terrain placed by turns, on the Mule Train map."""

import math
from random import Random

import pytest
from msgspec import convert, to_builtins
from msgspec.structs import replace

from game.engine.dice import SeededDice
from game.engine.game import Game
from game.engine.journal import Rolled
from game.engine.requests import Event, Refusal
from game.files.errors import BadInput
from game.files.places import MAPS
from game.rules.skirmish.ruleset import SKIRMISH, opening
from game.rules.skirmish.state import Setting
from game.scenarios.skirmish.parts.landscaping import Landscaping, PlacePiece
from game.table.arranging import pieces_on
from game.table.terrain import Battlefield, Kind, Terrain
from game.table.tiled import load_map
from game.table.tiled.outlines import rectangle

PART = Landscaping(rule="train.table")
FIELD = load_map(MAPS / "mule-train.tmx").battlefield
PIECES = pieces_on(FIELD)


def begin(field=FIELD, dice=(6, 1)):
    game = Game(SKIRMISH, opening(Setting(field, ("Reds", "Blues"), objectives=(PART,)), ()), SeededDice(0))
    for die in dice:
        game.repeat(Rolled(game.pending, (die,)))
    return game


def table(game):
    return game.state.setting.battlefield


def events(game):
    return [entry for entry in game.entries() if isinstance(entry, Event)]


def test_it_takes_part_only_under_its_option():
    (offer,) = PART.offers()
    assert PART.under({offer.name: offer.default}) is None
    assert PART.under({"terrain": "take-turns"}) is PART


def test_a_map_with_nothing_to_move_is_refused():
    with pytest.raises(BadInput, match="no terrain to place"):
        PART.check(Battlefield((48, 48)))


@pytest.mark.parametrize(("dice", "first"), [((6, 1), 0), ((3, 3, 2, 5), 1)])
def test_the_players_alternate_from_the_winner_of_a_roll_off(dice, first):
    game, sides = begin(dice=dice), []
    while choose := game.advance():
        assert choose.evidence == table(game).lifted == tuple(PIECES.values())[len(sides) :]
        sides.append(choose.side)
        game.answer(choose.default)
    assert sides == [(first + turn) % 2 for turn in range(len(PIECES))]


def test_the_defaults_lay_the_table_out_as_the_map_has_it():
    game = begin()
    while choose := game.advance():
        game.answer(choose.default)
    assert set(table(game).terrain) == set(FIELD.terrain)


def test_any_piece_may_be_placed_and_its_event_shows_the_new_table():
    game = begin()
    game.answer(convert(to_builtins(PlacePiece("short-hedge", (10, 20), 90)), game.pending.shape))
    (placed,) = pieces_on(table(game)).values()
    assert math.dist(placed.middle, (10, 20)) < 0.01
    assert len(table(game).lifted) == len(PIECES) - 1
    assert (events(game)[-1].text, events(game)[-1].evidence) == (
        "Reds place the short hedge.",
        (table(game),),
    )


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        ("end-phase", "must be placed first"),
        (PlacePiece("volcano", (10, 10)), "not one of the pieces"),
        (PlacePiece("oak", (38, 10)), "not one of the pieces"),
        (PlacePiece("copse", (10, 10), math.inf), "not a place"),
        (PlacePiece("copse", (2, 10)), "wholly on the table"),
        (PlacePiece("copse", (24, 24)), "off the road"),
        (PlacePiece("short-hedge", (24, 27)), "off the road"),
        (PlacePiece("copse", (17, 5)), "out of the start zone"),
        (PlacePiece("copse", (40, 36.5)), "out of the city zone"),
        (PlacePiece("copse", (10, 20)), 'more than 1" from the tree'),
        (PlacePiece("copse", (10, 24.5)), 'more than 1" from the tree'),
        (PlacePiece("pine", (14.3, 20)), "for a mount to pass the tree"),
        (PlacePiece("pine", (2.6, 10)), "for a mount to pass at the table"),
    ],
)
def test_a_refused_placing_changes_nothing(order, reason):
    game = begin()
    game.answer(PlacePiece("oak", (10, 20)))
    before = game.state
    with pytest.raises(Refusal, match=reason) as refused:
        game.answer(order)
    assert (refused.value.rule, game.state) == ("train.table", before)


def test_the_default_moves_aside_when_its_place_is_taken():
    game = begin()
    game.answer(PlacePiece("oak", PIECES["west-hill"].middle))
    default = game.pending.default
    assert default.piece == "west-hill"
    assert math.dist(game.pending.plan(default).middle, PIECES["west-hill"].middle) > 4


def test_a_piece_with_no_room_is_left_off_and_costs_no_turn():
    woods = (Terrain(Kind.WOOD, rectangle((1, 1, 9, 9)), piece=name) for name in ("oaks", "elms"))
    bush = Terrain(Kind.WOOD, rectangle((11, 1, 12, 2)), piece="bush")
    game = begin(replace(FIELD, size=(14, 10), terrain=(*woods, bush), zones=()))
    game.answer(game.pending.default)
    assert "no room for the elms" in events(game)[-1].text
    assert (game.pending.side, game.pending.default.piece) == (1, "bush")
    game.answer(game.pending.default)
    assert (list(pieces_on(table(game))), table(game).lifted, game.pending) == (["oaks", "bush"], (), None)


@pytest.mark.parametrize("seed", range(3))
def test_the_default_is_legal_however_the_pieces_were_strewn(seed):
    game, random = begin(), Random(seed)
    while choose := game.advance():
        assert choose.plan(choose.default).name == choose.default.piece
        at = random.uniform(0, 48), random.uniform(0, 48)
        try:
            game.answer(PlacePiece(random.choice(choose.evidence).name, at, random.uniform(0, 360)))
        except Refusal:
            continue
    assert table(game).lifted == ()
