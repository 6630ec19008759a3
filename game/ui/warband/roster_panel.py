"""The warband on parade: a card for each hero, and a rank for each group."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pygame import FRect

from game.rules.common.words import counted_up
from game.rules.skirmish.kit import Role, Warrior
from game.rules.skirmish.roster import Hire, Roster, worth
from game.rules.skirmish.roster.edits import Enlist
from game.rules.skirmish.roster.numbers import LARGEST_GROUP, MOST_HEROES
from game.sheets.briefs import wounds_of
from game.ui.art.miniatures import Look
from game.ui.kit import buttons, palette, plates, text
from game.ui.kit.easel import Easel
from game.ui.kit.icons import icon
from game.ui.kit.pen import CENTRE, RIGHT, Pen
from game.ui.kit.scrolling import ScrollingWidget
from game.ui.warband import strokes
from game.ui.warband.cautions import cautions_for
from game.ui.warband.offers import Offer, Quotes
from game.ui.warband.strokes import PADDING

COLUMNS, GAP = 3, 6
CARD_HEIGHT, RANK_HEIGHT = 128, 104
FIGURE = 46
SELECT = "select"
NO_HENCHMEN = f"Hire one to start a group. Up to {LARGEST_GROUP} serve in each, all armed alike."
FIRST_STEPS = {
    "Arm your leader": "The Gear, Mounts and Skills tabs show what he may have.",
    "Hire some heroes": "They may ride, and in a campaign they search the ruins.",
    "Fill the ranks": "Henchmen are cheap, and numbers put off the rout test.",
    "Arm them too": "A recruit brings only a dagger. Any purchase can be taken back.",
}
ASIDE = text.SMALL.coloured(palette.QUIET)


class Figure(NamedTuple):
    id: int
    name: str
    title: str
    look: Look
    is_leader: bool
    is_hurt: bool
    is_wanting: bool


class Rank(NamedTuple):
    """A group of henchmen, or a hero's wardogs."""

    name: str
    about: str
    cost: int
    figures: tuple[Figure, ...]
    one_more: Offer


class Parade(NamedTuple):
    heroes: tuple[Figure, ...]
    groups: tuple[Rank, ...]
    hired_swords: tuple[Figure, ...]
    packs: tuple[Rank, ...]

    @property
    def order(self) -> list[int]:
        ranked, dogs = (
            [each for rank in ranks for each in rank.figures] for ranks in (self.groups, self.packs)
        )
        return [figure.id for figure in (*self.heroes, *ranked, *self.hired_swords, *dogs)]

    @property
    def offers(self) -> list[Offer]:
        return [rank.one_more for rank in (*self.groups, *self.packs)]


def parade_of(quotes: Quotes, dressed: Callable[[Warrior], Look], amend: Callable[[Offer], Offer]) -> Parade:
    roster = quotes.roster

    def figure(hire: Hire) -> Figure:
        warrior = roster.member(hire).warrior
        marks = warrior.role is Role.LEADER, bool(wounds_of(hire.career)), any(cautions_for(roster, hire))
        return Figure(hire.id, hire.name, warrior.title, dressed(warrior), *marks)

    def of_role(*roles: Role) -> tuple[Figure, ...]:
        hires = (hire for role in roles for hire in roster.hires if roster.member(hire).warrior.role is role)
        return tuple(map(figure, hires))

    def rank(name: str, hires: Sequence[Hire], edit: Enlist) -> Rank:
        member = roster.member(hires[0])
        kind = [] if name.startswith(member.recruit.many) else [member.recruit.name]
        about = counted_up([*kind, *(item.name.lower() for item in member.gear)])
        offer = Offer(f"join {hires[0].id}", member.recruit.name, verb="", item=edit.type)
        cost = sum(worth.cost(roster.member(hire)) for hire in hires)
        return Rank(name, about, cost, tuple(map(figure, hires)), amend(quotes.quoted(offer, edit)))

    groups = {hire.group: roster.fellows(hire) for hire in roster.hires if hire.group}
    return Parade(
        of_role(Role.LEADER, Role.HERO),
        tuple(rank(name, hires, Enlist(hires[0].type, joins=hires[0].id)) for name, hires in groups.items()),
        of_role(Role.HIRED_SWORD),
        tuple(
            rank(f"{master.name}'s pack", dogs, Enlist(dogs[0].type, master=master.id))
            for master, dogs in _packs(roster)
        ),
    )


def _packs(roster: Roster) -> Iterator[tuple[Hire, list[Hire]]]:
    for master in roster.hires:
        if dogs := [each for each in roster.hires if each.master == master.id]:
            yield master, dogs


class Shown(NamedTuple):
    area: FRect
    parade: Parade
    selected: int | None


class RosterPanel(ScrollingWidget[Shown]):
    """A click on a warrior reports "select ID"."""

    def __init__(self, easel: Easel) -> None:
        super().__init__()
        self._easel, self._wanted = easel, (0.0, 0.0)

    def paint(self, pen: Pen, values: Shown) -> FRect:
        parade, body, sheet = values.parade, values.area.inflate(-2 * PADDING, -16), pen.sheet()
        pen.panel(values.area)
        row = body.move_to(top=0)
        row.y += strokes.heading(sheet, "Heroes", f"{len(parade.heroes)} of {MOST_HEROES}", row)
        row.y += self._cards(sheet, parade.heroes, row, values.selected)
        if not parade.groups:
            row.y += strokes.heading(sheet, "Henchmen", "0", row)
            row.y += sheet.paragraph(NO_HENCHMEN, row.topleft, ASIDE, row.width) + GAP
        row.y += self._ranks(sheet, "Henchmen", parade.groups, row, values.selected)
        if parade.hired_swords:
            row.y += strokes.heading(sheet, "Hired swords", "", row)
            row.y += self._cards(sheet, parade.hired_swords, row, values.selected)
        row.y += self._ranks(sheet, "Wardogs", parade.packs, row, values.selected)
        if len(parade.order) == 1:
            row.y += 2 * GAP + strokes.heading(sheet, "First steps", "", row.move(0, 2 * GAP))
            row.y += strokes.numbered_steps(sheet, FIRST_STEPS, row)
        self.settle(body, row.y, self._wanted)
        self.scroll.show(pen, sheet, body, row.y)
        return values.area

    def _cards(self, pen: Pen, figures: Sequence[Figure], row: FRect, selected: int | None) -> float:
        pitch, bottom = (row.width + GAP) // COLUMNS, row.y
        for number, figure in enumerate(figures):
            down, across = divmod(number, COLUMNS)
            card = FRect(row.x + across * pitch, row.y + down * (CARD_HEIGHT + GAP), pitch - GAP, CARD_HEIGHT)
            self._plate(pen, figure, card, selected, strokes.CARD)
            niche = card.inflate(-8, -8).move_to(height=CARD_HEIGHT - 46)
            pen.plate(niche, plates.NICHES[figure.look.side])
            self._easel.hang(pen, f"card {figure.id}", figure.look, niche.inflate(-8, -4))
            if figure.is_leader:
                pen.picture(icon("crown", 14, palette.BRASS), (niche.x + 13, niche.y + 12))
            if figure.is_hurt:
                pen.picture(icon("wound", 13, palette.BAD), (niche.right - 12, niche.y + 12))
            if figure.is_wanting:
                strokes.caution_mark(pen, (niche.right - 12, niche.bottom - 12))
            pen.text(figure.name, (card.centerx, card.bottom - 29), strokes.NAME, CENTRE, card.width - 10)
            pen.text(figure.title, (card.centerx, card.bottom - 12), text.NOTE, CENTRE, card.width - 10)
            bottom = card.bottom + GAP
        return bottom - row.y

    def _ranks(self, pen: Pen, title: str, ranks: Sequence[Rank], row: FRect, selected: int | None) -> float:
        if not ranks:
            return 0
        top = row.y + strokes.heading(pen, title, str(sum(len(rank.figures) for rank in ranks)), row)
        for rank in ranks:
            top += self._rank(pen, rank, FRect(row.x, top, row.width, RANK_HEIGHT), selected) + GAP
        return top - row.y

    def _rank(self, pen: Pen, rank: Rank, area: FRect, selected: int | None) -> float:
        """The last place, for one more, stays put as the rank fills. Returns its height."""
        columns, place_height = LARGEST_GROUP + 1, RANK_HEIGHT - 34
        area.height += len(rank.figures) // columns * place_height
        is_chosen = any(figure.id == selected for figure in rank.figures)
        is_lit = pen.spot(f"{SELECT} {rank.figures[0].id} rank", area)
        pen.plate(area, strokes.LIT_CARD if is_lit or is_chosen else strokes.CARD)
        inner, middle = area.inflate(-20, 0), area.y + 17
        right = inner.right - pen.text(f"{rank.cost} gc", (inner.right, middle), text.NOTE, RIGHT) - 8
        left = inner.x + pen.text(rank.name, (inner.x, middle), strokes.NAME, room=inner.width / 2) + 8
        pen.text(rank.about, (left, middle + 1), text.NOTE, room=right - left)
        pitch = (area.width - 8) // columns
        places = [
            FRect(
                area.x + 4 + number % columns * pitch,
                area.y + 30 + number // columns * place_height,
                pitch,
                place_height,
            )
            for number in range(len(rank.figures) + 1)
        ]
        for figure, place in zip(rank.figures, places, strict=False):
            self._plate(pen, figure, place, selected, None)
            stand = FRect(0, place.y + 3, place.width - 8, FIGURE).move_to(centerx=place.centerx)
            self._easel.hang(pen, f"rank {figure.id}", figure.look, stand)
            if figure.is_wanting:
                strokes.caution_mark(pen, (stand.right - 5, stand.bottom - 7))
            pen.text(
                figure.name,
                (place.centerx, place.bottom - 12),
                text.NOTE.coloured(palette.SOFT),
                CENTRE,
                pitch - 6,
            )
        _paint_one_more(pen, rank.one_more, places[-1].move_to(right=area.right - 4))
        return area.height

    def _plate(
        self, pen: Pen, figure: Figure, area: FRect, selected: int | None, usual: plates.Plate | None
    ) -> None:
        is_lit = pen.spot(f"{SELECT} {figure.id}", area)
        if figure.id == selected:
            self._wanted = area.top - 62, area.bottom + 2 * GAP
        if look := strokes.CHOSEN_CARD if figure.id == selected else strokes.LIT_CARD if is_lit else usual:
            pen.plate(area, look)


def _paint_one_more(pen: Pen, offer: Offer, place: FRect) -> None:
    finish = buttons.PLAIN if offer.deed else buttons.DIMMED
    disc = FRect(0, 0, 32, 32).move_to(center=(place.centerx, place.y + 3 + FIGURE / 2))
    pen.plate(disc, finish.under_mouse(pen.spot(offer.key, place))._replace(radius=16))
    pen.picture(icon("plus", 13, palette.BRASS if offer.deed else finish.ink), disc.center)
    price = f"{offer.verb} {offer.price}".strip()
    pen.text(price, (place.centerx, place.bottom - 12), strokes.TAG, CENTRE, place.width)
