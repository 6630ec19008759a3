"""What a shop has to offer, as plain values, and the quotes that they are made from."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.journal import told
from game.engine.requests import Refusal
from game.rules.common.profile import Profile
from game.rules.skirmish.roster.edits import Edit
from game.rules.skirmish.roster.shopping import Deal, Shop
from game.ui.art.miniatures import Look
from game.ui.screens.page import Deed

GAIN = "+"  # before the price of what brings gold in


class Offer(NamedTuple):
    """With a `deed` it can be taken. `rule` is that of its `refusal`, and `entry` the one that explains it.

    `key` is what a click reports, and `item` the id of the ware.
    """

    key: str
    name: str
    about: str = ""
    price: str = ""
    verb: str = "Buy"
    deed: Deed | None = None
    refusal: str = ""
    rule: str = ""
    item: str = ""
    edit: Edit | None = None
    look: Look | None = None
    profile: Profile | None = None
    entry: str = ""
    tag: str = ""  # beside its name, such as how many are had already

    @property
    def is_shut(self) -> bool:
        return bool(self.refusal) and not self.deed

    @property
    def is_a_gain(self) -> bool:
        return self.price.startswith(GAIN)

    def had(self, word: str) -> "Offer":
        """As something that there is no call to take again. It is ticked, not refused."""
        return self._replace(verb="", price=word, refusal="", rule="")


class Shelf(NamedTuple):
    title: str
    offers: tuple[Offer, ...]
    note: str = ""
    preface: str = ""  # a few lines, above its offers


class Stall(NamedTuple):
    """One tab of the wares."""

    name: str
    shelves: tuple[Shelf, ...]

    @property
    def offers(self) -> list[Offer]:
        return [offer for shelf in self.shelves for offer in shelf.offers]


class Quotes:
    """Asks a shop about each edit once. An offer that is taken hands its edit to `on_edit`."""

    def __init__(self, shop: Shop, on_edit: Callable[[Edit], None]) -> None:
        self.shop, self.roster, self._on_edit = shop, shop.roster, on_edit
        self._answers: dict[Edit, Deal | Refusal] = {}

    def answer(self, edit: Edit) -> Deal | Refusal:
        if edit not in self._answers:
            try:
                self._answers[edit] = self.shop.deal(edit)
            except Refusal as refusal:
                self._answers[edit] = refusal
        return self._answers[edit]

    def quoted(self, offer: Offer, edit: Edit, list_price: int | None = None) -> Offer:
        """One that is refused shows its `list_price`."""
        answer = self.answer(edit)
        if isinstance(answer, Refusal):
            price = "" if list_price is None else priced(list_price)
            return offer._replace(edit=edit, price=price, refusal=reason_of(answer), rule=answer.rule)
        price = priced(answer.price) if answer.price or list_price else ""
        return offer._replace(edit=edit, price=price, deed=offer.deed or partial(self._on_edit, edit))


def priced(price: int) -> str:
    return f"{GAIN}{-price} gc" if price < 0 else f"{price} gc" if price else "free"


def reason_of(refusal: Refusal) -> str:
    return told(refusal.event, str)
