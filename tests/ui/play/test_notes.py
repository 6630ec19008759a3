"""What the screen says unasked, and where it says it."""

from concurrent.futures import Future

import pytest

from game.ui.play.minds import Minds
from game.ui.table.oblongs import box_round
from tests.ui.play.positions import FAR_ORC, FRIEND, orc, position, rider
from tests.ui.reading import words_on

pytestmark = pytest.mark.usefixtures("undrawn")


def test_how_to_win_is_shown_during_set_up_and_then_to_one_who_points_at_the_title(play):
    game = play()
    while game.battle.question:
        game.press("1")
        game.settle()
    assert game.screen.briefing.values.words == game.screen.match.summary
    game.point(game.screen.briefing.rect.center)
    assert game.screen.briefing.values is None
    game.click_spot(game.screen.top_bar, "objective")
    assert game.screen.briefing.values.words == game.screen.match.summary and game.state.round == 0


def test_the_advice_says_who_is_thinking_and_its_pips_move(play, monkeypatch):
    monkeypatch.setattr(Minds, "ask", lambda *_: Future())
    game = play(position("movement", FRIEND, FAR_ORC), players=("person", "champion"))
    game.press("h")
    game.until(lambda: (advice := game.screen.advice.values) and advice.beat is not None)
    before = game.screen.advice.values
    game.frame(seconds=0.4)
    assert before.words == "The champion AI is thinking" and game.screen.advice.values.beat > before.beat


def test_why_turns_the_top_bar_back_and_no_toast_covers_it(play):
    game = play(position("movement", FRIEND, FAR_ORC), players=("person", "veteran"))
    game.press("h")
    game.settle()
    now = game.screen.top_bar.values
    game.press("f7")
    game.screen.toast.say("A long message, such as the path of a file that has just been saved. " * 2)
    game.frame()
    then = game.screen.top_bar.values
    assert (now.round, now.side) == ("Round 2", 0) and (then.round, then.side) == ("Round 1", 1)
    assert game.screen.toast.rect.collidelist(game.screen.why.panels()) < 0


@pytest.mark.parametrize("zoom", [40, 90, 120])
def test_the_odds_never_cover_their_target(play, zoom):
    boar = 'mount = "war-boar", skills = ["ride"]'
    game = play(position("charges", rider("Jost", (4, 7)), orc("Durg", (12, 7), boar)))
    game.camera.look_at([(12, 7)], zoom)
    game.settle()
    game.frame()
    assert game.hover("Durg").forecast
    assert not game.screen.odds.rect.colliderect(game.camera.in_pixels(box_round(game.model("Durg").placed)))


def test_long_progress_is_not_cut_short_in_the_top_bar(play):
    bar = play(position("movement", FRIEND, FAR_ORC)).screen.top_bar
    bar.values = bar.values._replace(progress="the powder cart has 10 W; 3 rounds are left")
    assert "left" in words_on(bar) and "…" not in words_on(bar)
