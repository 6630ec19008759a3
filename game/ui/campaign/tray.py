"""What is said over the dice: a result, a question, the chart that is about to be read, or a list."""

from collections import defaultdict

from pygame import FRect

from game.engine.journal import told
from game.engine.requests import Choose, Roll
from game.rules.campaign.season import PLAYER, Do, Season
from game.rules.skirmish.roster import skills
from game.sheets.cards import track_of
from game.ui import keys
from game.ui.art.miniatures import counter
from game.ui.campaign import options
from game.ui.campaign.felt import paint_felt, paint_throws
from game.ui.campaign.figures import paint_figure
from game.ui.campaign.scene import Scene
from game.ui.campaign.stakes import Stake, stakes_in
from game.ui.campaign.telling import about
from game.ui.campaign.umpiring import cast_of
from game.ui.kit import buttons, palette, scale, text
from game.ui.kit.buttons import Button
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.plates import Plate
from game.ui.kit.scrolling import Scroll
from game.ui.kit.text import Style
from game.ui.screens.page import BUTTON_HEIGHT, paint_buttons
from game.ui.warband.experience import BOX_HEIGHT, paint_boxes

KEYS = keys.group("tale")
PADDING, HEAD = 20, 62
DICE_HEIGHT, LOW_DICE_HEIGHT, DICE_SHARE = 200, 104, 0.35
MOST_SPOKEN, MOST_SHARDS = 4, 12
TRACK_WIDTH, CHART_WIDTH, CHART_ROW = 250, 400, 25
SPOKEN, ASKED = Style(21, face="book-bold"), Style(19, palette.BRASS, "serif")
SPAN, ASIDE = text.SMALL_STRONG.coloured(palette.BRASS), Style(15, palette.SOFT, "book-italic")
RENOWN_STAYS = "The renown for finding a shard is kept, whether or not it is sold."
SHADE = Plate("#0d1a13", radius=5, opacity=0.5)


def paint_tray(pen: Pen, area: FRect, scene: Scene, scroll: Scroll) -> None:
    inner = paint_felt(pen, area).inflate(-2 * PADDING, -PADDING)
    pen.text(scene.headline, (inner.centerx, inner.y + 25), Style(31, face="black"), CENTRE, inner.width)
    pen.rule((inner.centerx - 90, inner.y + 50), 180, palette.TRIM)
    body = FRect(inner.x, inner.y + HEAD, inner.width, inner.height - HEAD - BUTTON_HEIGHT - 14)
    throws, sheet = scene.throws, pen.sheet()
    height, wanted = _paint_words(sheet, body, scene)
    dice = max(LOW_DICE_HEIGHT, min(DICE_HEIGHT, round(body.height * DICE_SHARE), body.height - height - 14))
    top = body.y + max(0, (body.height - dice * bool(throws) - max(height, 150)) * 0.42)
    if throws:
        paint_throws(pen, FRect(body.x, top, body.width, dice), throws, scene.tumble)
        top += dice + 14
    words = FRect(body.x, top, body.width, body.bottom - top)
    if wanted:
        scroll.fit(words, height)
        scroll.reveal(wanted, wanted + 90)
    scroll.show(pen, sheet, words, height)
    paint_buttons(pen, (inner.right, inner.bottom - 6), *_buttons(scene))


def _buttons(scene: Scene) -> list[Button]:
    if isinstance(scene.asked, Choose):
        label = "Ask for advice" if scene.advised is None else "Take the advice"
        return [Button("advice", label, KEYS.key("advice"), style=text.HEADING)]
    finish = buttons.BRASS if scene.asked or scene.fresh else buttons.DIMMED
    return [
        Button("hurry", "Roll the rest", KEYS.key("hurry"), style=text.HEADING),
        Button("go-on", "Roll" if scene.asked else "Go on", "Space", finish, text.HEADING),
    ]


def _paint_words(pen: Pen, body: FRect, scene: Scene) -> tuple[float, float]:
    """From a height of 0. Returns their height, and a place in them that should be in view."""
    events, cast = [event for each in scene.fresh for event in each.events], cast_of(scene.season)
    if scene.is_a_summary or len(events) > MOST_SPOKEN or scene.step is Do.EXPERIENCE:
        return _paint_list(pen, body, scene), 0
    top = _paint_shards(pen, body, scene) if scene.step is Do.SELL else 0.0
    for event in events:
        top = _centred(pen, body, top, cast.says(event), SPOKEN) + 6
    if scene.is_the_result:
        return _paint_toll(pen, body, top + 14, scene.season), 0
    if isinstance(scene.asked, Roll):
        return _paint_stakes(pen, body, top, stakes_in(scene)), 0
    if scene.asked is None:
        return top, 0
    top, sheet, wanted = _centred(pen, body, top, scene.prompt, ASKED) + 12, pen.sheet(), 0.0
    learner = None if scene.asked.who is None else scene.season.member(scene.season.people[scene.asked.who])
    if learner and options.is_of_skills(scene.asked, skills.learnable(learner)):
        height, wanted = options.paint_skills(sheet, body.x, body.width, scene.asked, scene.advised)
    else:
        height = options.paint_options(sheet, body.x, body.width, scene.asked, scene.advised)
    pen.paste(sheet, (0, top))
    if scene.step is Do.SELL:
        height = _centred(pen, body, top + height + 4, RENOWN_STAYS, ASIDE) - top
    return _paint_stakes(pen, body, top + height + 4, stakes_in(scene)), wanted and top + wanted


def _centred(pen: Pen, body: FRect, top: float, words: str, style: Style) -> float:
    for line in text.wrapped(words, style, body.width - 40):
        pen.text(line, (body.centerx, top + style.line_height / 2), style, CENTRE)
        top += style.line_height
    return top


def _paint_shards(pen: Pen, body: FRect, scene: Scene) -> float:
    count = min(MOST_SHARDS, scene.season.companies[PLAYER].shards)
    for place in range(count):
        pen.picture(counter(scale.px(70)).figure, (body.centerx + (place - (count - 1) / 2) * 52, 40))
    return 92 if count else 0


def _paint_toll(pen: Pen, body: FRect, top: float, season: Season) -> float:
    """Who went down on each side."""
    width, battle, bottom = body.width / 2 - 6, season.battle, top
    for place, side in enumerate(battle.sides):
        row = FRect(body.x + place * (width + 12), top + 28, width, 44)
        falls = [each for each in battle.reported.casualties if season.people[each.who].side == side]
        toll = f": {len(falls) or 'none'} down"
        name = text.shortened(season.companies[side].name, text.STRONG, width - text.width(toll, text.STRONG))
        pen.text(name + toll, (row.centerx, top + 12), text.STRONG.coloured(palette.SIDE_TEXT[place]), CENTRE)
        for fall in falls:
            how = "Out of action" if fall.by is None else f"Put out by {season.people[fall.by].name}"
            pen.plate(row, SHADE)
            paint_figure(pen, FRect(row.x + 6, row.y + 2, 40, 40), season, season.people[fall.who])
            pen.text(season.people[fall.who].name, (row.x + 54, row.y + 14), text.STRONG, room=width - 60)
            about = how + ", and crushed" * fall.crushed
            pen.text(about, (row.x + 54, row.y + 32), text.NOTE.coloured(palette.SOFT), room=width - 60)
            row.y += 48
        bottom = max(bottom, row.y)
    return bottom


def _paint_stakes(pen: Pen, body: FRect, top: float, stakes: list[Stake]) -> float:
    """As wide as its longest row, within the tray."""
    indent = 10 + max((text.width(each.span, SPAN) + 22 for each in stakes if each.span), default=0)
    longest = max((text.width(f"{each.name}     {each.note}", text.SMALL) for each in stakes), default=0)
    width = min(body.width, max(CHART_WIDTH, indent + longest + 10))
    for span, name, note, is_lit in stakes:
        left = body.centerx - width / 2 + (indent if span else 10)
        room = body.centerx + width / 2 - left - 10
        more = (len(text.wrapped(name, text.SMALL, room)) - 1) * text.SMALL.line_height
        row, middle = (
            FRect(body.centerx - width / 2, top, width, CHART_ROW - 2 + more),
            top + CHART_ROW / 2 - 1,
        )
        pen.plate(row, SHADE._replace(line=palette.BRASS, opacity=0.9) if is_lit else SHADE)
        pen.text(span, (row.x + 10, middle), SPAN)
        pen.paragraph(name, (left, middle - text.SMALL.line_height / 2), text.SMALL, room)
        if (room := room - text.width(name, text.SMALL) - 10) > 24:
            pen.text(note, (row.right - 10, middle), text.NOTE.coloured(palette.SOFT), RIGHT, room)
        top += row.height + 2
    return top


def _paint_list(pen: Pen, body: FRect, scene: Scene) -> float:
    """A row for each warrior, and then the warband's own news. A roll is told if nothing else tells it."""
    season, top, said = scene.season, 0.0, defaultdict[int | None, list[str]](list)
    for telling in scene.fresh:
        for entry in telling.events or telling.rolls:
            said[about(entry)].append(told(entry, cast_of(season).name))
    for who, lines in said.items():
        has_track = who is not None and not scene.is_a_summary and scene.step is Do.EXPERIENCE
        words, room = "\n".join(lines), body.width - 66 - (TRACK_WIDTH + 12) * has_track
        height = len(text.wrapped(words, text.SMALL, room)) * text.SMALL.line_height
        row = FRect(body.x, top, body.width, max(44, height + 10))
        pen.plate(row, SHADE)
        pen.paragraph(words, (row.x + 56, row.centery - height / 2), text.SMALL, room)
        if who is not None:
            paint_figure(pen, FRect(row.x + 8, row.centery - 20, 40, 40), season, season.people[who])
        if who is not None and has_track and (track := track_of(season.member(season.people[who]))):
            paint_boxes(
                pen, FRect(0, 0, TRACK_WIDTH, BOX_HEIGHT).move_to(midright=row.move(-8, 0).midright), track
            )
        top += row.height + 4
    return top
