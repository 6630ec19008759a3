"""Which screen leads to which.

Those that not every sitting needs are imported when they are wanted, so that the window opens sooner.
"""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.campaign.folder import kept_campaigns
from game.scenarios.lessons.file import find_lesson
from game.scenarios.match import PERSON, Match
from game.scenarios.records import Record, read_record
from game.scenarios.records.folder import Unfinished, listing
from game.scenarios.skirmish.warbands import Warband
from game.ui import first_game, keys
from game.ui.app import App, Screen
from game.ui.battling import Battling
from game.ui.lessons import lesson_screen
from game.ui.lessons.screen import LessonScreen
from game.ui.play import BattleScreen
from game.ui.replay import ReplayScreen
from game.ui.rulebook import RulebookScreen
from game.ui.saves import SavedGames, check_players, latest_unfinished
from game.ui.screens.draft import Draft
from game.ui.screens.help import Guide, Guided, Help, guide_to
from game.ui.screens.keys_page import KeysPage
from game.ui.screens.page import Deed
from game.ui.screens.revisions import Revisions
from game.ui.screens.setup import SetupScreen
from game.ui.screens.title import TitleScreen
from game.ui.settings import kept
from game.ui.settings.page import SettingsPage

if TYPE_CHECKING:
    from game.ui.campaign.journey import Journey
    from game.ui.lab import Lab


class Flow:
    """Any of its public methods may be the first. The set-up screen remembers what was last chosen."""

    def __init__(self, app: App) -> None:
        self._app, self._has_welcomed = app, False
        self._battling = Battling(app, self)
        self.battle, self.rescue = self._battling.open, self._battling.rescue
        app.shortcuts = {
            "help": partial(self._toggle, (Help, KeysPage), self.help),
            "rulebook": partial(self._toggle, (RulebookScreen,), self.rulebook),
            "settings": partial(self._toggle, (SettingsPage,), self.settings),
            "full-screen": lambda: kept.change(full_screen=not kept.current().full_screen),
        }

    def title(self) -> None:
        self._app.show(Screen())  # a battle that is being left saves itself now, and so can be continued
        notices, self._app.overlays = self._app.overlays, []  # of a save that failed
        deeds: dict[str, Deed] = {
            "first-game": self.first_game,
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
        is_new = not (unfinished or listing() or kept_campaigns())
        deeds["play"] = self._welcome if is_new else self.set_up
        self._app.show(TitleScreen(deeds, unfinished.description if unfinished else "", is_new))
        for notice in notices:
            self._app.open(notice)

    def set_up(self) -> None:
        self._app.show(
            SetupScreen(self._app, self._draft, self.play, self.title, partial(self.lab, self.set_up))
        )

    def play(self, draft: Draft) -> None:
        def restart() -> None:
            draft.seed = str(match.seed)
            self._battling.leave_for(partial(self.play, draft))

        self._draft = draft
        match, game = draft.begin()
        self.battle(match, game)
        draft.seed = ""
        if isinstance(self._app.screen, BattleScreen):
            self._app.screen.fittings.append(Revisions(draft, restart))

    def first_game(self) -> None:
        """From where it was left, if it was."""
        from game.ui.first_game import opening

        if record := opening.left_unfinished():
            self.resume(record)
        else:
            self.battle(*opening.begin())

    def meet_the_recruit(self) -> None:
        self._draft, self._has_welcomed = Draft.usual(), False
        self._welcome()

    def resume(self, record: Record) -> None:
        check_players(record)
        self._battling.play_on(record.match, record.resume(), record)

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

        self._app.show(
            SandboxSetup(self._app, self._battling.take_over, self.title, self.lesson, open_scenario)
        )

    def saved_games(self) -> None:
        def as_sandbox(record: Record) -> None:
            self._battling.play_on(
                replace(record.match, players=(PERSON, PERSON), sandbox=True), record.resume()
            )

        self._app.show(SavedGames(self._app, self.resume, self.replay, as_sandbox, self.title))

    def lab(self, back: Deed) -> None:
        self._lab.enter(self._draft, back)

    def replay(self, record: Record, back: Deed | None = None) -> None:
        self._app.show(
            ReplayScreen(self._app, record, self._battling.play_on, back or self.saved_games, self.rulebook)
        )

    def lesson(self, path: Path, rule: str = "") -> None:
        """It lies over whatever it was opened from, or else over the title."""

        lesson = lesson_screen(
            self._app, path, self._app.dismiss, self._battling.take_over, self.rulebook, rule
        )
        if self._app.is_blank:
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
            self._app.open(Help(self._guide(), self._app.dismiss))

    def settings(self) -> None:
        self._app.dismiss_down_to(SettingsPage)
        if isinstance(self._app.top, Help | KeysPage):
            self._app.dismiss()  # it would go on listing the old keys
        self._app.open(SettingsPage(self._app, self._keys_in_use(), self._battling.take_usual_pace))

    def _welcome(self) -> None:
        if not self._has_welcomed:  # after that, his own choices stand
            self._draft.players = list(first_game.PLAYERS)
            self._draft.is_for_a_newcomer = self._has_welcomed = True
        self.set_up()

    def _guide(self) -> Guide:
        screen = self._app.screen
        if guided := next((each for each in (self._app.top, screen) if isinstance(each, Guided)), None):
            return guided.guide()
        if isinstance(screen, BattleScreen):
            return guide_to(screen.match, screen.casting, screen.battle.session.game.asks_for_dice)
        return guide_to(self._match)

    def _keys_in_use(self) -> list[str]:
        """The groups of the screen that is on top."""
        top = self._app.top
        if isinstance(top, LessonScreen | ReplayScreen):
            return ["lesson" if isinstance(top, LessonScreen) else "replay"]
        if isinstance(top, Guided):
            listed = top.guide().controls
            return [group.name for group in keys.groups().values() if group.title in listed]
        return [self._match.ruleset]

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

    def _toggle(self, kind: tuple[type[Screen], ...], show: Callable[[], None]) -> None:
        (self._app.dismiss if isinstance(self._app.top, kind) else show)()


def _campaign_in_hand(battle: Unfinished | None) -> Unfinished | None:
    if not kept_campaigns():
        return None
    from game.ui.campaign.shelf import campaign_in_hand

    return campaign_in_hand(since=battle.path if battle else None)
