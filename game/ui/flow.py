"""Which screen leads to which.

The campaign, the builder, the sandbox and the lab are imported when wanted, so that the window opens sooner.
"""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from game.campaign.folder import kept_campaigns
from game.engine.game import Game, Place
from game.scenarios.lessons.file import find_lesson
from game.scenarios.match import PERSON, Match
from game.scenarios.records import Record, Resumed, read_record
from game.scenarios.records.folder import Unfinished
from game.scenarios.skirmish.warbands import Warband
from game.ui.app import App, Screen
from game.ui.dice import DiceTray
from game.ui.export import ExportTool
from game.ui.lessons import lesson_screen
from game.ui.lessons.screen import LessonScreen
from game.ui.play import BattleScreen
from game.ui.play.session import Session
from game.ui.replay import ReplayScreen
from game.ui.rescue import Ways, rescue
from game.ui.rulebook import RulebookScreen
from game.ui.saves import SavedGames, Saver, check_players, latest_unfinished
from game.ui.screens.draft import Draft
from game.ui.screens.help import Guided, Help, guide_to
from game.ui.screens.keys_page import KeysPage
from game.ui.screens.menu import Confirmation, Menu
from game.ui.screens.page import Deed
from game.ui.screens.result import ResultScreen
from game.ui.screens.revisions import Revisions
from game.ui.screens.setup import SetupScreen
from game.ui.screens.title import TitleScreen
from game.ui.settings import kept
from game.ui.settings.page import SettingsPage
from game.ui.theatre.playback import Pace

if TYPE_CHECKING:
    from game.ui.campaign.field import Stakes
    from game.ui.campaign.journey import Journey
    from game.ui.lab import Lab


class Flow:
    """Any of its public methods may be the first. The set-up screen remembers what was last chosen."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._saver: Saver | None = None
        self._stakes: Stakes | None = None
        app.shortcuts = {
            "help": partial(self._toggle, (Help, KeysPage), self.help),
            "rulebook": partial(self._toggle, (RulebookScreen,), self.rulebook),
            "settings": partial(self._toggle, (SettingsPage,), self.settings),
            "full-screen": lambda: kept.change(full_screen=not kept.current().full_screen),
        }

    def title(self) -> None:
        self._app.show(Screen())  # a battle that is being left saves itself now, and so can be continued
        deeds: dict[str, Deed] = {
            "play": self.set_up,
            "campaign": self.campaigns,
            "warbands": self.warbands,
            "rulebook": self.rulebook,
            "sandbox": self.sandbox,
            "lab": partial(self.lab, self.title),
            "saves": self.saved_games,
            "settings": self.settings,
            "help": self.help,
            "quit": self._app.quit,
        }
        battle = latest_unfinished()
        if campaign := _campaign_in_hand(battle):
            deeds["continue"] = partial(self._journey().take_up, campaign.path)
        elif battle:
            deeds["continue"] = lambda: self.resume(read_record(battle.path))
        unfinished = campaign or battle
        self._app.show(TitleScreen(deeds, unfinished.description if unfinished else ""))

    def set_up(self) -> None:
        self._app.show(
            SetupScreen(self._app, self._draft, self.play, self.title, partial(self.lab, self.set_up))
        )

    def play(self, draft: Draft) -> None:
        def restart() -> None:
            draft.seed = str(match.seed)
            self._leaving_battle(partial(self.play, draft))

        self._draft = draft
        match, game = draft.begin()
        self.battle(match, game)
        draft.seed = ""
        if isinstance(self._app.screen, BattleScreen):
            self._app.screen.fittings.append(Revisions(draft, restart))

    def battle(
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

        def over(session: Session[Any]) -> None:
            def watch() -> None:
                self.replay(Record.of(match, game))

            if stakes:
                onward = partial(stakes.onward, game)
                result = ResultScreen(
                    session, onward, self.title, on_close=saver.close, onward="The aftermath"
                )
            else:
                result = ResultScreen(
                    session, self.set_up, self.title, watch, app=self._app, on_close=saver.close
                )
            self._app.show(result)

        def menu() -> None:
            deeds = {
                "save": saver.ask_name,
                "rulebook": self.rulebook,
                "help": self.help,
                "settings": self.settings,
                "leave": self.title,
            }
            self._app.open(Menu(self._app, f"{match.title}, seed {match.seed}", deeds, saver.is_failing))

        screen = BattleScreen(self._app, match, game, over, menu, seen=seen)
        self._saver = saver = Saver(screen, source, saved_once_played, stakes.path if stakes else None)
        self._stakes = stakes
        screen.battle.playback.pace = _usual_pace()
        screen.umpire.on_rule = self.rulebook
        screen.fittings += [] if stakes else [DiceTray(screen)]
        screen.fittings += [saver, ExportTool(self._app, screen.theatre)]
        if match.sandbox:
            from game.ui.sandbox import editor_for

            screen.fittings.insert(0, editor_for(screen))  # first, so that typing in it rolls no dice
        self._app.show(screen)

    def resume(self, record: Record) -> None:
        check_players(record)
        self._play_on(record.match, record.resume(), record)

    def campaigns(self) -> None:
        self._journey().shelf()

    def new_campaign(self, warband: Warband | None = None) -> None:
        self._journey().new(warband)

    def warbands(self) -> None:
        from game.ui.warband import Exits, WarbandsScreen

        def play(warband: Warband) -> None:
            self._draft.bring(warband)
            self.set_up()

        self._app.show(WarbandsScreen(self._app, Exits(self.title, play, self.new_campaign, self.rulebook)))

    def sandbox(self) -> None:
        from game.ui.sandbox import SandboxSetup

        def open_scenario(path: Path) -> None:
            self._draft.take_scenario(str(path))
            self.set_up()

        self._app.show(SandboxSetup(self._app, self._take_over, self.title, self.lesson, open_scenario))

    def saved_games(self) -> None:
        def as_sandbox(record: Record) -> None:
            self._play_on(replace(record.match, players=(PERSON, PERSON), sandbox=True), record.resume())

        self._app.show(SavedGames(self._app, self.resume, self.replay, as_sandbox, self.title))

    def lab(self, back: Deed) -> None:
        self._lab.enter(self._draft, back)

    def replay(self, record: Record, back: Deed | None = None) -> None:
        self._app.show(
            ReplayScreen(self._app, record, self._play_on, back or self.saved_games, self.rulebook)
        )

    def lesson(self, path: Path, rule: str = "") -> None:
        """It lies over whatever it was opened from, or else over the title."""

        lesson = lesson_screen(self._app, path, self._app.dismiss, self._take_over, self.rulebook, rule)
        if type(self._app.screen) is Screen:
            self.title()
        self._app.open(lesson)

    def rulebook(self, rule: str = "") -> None:
        def show_me(rule: str) -> None:
            self.lesson(find_lesson(rule), rule)

        self._app.dismiss_down_to(RulebookScreen)
        self._app.open(RulebookScreen(show_me, self._app.dismiss, rule, self._match.ruleset))

    def help(self) -> None:
        if isinstance(self._app.top, LessonScreen | ReplayScreen):
            self._app.top.show_keys()
        else:
            self._app.dismiss_down_to(Help)
            screen = self._app.screen
            guide = screen.guide() if isinstance(screen, Guided) else guide_to(self._match)
            self._app.open(Help(guide, self._app.dismiss))

    def settings(self) -> None:
        def change_pace() -> None:
            if isinstance(self._app.screen, BattleScreen):
                self._app.screen.battle.playback.pace = _usual_pace()

        self._app.dismiss_down_to(SettingsPage)
        self._app.open(SettingsPage(self._app, self._match.ruleset, change_pace))

    def rescue(self, error: Exception) -> None:
        """After an error that nothing expected."""
        stakes = self._stakes

        def resume(record: Record) -> None:
            resumed = record.resume()
            self.battle(record.match, resumed.game, resumed.seen, record, stakes=stakes)

        rescue(self._app, error, self._saver, Ways(resume, self.replay, self.title))

    def _journey(self) -> "Journey":
        from game.ui.campaign.journey import Journey

        return Journey(self._app, self)

    @cached_property
    def _draft(self) -> Draft:
        return Draft.usual()

    @cached_property
    def _lab(self) -> "Lab":
        from game.ui.lab import Lab

        return Lab(self._app, self._draft, self.replay, self.rulebook)

    @property
    def _match(self) -> Match:
        """The one on the screen, or else the one that is being set up."""
        screen = self._app.screen
        return screen.match if isinstance(screen, BattleScreen | ReplayScreen) else self._draft.match()

    def _take_over(self, match: Match, game: Game[Any]) -> None:
        """It closes any battle that lies beneath."""
        self._leaving_battle(partial(self.battle, match, game, game.end, saved_once_played=True))

    def _leaving_battle(self, begin: Deed) -> None:
        """One that cannot be autosaved is left only on second thoughts."""
        if isinstance(self._app.screen, BattleScreen) and self._saver and self._saver.is_failing:
            self._app.open(Confirmation(self._app, "Leave the battle", begin))
        else:
            begin()

    def _play_on(self, match: Match, resumed: Resumed, source: Record | None = None) -> None:
        self.battle(match, resumed.game, resumed.seen, source)
        if resumed.notice:
            self._app.tell("The rules have changed", resumed.notice)

    def _toggle(self, kind: tuple[type[Screen], ...], show: Callable[[], None]) -> None:
        (self._app.dismiss if isinstance(self._app.top, kind) else show)()


def _usual_pace() -> Pace:
    return Pace[kept.current().pace.upper()]


def _campaign_in_hand(battle: Unfinished | None) -> Unfinished | None:
    if not kept_campaigns():
        return None
    from game.ui.campaign.shelf import campaign_in_hand

    return campaign_in_hand(since=battle.path if battle else None)
