"""The right column of the results: one trial's figures, models, rules and games."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.lab.findings import Findings
from game.lab.statistics import Rate
from game.rules import rulebook
from game.rules.common.words import counted, listed, plural
from game.rules.ruleset import SIDES
from game.ui.art.miniatures import portrait
from game.ui.kit import fields, palette, scale, text
from game.ui.kit.icons import side_mark
from game.ui.kit.pen import Pen
from game.ui.kit.scrolling import ScrollingWidget
from game.ui.lab import charts, layout, rows
from game.ui.lab.layout import CONTROL, PADDING, PORTRAIT
from game.ui.lab.rows import Row
from game.ui.lab.view import View
from game.ui.screens.herald import herald_for

TAB_HEIGHT, HISTOGRAM_HEIGHT = 34, 124
MOST_ERRORS_SHOWN = 20
NEUTRAL = "#a89c82"


class Details(ScrollingWidget[View]):
    """It reports "tab:NAME", "rules:KIND", "rule:ID" and "watch:GAME"."""

    def paint(self, pen: Pen, values: View) -> FRect:
        area, found = layout.details_area(), values.found
        inner = area.inflate(-2 * PADDING, -2 * PADDING)
        pen.panel(area)
        games = f"Games, {counted(found.errors, 'error')}" if found.errors else "Games"
        tabs = {"figures": "Figures", "models": _pieces(values), "rules": "Rules", "games": games}
        fields.choices(pen, "tab", inner.move_to(height=TAB_HEIGHT), tabs, values.tab)
        top = inner.y + TAB_HEIGHT + 4
        if values.tab == "rules":
            kinds = {
                "fired": f"{len(found.rules_fired)} fired",
                "never": f"{len(found.rules_never_fired)} never fired",
            }
            fields.choices(pen, "rules", FRect(inner.x, top + 4, inner.width, CONTROL), kinds, values.rules)
            top += CONTROL + 8
        shown = list(TABS[values.tab](values))
        self._paint_rows(pen, shown, FRect(inner.x, top, inner.width, inner.bottom - top + 6))
        return area

    def _paint_rows(self, pen: Pen, shown: list[Row], area: FRect) -> None:
        sheet, window, height, top = pen.sheet(), area.inflate(8, 0), sum(row.height for row in shown), 0.0
        self.scroll.fit(window, height)
        for row in shown:
            if -row.height < top - self.scroll.offset < area.height:
                row.paint(sheet, FRect(area.x, top, area.width, row.height))
            top += row.height
        self.scroll.show(pen, sheet, window, height)


def _pieces(view: View) -> str:
    return plural(view.trial.terms.piece).capitalize()


def _figures(view: View) -> Iterator[Row]:
    found = view.found
    played = found.played
    yield rows.heading("Wins", f"of {counted(played, 'game')}, with 95% intervals and the even line")
    for side in SIDES:
        yield rows.rated(found.warbands[side], found.win_rates_by_side[side], palette.SIDE[side], True)
    if found.swap:
        for place, level, rate in zip(("First", "Second"), found.ai, found.win_rates, strict=True):
            yield rows.rated(f"{place} player, {level}", rate, palette.BRASS, True)
    for label, games in (("Draws", found.draws), ("Unfinished", found.unfinished)):
        if games:
            yield rows.rated(label, Rate.seen(games, played), NEUTRAL)
    if not played:
        return
    yield rows.heading("How games end")
    for cause, games in sorted(found.endings.items(), key=lambda ending: -ending[1]):
        if games:
            yield rows.measured(text.plain(cause), games / played, NEUTRAL, f"{games:,}")
    length = found.length
    spread = f"{length.shortest} to {length.longest}, median {length.median:g}"
    yield rows.heading(f"Length in {length.unit}s", spread if len(length.counts) > 1 else "")
    yield Row(HISTOGRAM_HEIGHT, partial(charts.histogram, counts=length.counts))
    yield from _advantages(found)
    yield rows.heading(f"{_pieces(view)} put out", "share of the force, and how many a game")
    for side in SIDES:
        lost = found.losses(side)
        yield rows.measured(
            found.warbands[side], lost.rate or 0, palette.SIDE[side], f"{lost.count / played:.1f}"
        )


def _advantages(found: Findings) -> Iterator[Row]:
    if held := found.advantages:
        yield rows.heading("Advantage", "decided games won by whoever has it")
    for each in held.values():
        if not each.fixed:
            yield rows.rated(text.plain(each.what), each.wins, palette.BAD if each.is_real else NEUTRAL, True)
    for side in SIDES:
        if boons := [name for name, each in held.items() if each.fixed and each.holder == side]:
            words = f"Not measurable: {found.warbands[side]} had {listed(boons)} in every game."
            yield rows.aside(words)


def _models(view: View) -> Iterator[Row]:
    setup, size = view.trial.tally.batch.setup, (scale.px(PORTRAIT[0]), scale.px(PORTRAIT[1]))
    herald, opening = herald_for(setup.ruleset), setup.opening()
    for side in SIDES:
        looks = {each.name: each.look for each in herald.fortunes(opening, side)}  # for the mounts
        looks |= herald.parade(setup.forces[side], side).figures
        yield rows.heading(view.found.warbands[side], "survives, and kills a game", palette.SIDE_TEXT[side])
        picture = partial(side_mark, side)
        for model in view.found.models:
            if model.side == side:
                if model.name in looks:  # a crew has none: it follows its machine, in whose picture it stands
                    picture = partial(portrait, looks[model.name], size)
                yield rows.career(model.name, picture, model.survival, model.kills_a_game, palette.SIDE[side])


def _rules(view: View) -> Iterator[Row]:
    found = view.found
    if view.rules == "never":
        unfired = {"Never fired": found.rules_never_fired, "Not in this scenario": found.rules_not_in_play}
        for title, rules in unfired.items():
            if rules:
                yield rows.heading(title, "click one to read it")
            for rule in rules:
                yield rows.link(rulebook.title(rule), rulebook.chapter_of(rule).title, f"rule:{rule}")
        return
    yield rows.heading("Fired", "share of games, and times; click one to read it")
    for rule, times in sorted(
        found.rules_fired.items(), key=lambda fired: (-found.games_with_rule[fired[0]], -fired[1])
    ):
        share = found.games_with_rule[rule] / found.played
        yield rows.measured(rulebook.title(rule), share, palette.BRASS, f"{times:,}", f"rule:{rule}")


def _games(view: View) -> Iterator[Row]:
    def key(game: int) -> str:
        return "" if view.is_running else f"watch:{game}"

    if errors := view.found.failed_games:
        yield rows.heading(counted(len(errors), "error"), "each can be watched as far as it got", palette.BAD)
    for error in errors[:MOST_ERRORS_SHOWN]:
        yield rows.game(f"Game {error.game}", f"seed {error.seed}", error.error, key(error.game))
    yield rows.heading("Games to watch", "once the games have finished, or are stopped" * view.is_running)
    for each in view.reading.notables[view.place]:
        yield rows.game(each.title, f"game {each.game}", each.account, key(each.game))


TABS = {"figures": _figures, "models": _models, "rules": _rules, "games": _games}
