"""The ruling on the umpire's card in a battle or a replay, as something to export."""

from functools import partial

from game.engine.game import Place
from game.engine.journal import Chosen
from game.ui.exhibit import Exhibit, Programme, Step
from game.ui.exhibit.accounts import account
from game.ui.exhibit.programme import Attempt
from game.ui.export.filming import Footage
from game.ui.export.log import battle_log
from game.ui.theatre import Theatre
from game.ui.umpire.ruling import Cast

NOTHING_YET = "No ruling has been made yet."


def footage_of_ruling(theatre: Theatre) -> Footage:
    """As much of it as has been shown. Before the first there is only the table."""
    match, playback, ruling = theatre.match, theatre.playback, theatre.umpire.shown
    name, rule, step = match.title, "", Step(NOTHING_YET, playback.place, playback.place)
    if ruling:
        number = theatre.umpire.rulings.index(ruling)
        action = playback.chronicle.actions[number]
        end = min(playback.place, Place(number, len(action.entries)))
        entries = action.entries[: end.entry]
        attempts = [Attempt(action.before, each.answer) for each in entries if isinstance(each, Chosen)]
        step = Step(
            account(entries, Cast(theatre.name, theatre.side_of)), Place(number), end, attempts=attempts
        )
        name, rule = f"{match.title} {ruling.title}", ruling.subject.rule
    programme = Programme(match, playback.chronicle, [step], rule)
    return Footage(name, partial(Exhibit, programme), 0, partial(battle_log, theatre))
