"""Second thoughts: taking back what a person did, and changing a die that has been rolled."""

from collections.abc import Collection, Iterator, Sequence
from itertools import takewhile
from typing import Any

from game.engine.dice import Faces, ScriptError
from game.engine.game import Action, Game, Place
from game.engine.journal import Answer, Chosen, Entry, Rolled, answers_in
from game.engine.requests import Choose, Roll


def last_decision(game: Game[Any], sides: Collection[int]) -> Place | None:
    """The place of the last decision, if it was one of these sides' and no die has been rolled since."""
    for place, entry in _backward(game.actions):
        if isinstance(entry, Rolled) or game.actions[place.action].edit:
            return None
        if isinstance(entry, Chosen) and not entry.automatic:
            return place if entry.side in sides else None
    return None


def last_deed(game: Game[Any], sides: Collection[int]) -> Place | None:
    """The place of the last decision of these sides, typed die or edit, whatever has happened since."""
    for place, entry in _backward(game.actions):
        is_decision = isinstance(entry, Chosen) and not entry.automatic and entry.side in sides
        if is_decision or game.actions[place.action].edit or (isinstance(entry, Rolled) and entry.by_hand):
            return place
    return None


def place_of_roll(actions: Sequence[Action[Any]], action: int, roll: int) -> Place:
    """Of an action's first roll, or second, and so on from 0."""
    entries = actions[action].entries
    return Place(action, [at for at, entry in enumerate(entries) if isinstance(entry, Rolled)][roll])


def correct(game: Game[Any], place: Place, faces: Faces) -> None:
    """Make the roll at a place show other faces.

    Later answers are given again for as long as the same rule asks them of the same roller or side. An edit
    was made to a table that may now be different, so nothing from there on is kept.
    """
    rolled = game.actions[place.action].entries[place.entry]
    assert isinstance(rolled, Rolled)
    if not rolled.roll.dice.can_show(faces):
        raise ScriptError(f"{rolled.roll.dice} cannot show {list(faces)}")
    following = takewhile(lambda action: not action.edit, game.actions[place.action :])
    later = answers_in([entry for action in following for entry in action.entries][place.entry + 1 :])
    if not game.rewind(place):
        return
    for answer in (Rolled(rolled.roll, faces, by_hand=True), *later):
        if not _gives_again(game, answer):
            return


def _gives_again(game: Game[Any], answer: Answer) -> bool:
    """Questions that nobody was asked come and go with the dice, and are no reason to stop."""
    is_automatic = isinstance(answer, Chosen) and answer.automatic
    while (
        not is_automatic and isinstance(ask := game.pending, Choose) and ask.needless and not game.ask_always
    ):
        game.step()
    if isinstance(answer, Rolled) and not _is_same_roll(game.pending, answer.roll):
        return False
    try:
        game.repeat(answer)
    except ScriptError:
        return is_automatic
    return True


def _is_same_roll(request: Roll | Choose | None, roll: Roll) -> bool:
    return isinstance(request, Roll) and (request.rule, request.who) == (roll.rule, roll.who)


def _backward(actions: Sequence[Action[Any]]) -> Iterator[tuple[Place, Entry]]:
    for number in reversed(range(len(actions))):
        entries = actions[number].entries
        yield from ((Place(number, at), entries[at]) for at in reversed(range(len(entries))))
