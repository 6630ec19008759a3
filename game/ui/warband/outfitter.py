"""The outfitting view: a roster, the warrior who is selected, and the wares of any shop."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from game.engine.requests import Refusal
from game.rules import rulebook
from game.rules.skirmish import catalogue
from game.rules.skirmish.kit import ATTACK_ANIMALS, HANDLING, Warrior
from game.rules.skirmish.roster import Hire
from game.rules.skirmish.roster.edits import Dismiss, Edit, Enlist, Equip, Rename, RenameGroup, RenameMount
from game.rules.skirmish.roster.naming import LONGEST_NAME
from game.rules.skirmish.roster.shopping import Deal, Founding, Shop
from game.ui import keys
from game.ui.app import App
from game.ui.art.miniatures import Look
from game.ui.kit import buttons, scale
from game.ui.kit.buttons import Button
from game.ui.kit.easel import Easel
from game.ui.kit.entry import TextEntry
from game.ui.kit.stepping import stepped
from game.ui.kit.text import plain
from game.ui.saves.asking import AskWhether
from game.ui.umpire import spots
from game.ui.umpire.rule_page import Opened, RulePage
from game.ui.warband import briefs, roster_panel, stalls, wares_panel, warrior_panel
from game.ui.warband.dialogs import AskForWords, AskWhich
from game.ui.warband.dossier import Clerk, Dossier, Renaming
from game.ui.warband.looks import look_for
from game.ui.warband.offers import Offer, Quotes, Stall
from game.ui.warband.tips import RefusalTip, Refused

GAP = 12
ROSTER_SHARE, WARRIOR_SHARE = 0.305, 0.335
RENAMINGS = {Rename: "Name the warrior", RenameGroup: "Name the group", RenameMount: "Name his mount"}
KEYS = keys.group("outfitting")


class Outfitter:
    """It changes nothing itself, but hands each edit that the shop allows to `on_edit`.

    `amend` may alter any offer before it is shown, and `more_stalls` gives more tabs.
    """

    def __init__(
        self,
        app: App,
        area: Callable[[], FRect],
        on_edit: Callable[[Edit], None],
        on_rule: Callable[[str], None],
        amend: Callable[[Offer], Offer] | None = None,
        more_stalls: Callable[[], Sequence[Stall]] | None = None,
    ) -> None:
        self._app, self._area, self._on_edit, self._on_rule = app, area, on_edit, on_rule
        self._amend: Callable[[Offer], Offer] = amend or (lambda offer: offer)
        self._more_stalls: Callable[[], Sequence[Stall]] = more_stalls or tuple
        self.selected: int | None = None
        self.tab = stalls.HIRE
        self.focus: str | None = None  # the key of the offer that the keyboard has come to
        self.easel = Easel()
        self.roster = roster_panel.RosterPanel(self.easel)
        self.warrior = warrior_panel.WarriorPanel(self.easel)
        self.wares = wares_panel.WaresPanel(self.easel)
        self.panels = (self.roster, self.warrior, self.wares)
        self.tip, self._peek = RefusalTip(), RulePage()
        self._quotes: Quotes | None = None
        self._colour, self._side = "", 0
        self._stocked_for: object = None
        self._offers: dict[str, Offer] = {}

    @property
    def offers(self) -> dict[str, Offer]:
        """All that are on show, by their keys."""
        self._stock()
        return self._offers

    def show(self, shop: Shop, colour: str = "", side: int = 0) -> None:
        """Whoever is new on the roster is selected."""
        self._colour, self._side = colour, side
        if self._quotes is None or shop != self._quotes.shop:
            known = {hire.id for hire in (self._quotes.roster if self._quotes else shop.roster).hires}
            self.selected = next(
                (each.id for each in shop.roster.hires if each.id not in known), self.selected
            )
            self._quotes = Quotes(shop, self._take)

    def handle(self, event: pygame.Event) -> bool:
        """Whether it took the event."""
        self._stock()
        if event.type == pygame.KEYDOWN:
            return self._pressed(event)
        clicked = next(filter(None, [panel.handle(event) for panel in self.panels]), None)
        if clicked:
            self._focus_on(None)
            self._clicked(clicked)
        return bool(clicked)

    def draw(self, surface: pygame.Surface) -> None:
        self._stock()
        if self.easel.poll():
            for panel in self.panels:
                panel.refresh()
        self._follow_mouse()
        for widget in (*self.panels, self.tip, self._peek):
            widget.draw(surface)

    def _pressed(self, event: pygame.Event) -> bool:
        if not (self.roster.values and self.wares.values):
            return False
        action = KEYS.own_action(event)
        step = -1 if action.startswith("previous-") or action == "page-up" else 1
        if action.endswith("-warrior") and self.selected is not None:
            self.selected = stepped(self.roster.values.parade.order, self.selected, step)
        elif action.endswith("-tab"):
            self.tab = stepped(self.wares.values.tabs, self.tab, step)
        elif action.endswith("-ware"):
            stops = [each.key for each in self._focusable() if each.deed or each.key == self.focus]
            self._focus_on(stepped(stops, self.focus, step) if stops else None)
        elif action == "take":
            if (offer := self._offers.get(self.focus or "")) and offer.deed:
                offer.deed()
        elif action.startswith("page-"):
            self.wares.turn(step)
        elif action in ("rename", "dismiss"):
            self._clicked(action)
        else:
            return False
        return True

    def _focusable(self) -> list[Offer]:
        """The wares, and then the warrior's own buttons, less those that have a key of their own."""
        wares = self.wares.values.stall.offers if self.wares.values else []
        dossier = self.warrior.values.dossier if self.warrior.values else None
        return [*wares, *(each for each in (dossier.offers if dossier else ()) if not KEYS.key(each.key))]

    def _focus_on(self, key: str | None) -> None:
        self.focus = key
        if self.wares.values:
            self.wares.values = self.wares.values._replace(focus=key)
        if self.warrior.values:
            self.warrior.values = self.warrior.values._replace(focus=key)

    def _clicked(self, key: str) -> None:
        offer = self._offers.get(key)
        if offer and offer.deed:
            offer.deed()
        elif rule := offer.rule if offer else spots.rule_at(key):
            self._on_rule(rule)
        elif key.startswith(f"{wares_panel.TAB}:"):
            self.tab = key.partition(":")[2]
        elif key.startswith(roster_panel.SELECT):
            self.selected = int(key.split()[1])

    def _stock(self) -> None:
        """Fills the panels anew, if anything that they show has changed."""
        if (quotes := self._quotes) is None or self._stocked_for == self._wanted():
            return
        left, middle, right = _columns(self._area())
        parade = roster_panel.parade_of(quotes, self._dressed, self._amend)
        if self.selected not in parade.order:
            self.selected = self._neighbour(parade.order)
        hire = next((each for each in quotes.roster.hires if each.id == self.selected), None)
        dossier = Clerk(quotes, hire, self._ask_name).dossier(self._dressed) if hire else None
        more = {stall.name: stall for stall in self._more_stalls()}
        tabs = (*stalls.NAMES, *more)
        self.tab = self.tab if self.tab in tabs else tabs[0]
        stall = more.get(self.tab) or self._own_stall(quotes, hire)
        self._rewind(dossier)
        self.roster.values = roster_panel.Shown(left, parade, self.selected)
        self.warrior.values = warrior_panel.Shown(middle, dossier)
        self.wares.values = wares_panel.Shown(right, tabs, stall)
        self._focus_on(next((each.key for each in self._focusable() if each.key == self.focus), None))
        self._offers = {
            each.key: each for each in (*parade.offers, *(dossier.offers if dossier else ()), *stall.offers)
        }
        self._stocked_for = self._wanted()

    def _wanted(self) -> object:
        return self._quotes, self.selected, self.tab, self._colour, self._side, self._area()

    def _own_stall(self, quotes: Quotes, hire: Hire | None) -> Stall:
        stall = stalls.Stalls(quotes, hire, self._dressed, self._ask_species).named(self.tab)
        shelves = (shelf._replace(offers=tuple(map(self._amend, shelf.offers))) for shelf in stall.shelves)
        return stall._replace(shelves=tuple(shelves))

    def _neighbour(self, order: list[int]) -> int | None:
        """In place of one who has gone: the nearest before him, or else the first."""
        old = self.roster.values.parade.order if self.roster.values else []
        before = old[: old.index(self.selected)] if self.selected in old else []
        return next((each for each in (*reversed(before), *order) if each in order), None)

    def _rewind(self, dossier: Dossier | None) -> None:
        """Another tab, or another warrior, is read from the top."""
        if self.wares.values and self.wares.values.stall.name != self.tab:
            self.wares.scroll.offset = 0
        old = self.warrior.values.dossier if self.warrior.values else None
        if dossier and old and old.hire.id != dossier.hire.id:
            self.warrior.scroll.offset = 0

    def _follow_mouse(self) -> None:
        """A rule is peeked at, a button says why it is dimmed, and gear is tried on."""
        panel = next((each for each in self.panels if each.hovered), None)
        key = (panel.hovered if panel else None) or ""
        offer, rule = self._offers.get(key), spots.rule_at(key)
        left, middle, right = _columns(self._area())
        room = left.union(middle) if panel is self.wares else middle.union(right)
        self._peek.values = Opened(rulebook.rules()[rule], room, is_link=True) if rule else None
        self.tip.values = None
        if panel and offer and offer.is_shut:
            button = FRect(*(length / scale.factor() for length in panel.spots[key]))
            self.tip.values = Refused(button, offer.refusal, offer.rule)
        if self.warrior.values:
            in_view = self._offers[self.focus] if self.focus else offer
            self.warrior.values = self.warrior.values._replace(trying_on=self._tried_on(in_view))

    def _tried_on(self, offer: Offer | None) -> Look | None:
        if not (self._quotes and offer and isinstance(offer.edit, Equip)):
            return None
        if not isinstance(deal := self._quotes.answer(offer.edit), Deal):
            return None
        hire = next(each for each in deal.roster.hires if each.id == offer.edit.who)
        return self._dressed(deal.roster.member(hire).warrior)

    def _dressed(self, warrior: Warrior) -> Look:
        return look_for(warrior, self._colour, self._side)

    def _take(self, edit: Edit) -> None:
        """Only at a warband's founding can a dismissal be taken back."""
        if isinstance(edit, Dismiss) and self._quotes and not isinstance(self._quotes.shop, Founding):
            name = next(hire.name for hire in self._quotes.roster.hires if hire.id == edit.who)
            words = "He leaves for good, with any wardogs of his. His gear and his mount go to the store."
            go = Button("yes", "Dismiss"), partial(self._on_edit, edit)
            stay = Button("no", "Keep him", "Esc", buttons.BRASS), None
            self._app.open(AskWhether(self._app, f"Dismiss {name}?", words, go, stay))
        else:
            self._on_edit(edit)

    def _try(self, edit: Edit) -> None:
        """Raises the shop's `Refusal`, if it has one."""
        if self._quotes and isinstance(answer := self._quotes.answer(edit), Refusal):
            raise answer
        self._on_edit(edit)

    def _ask_name(self, kind: Renaming, who: int, name: str) -> None:
        entry = TextEntry(name, LONGEST_NAME)
        self._app.open(
            AskForWords(self._app, RENAMINGS[kind], entry, lambda typed: self._try(kind(who, typed)))
        )

    def _ask_species(self, type: str) -> None:
        species = {id: plain(id) for id in (*catalogue.mounts(), *ATTACK_ANIMALS)}
        title, about = "Which species does he handle?", f"Animal Handling: {briefs.of_skill(HANDLING)}"
        self._app.open(
            AskWhich(self._app, title, species, lambda id: self._on_edit(Enlist(type, handles=id)), about)
        )


def _columns(area: FRect) -> tuple[FRect, FRect, FRect]:
    left = area.move_to(width=round(area.width * ROSTER_SHARE))
    middle = FRect(left.right + GAP, area.y, round(area.width * WARRIOR_SHARE), area.height)
    return left, middle, FRect(middle.right + GAP, area.y, area.right - middle.right - GAP, area.height)
