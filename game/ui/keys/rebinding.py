"""Gives an action another key, and keeps any two that share a screen apart."""

from collections.abc import Iterator, Mapping

from game.files.errors import BadInput
from game.ui.keys import caps
from game.ui.keys.table import Binding, group, groups

Changes = dict[str, dict[str, str]]


def rebound(changes: Changes, binding: Binding, cap: str) -> tuple[Changes, list[Binding]]:
    """Whatever had the key takes the binding's old one. Returns the changes, and what was so displaced."""
    if not caps.is_free(cap):
        raise BadInput(f"{cap or 'That key'} keeps its use. Choose a letter, a sign or an F key.")
    if not binding.can_be(cap):
        raise BadInput(f"“{binding.does}” works while you type, so it needs an F key.")
    displaced = [each for each in _neighbours(binding) if each.key_among(changes) == cap]
    old = binding.key_among(changes)
    changed = _with(changes, {binding: cap} | dict.fromkeys(displaced, old))
    for moved in displaced:
        if not moved.can_be(old) or any(each.key_among(changed) == old for each in _neighbours(moved)):
            raise BadInput(f"{cap} is “{moved.does}”, under {group(moved.group).title}. Change that first.")
    return changed, displaced


def _neighbours(binding: Binding) -> Iterator[Binding]:
    """The others that work on any screen where it does."""
    screens = (each.bindings for each in groups().values())
    together = dict.fromkeys(other for bindings in screens if binding in bindings for other in bindings)
    return (other for other in together if other != binding)


def _with(changes: Changes, keys: Mapping[Binding, str]) -> Changes:
    changed = {name: dict(actions) for name, actions in changes.items()}
    for binding, cap in keys.items():
        changed.setdefault(binding.group, {})[binding.action] = cap
        if cap == binding.usual:
            del changed[binding.group][binding.action]
    return {name: actions for name, actions in changed.items() if actions}
