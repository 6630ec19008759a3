"""A battle from its opening to its result: its fittings, its menu, its autosave and its rescue."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from msgspec.structs import replace

from game.engine.game import Game, Place
from game.files.errors import BadInput
from game.scenarios.match import Match
from game.scenarios.records import Record, Resumed
from game.ui.app import App, Screen
from game.ui.dice import DiceTray
from game.ui.export import ExportTool
from game.ui.first_game import is_guided
from game.ui.play import BattleScreen
from game.ui.play.session import Session
from game.ui.rescue import Engagement, Rescuer
from game.ui.saves import Saver
from game.ui.screens.menu import Confirmation, Menu
from game.ui.screens.page import Deed
from game.ui.screens.result import ResultScreen
from game.ui.settings import kept
from game.ui.theatre.playback import Pace

if TYPE_CHECKING:
    from game.ui.campaign.field import Stakes


class Elsewhere(Protocol):
    """The screens that a battle leads to."""

    def title(self) -> None: ...

    def set_up(self) -> None: ...

    def meet_the_recruit(self) -> None: ...

    def replay(self, record: Record) -> None: ...

    def rulebook(self, rule: str = "") -> None: ...

    def lesson(self, path: Path) -> None: ...

    def help(self) -> None: ...

    def settings(self) -> None: ...


class Battling:
    """It remembers the battle that it last opened, and which screen is showing that."""

    def __init__(self, app: App, elsewhere: Elsewhere) -> None:
        self._app, self._elsewhere = app, elsewhere
        self._saver: Saver | None = None
        self._rescuer = Rescuer(app, elsewhere.title)
        self._engagement: Engagement | None = None
        self._shown_on: Screen | None = None
        self._unopened: tuple[Exception, Engagement] | None = None

    def open(
        self,
        match: Match,
        game: Game[Any],
        seen: Place | None = None,
        source: Record | None = None,
        saved_once_played: bool = False,
        *,
        stakes: "Stakes | None" = None,
    ) -> None:
        """One that is resumed from a `source` goes on with that autosave. `stakes` are a campaign's."""

        def resume(autosave: Path | None, record: Record) -> None:
            resumed = record.resume()
            self.open(match, resumed.game, resumed.seen, replace(record, source=autosave), stakes=stakes)

        try:
            screen, saver = self._fitted_screen(match, game, seen, source, saved_once_played, stakes)
        except BadInput:
            raise
        except Exception as error:
            taking_up = partial(resume, source.source if source and source.match == match else None)
            self._unopened = error, Engagement(partial(Record.of, match, game, seen), taking_up)
            raise
        self._saver, self._shown_on = saver, screen
        self._engagement = Engagement(screen.record, partial(resume, saver.path), saver.path)
        self._app.show(screen)
        self.take_usual_pace()

    def play_on(self, match: Match, resumed: Resumed, source: Record | None = None) -> None:
        self.open(match, resumed.game, resumed.seen, source)
        if resumed.notice:
            self._app.tell("The rules have changed", resumed.notice)

    def take_over(self, match: Match, game: Game[Any]) -> None:
        """It closes any battle that lies beneath."""
        self.leave_for(partial(self.open, match, game, game.end, saved_once_played=True))

    def leave_for(self, begin: Deed) -> None:
        """A battle that cannot be autosaved is left only on second thoughts."""
        if isinstance(self._app.screen, BattleScreen) and self._saver and self._saver.is_failing:
            self._app.open(Confirmation(self._app, "Leave the battle", begin))
        else:
            begin()

    def take_usual_pace(self) -> None:
        if isinstance(self._app.screen, BattleScreen):
            self._app.screen.battle.playback.pace = Pace[kept.current().pace.upper()]

    def rescue(self, error: Exception) -> None:
        if self._unopened and self._unopened[0] is error:
            self._rescuer.rescue(*self._unopened)
        else:
            self._rescuer.rescue(error, self._engagement if self._app.screen is self._shown_on else None)

    def _fitted_screen(
        self,
        match: Match,
        game: Game[Any],
        seen: Place | None,
        source: Record | None,
        saved_once_played: bool,
        stakes: "Stakes | None",
    ) -> tuple[BattleScreen, Saver]:
        def over(session: Session[Any]) -> None:
            self._show_result(session, saver, stakes)

        def menu() -> None:
            self._open_menu(match, saver)

        if is_guided(match):
            screen = self._coached_screen(game, over, menu, seen)
        else:
            screen = BattleScreen(self._app, match, game, over, menu, seen=seen)
            screen.fittings += [] if stakes else [DiceTray(screen)]
        saver = Saver(screen, source, saved_once_played, stakes.path if stakes else None)
        screen.umpire.on_rule = self._elsewhere.rulebook
        screen.fittings += [saver, ExportTool(self._app, screen.theatre)]
        if match.sandbox:
            from game.ui.sandbox import editor_for

            # First, so that typing in it rolls no dice.
            screen.fittings.insert(0, editor_for(screen, self._elsewhere.lesson))
        return screen, saver

    def _coached_screen(
        self, game: Game[Any], over: Callable[[Session[Any]], None], menu: Deed, seen: Place | None
    ) -> BattleScreen:
        from game.ui.first_game.opening import coached_screen

        exits = {"title": self._elsewhere.title, "onward": self._elsewhere.meet_the_recruit}
        return coached_screen(self._app, game, over, menu, seen, exits)

    def _show_result(self, session: Session[Any], saver: Saver, stakes: "Stakes | None") -> None:
        match, game, elsewhere = session.match, session.game, self._elsewhere

        def watch() -> None:
            elsewhere.replay(Record.of(match, game))

        result = partial(ResultScreen, session, title=elsewhere.title, on_close=saver.close)
        if stakes:
            screen = result(partial(stakes.onward, game), onward="The aftermath")
        elif is_guided(match):
            screen = result(elsewhere.meet_the_recruit, replay=watch, onward="Play Finders Keepers")
        else:
            screen = result(elsewhere.set_up, replay=watch, app=self._app)
        self._shown_on = screen
        self._app.show(screen)

    def _open_menu(self, match: Match, saver: Saver) -> None:
        deeds: dict[str, Deed] = {
            "save": saver.ask_name,
            "rulebook": self._elsewhere.rulebook,
            "help": self._elsewhere.help,
            "settings": self._elsewhere.settings,
            "leave": self._elsewhere.title,
        }
        caption = match.title if is_guided(match) else f"{match.title}, seed {match.seed}"
        self._app.open(Menu(self._app, caption, deeds, saver.is_failing))
