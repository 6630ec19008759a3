"""Mule Train through mouse and key events: the terrain, the set-up, the way out, and pay and loot."""

import pytest

from game.engine.journal import Rolled
from game.rules.skirmish import deploying
from game.scenarios.skirmish.parts.escorting import laden, score
from game.scenarios.skirmish.parts.sides import defender
from game.table.arranging import pieces_on
from game.table.geometry import centroid, offset
from game.ui.app import App, Screen
from game.ui.flow import Flow
from game.ui.screens.result import ResultScreen
from game.ui.theatre.playback import Pace
from tests.ui.driver import BattleDriver, open_battle, staged
from tests.ui.play.positions import model, orc, position
from tests.ui.reading import assert_legible, words_on

IN_THE_TRAIN = 'scenario = "mule-train"'
OTTO, DURG = model("Otto", (24, 10)), orc("Durg", (24, 30))


def mule(name, at, drover, side=0):
    return model(
        name, at, f'animal = "mule", skills = ["laden"], facing = 90, led-by = "{drover}", side = {side}'
    )


@pytest.fixture
def play():
    opened = []

    def start(*models, side=0, phase="movement", **how):
        state = staged(position(phase, *models, extra=f"{IN_THE_TRAIN}\nside = {side}")) if models else None
        opened.append(open_battle(state=state, scenario="mule-train", **how))
        opened[-1].settle()
        return opened[-1]

    yield start
    for game in opened:
        game.app.show(Screen())


def past_the_questions(game):
    while game.battle.question:
        game.press("1")
        game.settle()


def result_of(game):
    game.press("space")
    game.app.show(ResultScreen(game.endings[0], again=game.app.quit, title=game.app.quit))
    return game.screen


def test_a_mule_is_set_down_led_or_loose_and_the_attackers_are_kept_away(play):
    game = play()
    side, drover = defender(game.state), game.selected
    spot = centroid(deploying.home(game.state, side))
    game.click_on(spot)
    while not game.battle.commander.selected.is_mount:
        game.press("tab")
    name = game.selected
    (loose,) = game.hover(offset(spot, 0, 3.5)).ghosts
    assert "Loose" in game.words_on_table and loose.look.side == -1
    game.hover(offset(spot, 270, 2.2))
    assert f"Led by {drover}" in game.words_on_table
    game.click_on(offset(spot, 270, 2.2))
    piece = game.scene.pieces[game.model(name).id]
    assert (piece.tied_to, piece.look.side) == (game.model(drover).id, side)
    assert piece.look.gear[-1].startswith("laden")
    game.press("space")
    game.press("o")
    game.settle()
    assert "more than 24 in" in game.hover(offset(spot, 90, 14)).refusal.reason
    assert game.hover(offset(spot, 90, 34)).ghosts


def test_terrain_is_picked_turned_and_placed_and_the_rest_is_placed_for_them(play):
    game = play(options={"terrain": "take-turns"})
    count = len(game.battle.landscaper.pieces)
    game.use("Next")
    piece = game.battle.landscaper.piece
    game.use("Right")
    assert game.hover((24, 6)).refusal
    spots = ((x, y) for x in (10, 38) for y in range(10, 40, 4))
    spot = next(spot for spot in spots if not game.hover(spot).refusal)
    game.click_on(spot)
    assert (game.last_order.piece, game.last_order.turn) == (piece.name, 15)
    assert list(pieces_on(game.state.setting.battlefield)) == [piece.name]
    game.use("Auto")
    assert len(game.battle.landscaper.pieces) == count - 2
    while game.battle.landscaper:
        game.press("space")
        game.settle()
    assert game.battle.commander and not game.state.setting.battlefield.lifted


def test_a_mule_that_digs_its_heels_in_is_explained(play):
    game = play(model("Hob", (24, 20)), mule("Nell", (24, 18.49), "Hob"), DURG, phase="recovery", dice=[6, 6])
    assert "Nell will not move this turn" in game.screen.advice.values.words
    assert [badge.word for badge in game.scene.pieces[game.model("Hob").id].badges] == ["Held back"]


def test_the_wrong_edge_is_warned_of(play):
    game = play(model("Hob", (24, 3)), mule("Nell", (24, 1.49), "Hob"), model("Otto", (30, 3)), DURG)
    game.use("Leave")
    game.hover((22, 0.2))
    assert "Not the way out: 1 lost" in game.words_on_table


def test_the_defenders_are_paid_by_the_dice_on_the_result_screen(play):
    game = play(model("Hob", (24, 46)), mule("Nell", (24, 44.49), "Hob"), OTTO, DURG)
    assert "City edge" in game.words_on_table
    game.hover((24, 48.3))
    assert "Leads 1 off, and scores" in game.words_on_table
    game.click_on((24, 48.3))
    result = result_of(game)
    assert not result.shown.told
    game.until(lambda: result.shown.is_settled)
    (pay,) = (entry for entry in result.shown.told if isinstance(entry, Rolled))
    assert "stood at 1 to 0" in words_on(result.widget)
    assert f"{sum(pay.faces)} Gold crowns" in words_on(result.widget)


def test_the_attackers_keep_or_sell_and_every_find_is_listed(play):
    thief = orc("Snik", (24, 46)), mule("Nell", (24, 44.49), "Snik", side=1)
    game = play(*thief, OTTO, DURG, side=1)
    game.click_on((24, 48.3))
    result = result_of(game)
    game.until(lambda: result.shown.question)
    assert "keep Nell, or sell?" in words_on(result.widget)
    game.click_spot(result.widget, "answer:keep")
    game.press("return")
    assert_legible(result.widget)
    shown = words_on(result.widget).lower()
    finds = {award.what for award in result.state.awards if award.to == result.state.setting.warbands[1]}
    assert {"mule", "gold crown"} <= finds and all(find in shown for find in finds)
    game.press("return")
    assert "Led off" in words_on(result.widget)


def test_a_short_game_from_the_set_up_to_the_result():
    """The defenders lead every mule off by the wrong edge, which is the nearest."""
    game = BattleDriver(App((1280, 720)))
    try:
        Flow(game.app).set_up()
        while game.screen.draft.scenario.file.name != "Mule Train":
            game.click_spot(game.screen.form, "scenario:1")
        for key in ("option:mules:3", "player:1:person", "entry:seed"):
            game.click_spot(game.screen.form, key)
        game.type("3")
        game.press("return")
        game.set_pace(Pace.INSTANT)
        game.settle()
        game.press("o")
        for _ in range(200):
            game.settle()
            past_the_questions(game)
            if game.battle.over:
                break
            head_north(game)
        game.press("space")
        assert isinstance(game.screen, ResultScreen)
        assert (len(laden(game.screen.state)), score(game.screen.state)) == (3, (0, 0))
        assert "A draw" in words_on(game.screen.widget)
    finally:
        game.app.show(Screen())


def head_north(game):
    commander = game.battle.commander
    state, own = commander.state, commander.own
    if state.phase != "movement" or state.active != defender(state) or own.id not in commander.ready:
        game.press("space")
        return
    if state.led_by(own):
        game.press("x")
        game.click(game.pixel((own.at[0], 0.2)))
    if game.battle.commander is commander:
        game.press("h")
