"""Buttons that do what a key does."""

from game.ui import keys
from game.ui.hud import Action

PLAY = keys.group("play")


def bound(
    action: str, icon: str, label: str, active: bool = False, refusal: str = "", among: keys.Group = PLAY
) -> Action:
    binding = among.binding(action)
    return Action(action, icon, label, str(binding), active, refusal, binding.does)
