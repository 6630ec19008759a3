"""The dice of a battle: typed in as they are called for, corrected on the umpire's card, and reckoned up."""

from collections.abc import Sequence
from contextlib import suppress

import pygame
from pygame import FRect

from game.engine.correction import Correction
from game.engine.dice import ScriptError
from game.engine.game import Place
from game.engine.hindsight import first_unseen_roll, place_of_roll, take_back
from game.engine.luck import so_far
from game.engine.requests import Roll
from game.table.geometry import Point
from game.ui.dice.correcting import offer_correction
from game.ui.dice.cup import Cup, RollBar
from game.ui.dice.fingers import bearing, digit_of
from game.ui.dice.luck_panel import LuckPanel, Switch
from game.ui.dice.pointing import arrow, scatters_from
from game.ui.hud import Action
from game.ui.kit import layout, palette, scale
from game.ui.play import BattleScreen
from game.ui.play.fitting import Fitting
from game.ui.play.keys import bound
from game.ui.table.marks import Glow, Mark, Names, Ring
from game.ui.table.pointer import Gesture
from game.ui.table.view import Scene
from game.ui.umpire.ruling import Cast

MOST_ACTIONS_RETOLD = 2  # after a correction; more than these are skipped
CORRECTED = "The die is corrected, and all that followed it has been ruled again."


class DiceTray(Fitting):
    def __init__(self, screen: BattleScreen) -> None:
        self._screen, self._theatre, self._battle = screen, screen.theatre, screen.battle
        self._session, self._playback = screen.battle.session, screen.battle.playback
        self._cast = Cast(self._theatre.name, self._theatre.side_of)
        self.bar = RollBar(self._docked, _under_the_advice)
        self._cup = Cup(self._session, self._cast, self._answered, self.bar)
        self._is_typing = False  # the last thing that the game was told was a die
        self._looked_at: Roll | None = None
        screen.umpire.on_die = self._correct

    @property
    def due(self) -> Roll | None:
        """Nobody is asked for a roll until he has seen all that led to it. Loot is for the result screen."""
        playback, session = self._playback, self._session
        has_seen_all = playback.caught_up or (self._is_typing and playback.place >= playback.end)
        return session.roll_due if has_seen_all and not (session.is_decided or self._is_put_away) else None

    @property
    def has_the_table(self) -> bool:
        return self._origin is not None

    def way_on(self) -> tuple[str, bool]:
        return self._battle.way_on()

    def tools(self) -> Sequence[Action]:
        return [bound("dice", "dice", "Dice", self._session.game.asks_for_dice)]

    def do(self, action: str) -> bool:
        if action == "dice":
            app, game = self._screen.app, self._session.game
            switch = Switch(game.asks_for_dice, self._ask_for_dice)
            app.open(LuckPanel(app, self._screen.match, so_far(game.actions, self._playback.place), switch))
        return action == "dice" or (action == "undo" and self._cup.take_back())

    def handle(self, event: pygame.Event) -> bool:
        self._hold()
        if digit_of(event) and self._session.roll_due and not (self.due or self._is_put_away):
            self._playback.go_on()
        is_on_the_bar = event.type == pygame.MOUSEBUTTONDOWN and self.bar.covers(event.pos)
        return self._cup.handle(event) or is_on_the_bar

    def panels(self) -> Sequence[pygame.Rect]:
        return [self.bar.rect]

    def click(self, gesture: Gesture) -> None:
        if (origin := self._origin) and not gesture.secondary:
            self._cup.answer((bearing(origin, gesture.at),))

    def update(self, seconds: float) -> None:
        self._hold()
        self._is_typing &= self._session.roll_due is not None
        if (roll := self.due) and roll is not self._looked_at:
            self._looked_at = roll
            self._look_at(roll)

    def dress(self, scene: Scene) -> Scene:
        if (slate := self._cup.slate) is None:
            return scene
        roll, marks = slate.asked.roll, list[Mark](scene.marks)
        if roll.whom is not None and roll.whom in scene.pieces:
            marks.append(Ring(scene.pieces[roll.whom].base, palette.BAD, dashed=True))
        if roll.who is not None and roll.who in scene.pieces:
            base = scene.pieces[roll.who].base
            marks += [Glow(base), Ring(base, palette.BRASS), Names(((base.at, self._cast.name(roll.who)),))]
        if origin := self._origin:
            pointing = self._screen.pointing
            degrees = bearing(origin, pointing.at) if pointing else slate.hand.faces[0]
            marks += [] if degrees is None else [arrow(origin, degrees)]
        return scene._replace(marks=marks)

    def draw(self, surface: pygame.Surface) -> None:
        self.bar.draw(surface)

    @property
    def _is_put_away(self) -> bool:
        return any(fitting.has_the_table for fitting in self._screen.fittings if fitting is not self)

    @property
    def _origin(self) -> Point | None:
        slate = self._cup.slate
        return scatters_from(slate.asked.roll, self._theatre) if slate else None

    def _docked(self, width: float, height: float) -> FRect:
        """The faces of a D20 make it tall enough to reach the tools."""
        area = layout.docked(width, height)
        is_in_the_way = scale.in_pixels(area).colliderect(self._screen.tool_strip.rect)
        return area.clamp(layout.beside_tools()) if is_in_the_way else area

    def _hold(self) -> None:
        self._cup.hold(self.due, not self._is_put_away)

    def _look_at(self, roll: Roll) -> None:
        """The bar is taller than the room that the camera leaves for panels, so look further south."""
        theatre, camera = self._theatre, self._theatre.camera
        places = [*theatre.places([roll.who]), *theatre.places([roll.whom])]
        hidden = max(0, camera.clear.bottom - self.bar.rect.top) / camera.zoom
        camera.bring_into_view([*((x, y + hidden) for x, y in places), *places])

    def _answered(self, place: Place) -> None:
        self._playback.go_on()
        self._battle.changed(place)
        self._battle.guard()
        self._playback.update(0)  # so that the next die may be typed in the same breath
        self._is_typing = True

    def _ask_for_dice(self, asks: bool) -> None:
        """The game runs ahead of what is shown, so dice that nobody has seen yet are taken up again."""
        game = self._session.game
        game.asks_for_dice, place = asks, game.end
        if asks and (unseen := first_unseen_roll(game, self._session.people, self._playback.place)):
            with suppress(ScriptError):  # they were rolled under other rules, and so must stand
                take_back(game, unseen)
                place = unseen
        if self._session.roll_due:
            self._battle.changed(place)

    def _correct(self, ruling: int, roll: int, die: int) -> None:
        game = self._session.game
        place = place_of_roll(game.actions, ruling, roll)

        def made(correction: Correction) -> None:
            self._battle.changed(place)
            if correction.seen.action > place.action + MOST_ACTIONS_RETOLD:
                self._playback.seek(correction.seen)
                self._screen.toast.say(CORRECTED)

        seen = self._playback.place
        offer_correction(self._screen.app, game, place, made, die=die, cast=self._cast, seen=seen)


def _under_the_advice(width: float, height: float) -> FRect:
    return FRect(0, 0, width, height).move_to(topright=layout.beside_tools().move(0, 30).topright)
