"""A caption for what nobody wrote one for, in the umpire's own words."""

from collections.abc import Iterable

from game.engine.journal import Chosen, Entry, Rolled
from game.ui.exhibit.tray import Chip
from game.ui.umpire.ruling import Cast

NOTHING_HAPPENS = "With these dice, it never comes to this."
MOST_SENTENCES = 3


def account(entries: Iterable[Entry], cast: Cast) -> str:
    """The last things that changed the table, and the last roll if nothing came of it."""
    told = [entry for entry in entries if not isinstance(entry, Chosen)]
    sentences, unanswered = [], []
    for entry in told:
        if isinstance(entry, Rolled):
            unanswered = [f"{Chip.of(entry, cast).title}: {entry.account.result.lower()}."]
        elif entry.evidence or unanswered:
            sentences.append(cast.says(entry))
            unanswered = []
    plain = [cast.says(entry) for entry in told[-1:] if not isinstance(entry, Rolled)]
    return " ".join([*sentences, *unanswered][-MOST_SENTENCES:] or plain) or NOTHING_HAPPENS
