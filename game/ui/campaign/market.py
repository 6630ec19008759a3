"""The market between battles: the builder's outfitting view, with the store and the hunt for what is rare."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import partial

import pygame
from pygame import FRect

from game.engine.odds import odds_of
from game.engine.requests import Choose, Refusal, Roll, Step
from game.rules.campaign import trading
from game.rules.campaign.companies import Token
from game.rules.campaign.prices import RARITY, RULE, Market, resale, wares
from game.rules.campaign.season import PLAYER, Season
from game.rules.campaign.trading import Haggle, Order, Seek, Sell
from game.rules.skirmish import catalogue
from game.rules.skirmish.roster.edits import Enlist, Equip
from game.sheets.briefs import TOKENS
from game.ui.app import App
from game.ui.campaign.camp import HEADLINE, below_the_bar
from game.ui.kit import buttons, palette, text
from game.ui.kit.buttons import Button
from game.ui.kit.pen import Pen
from game.ui.kit.widget import Widget
from game.ui.screens.page import BUTTON_HEIGHT, paint_buttons
from game.ui.warband import briefs
from game.ui.warband.dialogs import AskWhich
from game.ui.warband.offers import Offer, Shelf, Stall, priced, reason_of
from game.ui.warband.outfitter import Outfitter
from game.ui.warband.totals import paint_totals

HEAD, FOOT = 54, BUTTON_HEIGHT + 10
HUNT = "Hunt"
EMPTY_STORE = "Nothing yet. What you take off a warrior, or find in the ruins, is kept here."
HUNTING = "Each hero who did not go out of action may look for one thing. What he finds must still be bought."
BUTTONS = (
    Button("hurry", "Let the AI shop", style=text.HEADING),
    Button("done", "Leave the market", "Enter", buttons.BRASS, text.HEADING),
)


class MarketPlace:
    """Each order goes to `give`. It offers only what the market's question allows."""

    def __init__(self, app: App, give: Callable[[Order], None], on_rule: Callable[[str], None]) -> None:
        self._app, self._give = app, give
        self.view = Outfitter(app, _stalls_area, give, on_rule, self._with_search, self._stalls)
        self.frame = _Frame()
        self._season: Season
        self._question: Choose

    def show(self, season: Season, question: Choose, latest: str) -> None:
        self._season, self._question, shop = season, question, Market(season, PLAYER)
        self.view.show(shop, season.companies[PLAYER].colour)
        self.frame.values = shop, latest

    def handle(self, event: pygame.Event) -> str | None:
        clicked = self.frame.handle(event)
        return None if self.view.handle(event) else clicked

    def draw(self, surface: pygame.Surface) -> None:
        self.frame.draw(surface)
        self.view.draw(surface)

    def _with_search(self, offer: Offer) -> Offer:
        """Something rare that nobody has found can be looked for."""
        if offer.rule != RARITY or offer.deed or offer.item not in wares():
            return offer
        search = self._search(offer.item)
        return (
            offer._replace(verb=search.verb, price=search.price, deed=search.deed) if search.deed else offer
        )

    def _stalls(self) -> tuple[Stall, Stall]:
        season = self._season
        store = Counter(season.companies[PLAYER].store)
        goods = tuple(self._sale(item, count) for item, count in store.items() if item in wares())
        tokens = tuple(
            Offer(each, *TOKENS[each], verb="", price=f"×{store[each]}") for each in Token if store[each]
        )
        kept = Shelf("In the store", goods, "sold at half price", "" if goods else EMPTY_STORE)
        found = tuple(
            Offer(
                f"found {place}", wares()[each.item].name, "Buy it from its own tab.", priced(each.price), ""
            )
            for place, each in enumerate(season.bargains.found)
        )
        rare = self._of_use() if self.view.tab == HUNT else []
        shelves = (
            Shelf("Haggling", tuple(self._haggle(each.id) for each in trading.hagglers(season, PLAYER))),
            Shelf("Found for sale", found, "until we leave"),
            Shelf(
                "Rare things",
                tuple(map(self._search, rare)),
                f"{len(trading.seekers(season, PLAYER))} may look",
                HUNTING,
            ),
        )
        return (
            Stall("Store", (kept, Shelf("Also ours", tokens)) if tokens else (kept,)),
            Stall(HUNT, tuple(shelf for shelf in shelves if shelf.offers)),
        )

    def _of_use(self) -> list[str]:
        """The rare things that one of the warband would be allowed, the commonest first."""
        shop, people = Market(self._season, PLAYER), self._season.serving(PLAYER)

        def is_allowed(item: str, who: int) -> bool:
            try:
                shop.deal(Enlist(item, master=who) if item in shop.roster.recruits else Equip(who, item))
            except Refusal as refusal:
                return refusal.rule in (RARITY, RULE)
            return True

        rare = sorted((id for id, ware in wares().items() if ware.rarity), key=lambda id: wares()[id].rarity)
        return [item for item in rare if any(is_allowed(item, each.id) for each in people)]

    def _sale(self, item: str, count: int) -> Offer:
        name, tag = wares()[item].name, f"×{count}" * (count > 1)
        offer = Offer(
            f"sell {item}", name, "Or give it to a warrior, free.", priced(-resale(item)), "Sell", tag=tag
        )
        return self._vetted(offer, Sell(item))

    def _haggle(self, who: int) -> Offer:
        name, about = self._season.people[who].name, "He rolls for gold off the next thing that is bought."
        return self._vetted(Offer(f"haggle {who}", name, about, verb="Haggle"), Haggle(who))

    def _search(self, item: str) -> Offer:
        ware, chances = wares()[item], self._chances(item)
        offer = Offer(f"seek {item}", ware.name, f"{ware.cost} gc if found. {_about(item)}", verb="Seek")
        if not chances:
            return offer._replace(refusal="Nobody is left to look.", rule=RARITY)
        return offer._replace(
            price=f"{float(max(chances.values())):.0%}", deed=partial(self._ask_who_looks, item)
        )

    def _chances(self, item: str) -> dict[int, Fraction]:
        rolls = {
            p.id: trading.search_roll(self._season, p, item) for p in trading.seekers(self._season, PLAYER)
        }
        return {who: odds_of(partial(_made, roll)).chance(True) for who, roll in rolls.items()}

    def _ask_who_looks(self, item: str) -> None:
        people = self._season.people
        seekers = {str(id): f"{people[id].name}, {float(p):.0%}" for id, p in self._chances(item).items()}
        title = f"{wares()[item].name}: who looks?"
        self._app.open(AskWhich(self._app, title, seekers, lambda who: self._give(Seek(int(who), item))))

    def _vetted(self, offer: Offer, order: Order) -> Offer:
        try:
            self._question.plan(order)
        except Refusal as refusal:
            return offer._replace(refusal=reason_of(refusal), rule=refusal.rule)
        return offer._replace(deed=partial(self._give, order))


def _about(item: str) -> str:
    if item in catalogue.mounts():
        return briefs.of_mount(catalogue.mounts()[item])
    if item in catalogue.gear():
        return briefs.of_item(catalogue.gear()[item])
    return f"Rare {wares()[item].rarity}."


def _made(roll: Roll) -> Step[bool]:
    return bool((yield roll))


def _stalls_area() -> FRect:
    area = below_the_bar()
    return FRect(area.x, area.y + HEAD, area.width, area.height - HEAD - FOOT)


class _Frame(Widget[tuple[Market, str]]):
    """Its values are the shop, and the last thing that was done in it."""

    def paint(self, pen: Pen, values: tuple[Market, str]) -> FRect:
        (shop, latest), area = values, below_the_bar()
        middle, bargains = area.y + 20, shop.season.bargains
        left = area.x + 28 + pen.text("The market", (area.x + 4, middle), HEADLINE)
        room = area.right - paint_totals(pen, (area.right - 4, middle), shop) - left - 24
        notes = [f"Found: {wares()[each.item].name.lower()}, at {each.price} gc." for each in bargains.found]
        notes += [f"{bargains.discount} gc off the next purchase."] * bool(bargains.discount)
        pen.text(" ".join(notes), (left, middle + 4), text.STRONG.coloured(palette.GOOD), room=room)
        at = area.x + 4, area.bottom - BUTTON_HEIGHT / 2
        pen.text(latest, at, text.Style(18, palette.SOFT, "book-italic"), room=area.width - 480)
        paint_buttons(pen, area.bottomright, *BUTTONS)
        return area
