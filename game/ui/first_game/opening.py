"""Opens the first game: afresh, or where it was left."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from game.engine.game import Game, Place
from game.files.errors import BadInput
from game.scenarios.match import Match
from game.scenarios.records import Record, folder, read_record
from game.ui.app import App
from game.ui.first_game import is_guided
from game.ui.first_game.coach import Coach
from game.ui.first_game.guided import GuidedGame
from game.ui.first_game.story import Story, shipped_story
from game.ui.play import BattleScreen
from game.ui.play.session import Session
from game.ui.screens.page import Deed


def begin() -> tuple[Match, GuidedGame]:
    story = shipped_story()
    return story.match, GuidedGame(story)


def left_unfinished() -> Record | None:
    """Its latest autosave, unless that was played out."""
    for each in folder.listing():
        if each.is_autosave and each.summary and each.summary.title == shipped_story().match.title:
            with suppress(BadInput):
                if is_guided((record := read_record(each.path)).match):
                    return None if each.summary.result else record
    return None


def coached_screen(
    app: App,
    game: Game[Any],
    on_over: Callable[[Session[Any]], None],
    on_menu: Deed,
    seen: Place | None,
    exits: Mapping[str, Deed],
) -> BattleScreen:
    """The coach takes the place of the AI's hints and reasons, which know nothing of the story."""
    story = shipped_story()
    taken_up = _taken_up(story, game)
    guided, seen = (taken_up, seen) if taken_up else (GuidedGame(story), None)
    screen = BattleScreen(app, story.match, guided, on_over, on_menu, seen=seen, in_process=True)
    screen.fittings = [Coach(screen, guided, exits)]
    if not taken_up:
        screen.toast.say(story.script.words.changed)
    return screen


def _taken_up(story: Story, game: Game[Any]) -> GuidedGame | None:
    """None if today's story cannot go on from there."""
    if game.actions[0].before.models != story.opening.models:
        return None
    guided = GuidedGame.following(story, game)
    return guided if guided.can_be_won() else None
