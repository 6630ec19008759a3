"""Second thoughts: finding what a person last did, and going back to before a roll."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from game.engine.dice import ScriptError
from game.engine.game import Action, Game, Place
from game.engine.journal import Chosen, Entry, Rolled, answers_in
from game.engine.requests import Roll


def last_decision(game: Game[Any], sides: Collection[int]) -> Place | None:
    """The place of the last decision, if it was one of these sides' and no die has been rolled since."""
    for place, entry in backward(game.actions):
        if isinstance(entry, Rolled) or game.actions[place.action].edit:
            return None
        if isinstance(entry, Chosen) and not entry.automatic:
            return place if entry.side in sides else None
    return None


def last_deed(game: Game[Any], sides: Collection[int]) -> Place | None:
    """The place of the last decision of these sides, typed die or edit, whatever has happened since."""
    for place, entry in backward(game.actions):
        is_decision = isinstance(entry, Chosen) and not entry.automatic and entry.side in sides
        if is_decision or game.actions[place.action].edit or (isinstance(entry, Rolled) and entry.by_hand):
            return place
    return None


def last_typed(game: Game[Any], sides: Collection[int]) -> Place | None:
    """The place of the last roll, if it was typed in and these sides have done nothing since."""
    for place, entry in backward(game.actions):
        if isinstance(entry, Rolled):
            return place if entry.by_hand and place == last_deed(game, sides) else None
    return None


def first_unseen_roll(game: Game[Any], sides: Collection[int], seen: Place) -> Place | None:
    """The first roll from `seen` on that nothing done by these sides has followed."""
    deed = last_deed(game, sides) or Place(-1)
    rolls = (at for at, entry in backward(game.actions) if isinstance(entry, Rolled))
    return min((place for place in rolls if place >= seen and place > deed), default=None)


def place_of_roll(actions: Sequence[Action[Any]], action: int, roll: int) -> Place:
    """Of an action's first roll, or second, and so on from 0."""
    entries = actions[action].entries
    return Place(action, [at for at, entry in enumerate(entries) if isinstance(entry, Rolled)][roll])


def roll_at(game: Game[Any], place: Place) -> Rolled:
    """As the rules ask it now, with a reading that can be asked about other faces.

    Raises a `ScriptError` if the rules have changed, and no longer lead to it.
    """
    return before_roll(game, place)[1]


def take_back(game: Game[Any], place: Place) -> None:
    """Go back to just before a roll. Raises a `ScriptError`, and changes nothing, if the rules cannot."""
    adopt(game, before_roll(game, place)[0])


def before_roll(game: Game[Any], place: Place) -> tuple[Game[Any], Rolled]:
    """A copy of the game that has no dice and waits for the roll at a place; and that roll."""
    action = game.actions[place.action]
    rolled = action.entries[place.entry]
    assert isinstance(rolled, Rolled)
    trial = Game(game.ruleset, action.before, None, game.ask_always, game.actions[: place.action])
    for answer in answers_in(action.entries[: place.entry]):
        trial.repeat(answer)
    roll = trial.pending
    if not isinstance(roll, Roll) or gist(roll) != gist(rolled.roll):
        raise ScriptError(f"the rules no longer ask for this roll of {rolled.rule}")
    return trial, Rolled(roll, rolled.faces, rolled.by_hand)


def adopt(game: Game[Any], trial: Game[Any]) -> None:
    """The game becomes as its copy is, and keeps its own dice."""
    under_way = trial.actions[-1:] if trial.pending else []
    game.actions[:] = trial.actions
    answers = answers_in(entry for action in under_way for entry in action.entries)
    game.take_up(len(trial.actions) - len(under_way), trial.state, answers)


def gist(roll: Roll) -> object:
    return roll.rule, roll.who, roll.whom, roll.dice


def backward(actions: Sequence[Action[Any]]) -> Iterator[tuple[Place, Entry]]:
    for number in reversed(range(len(actions))):
        entries = actions[number].entries
        yield from ((Place(number, at), entries[at]) for at in reversed(range(len(entries))))
