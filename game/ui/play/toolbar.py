"""A commander's tools, as keys and as the buttons of the action bar."""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol, TypeVar

from game.engine.requests import Refusal
from game.rules import rulebook
from game.ui.hud import Action
from game.ui.keys import Group


class Labelled(Protocol):
    @property
    def action(self) -> str: ...

    @property
    def icon(self) -> str: ...

    @property
    def label(self) -> str: ...

    @property
    def refusal(self) -> Refusal | None: ...


T = TypeVar("T", bound=Labelled)


def tool_for(tools: Iterable[T], action: str, in_hand: T | None) -> T | None:
    """The first with this key; or if that is in hand, the next."""
    sharing = [tool for tool in tools if tool.action == action]
    later = sharing[sharing.index(in_hand) + 1 :] if in_hand and in_hand in sharing else []
    return next(iter(later or sharing), None)


def buttons(
    keys: Group,
    tools: Sequence[T],
    lit: T | None,
    reason: Callable[[Refusal], str],
    about: Callable[[T], str],
) -> tuple[Action, ...]:
    """Each reports its tool's place in the list."""
    return tuple(
        Action(
            str(place),
            tool.icon,
            tool.label,
            keys.key(tool.action),
            tool is lit,
            f"{rulebook.title(tool.refusal.rule)}: {reason(tool.refusal)}" if tool.refusal else "",
            about(tool),
        )
        for place, tool in enumerate(tools)
    )
