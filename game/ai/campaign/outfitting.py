"""What is worth buying, for a new warband or at the market."""

from collections.abc import Iterator

from game.ai.chooser import Candidate
from game.rules.skirmish.kit import Role
from game.rules.skirmish.roster.edits import Enlist, Equip
from game.rules.skirmish.roster.shopping import Shop

HIRING = {Role.LEADER: 4.0, Role.HERO: 2.0, Role.HENCHMAN: 1.0}
ARMING = 3.0


def wishes(shop: Shop) -> Iterator[Candidate]:
    """The shop may yet refuse any of them."""
    roster = shop.roster
    for type, recruit in roster.warband_list.recruits.items():
        yield Candidate(Enlist(type), HIRING[recruit.role], f"to have another {recruit.name}")
    for hire in (each for each in roster.hires if not each.gear):
        yield Candidate(Equip(hire.id, "sword"), ARMING, f"to arm {hire.name}")
