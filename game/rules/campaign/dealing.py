"""A bargain of the market, carried out and announced."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.requests import Step, literal
from game.rules.campaign.companies import Gone, Person
from game.rules.campaign.prices import RULE, Bargain, wares
from game.rules.campaign.season import Season
from game.rules.campaign.takings import joined
from game.rules.skirmish.roster import edits
from game.rules.skirmish.roster.edits import Edit


def strike(season: Season, side: int, edit: Edit, bargain: Bargain) -> Step[Season]:
    if isinstance(edit, edits.Enlist):
        hire, cost = bargain.roster.hires[-1], f"for {bargain.price} gc" if bargain.price else "for no fee"
        company = season.paid(bargain.company, -bargain.price, f"for hiring {hire.name}")
        return (yield from joined(season, RULE, side, hire, cost, company, bargain.bargains))
    person, company = season.people[edit.who], bargain.company
    if isinstance(edit, edits.Equip):
        reason = f"to equip {person.title}: {wares()[edit.item].name.lower()}"
        company = season.paid(company, -bargain.price, reason)
    changed = list(_changed_by(season, side, bargain))
    if isinstance(edit, edits.Rename) and changed:
        changed += _still_hating(season, person, changed[0].name)
    text = literal(_told(person, edit, bargain.price))
    return (yield from season.after(RULE, person.id, text, *changed, company, bargain.bargains))


def _changed_by(season: Season, side: int, bargain: Bargain) -> Iterator[Person]:
    hires = {hire.id: hire for hire in bargain.roster.hires}
    for each in season.serving(side):
        if each.id not in hires:
            yield season.noted(replace(each, gone=Gone.DISMISSED), "{who} is dismissed.")
        elif hires[each.id] != each.hire:
            yield replace(each, hire=hires[each.id])


def _still_hating(season: Season, renamed: Person, name: str) -> Iterator[Person]:
    """A new name hides nobody from his enemies."""
    for each in season.people:
        if each.side != renamed.side and renamed.name in (hates := each.hire.career.hates):
            yield each.grown(hates=tuple(name if hated == renamed.name else hated for hated in hates))


def _told(person: Person, edit: Edit, price: int) -> str:
    match edit:
        case edits.Equip(item=item):
            return f"{wares()[item].name} for {person.title}: {f'{price} gc' if price else 'from the store'}."
        case edits.Unequip(item=item):
            return f"{wares()[item].name} from {person.title}: to the store."
        case edits.Wield(item=item):
            return f"{person.does('fight[s]')} with the {wares()[item].name.lower()} first."
        case edits.Rename(name=name):
            return f"{person.name} is now called {name}."
        case edits.RenameGroup(name=name):
            return f"{person.title} are now called {name}."
        case edits.RenameMount(name=name):
            return f"{person.name}'s mount is now called {name}."
    return f"{person.name} is dismissed."
