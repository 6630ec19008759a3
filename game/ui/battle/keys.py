"""The battle's controls. The bindings, the key caps and the help all come from here."""

from typing import NamedTuple

import pygame


class Binding(NamedTuple):
    """`key` is as it is printed on a key cap, which is also a name that pygame knows it by."""

    action: str
    key: str
    description: str


KEYS = (
    Binding("go-on", "Space", "End the phase, or show the next ruling"),
    Binding("next-model", "Tab", "Next model yet to act; with Shift, the last"),
    Binding("cancel", "Escape", "Put down the tool, or open the menu"),
    Binding("undo", "Z", "Undo, back to the last die"),
    Binding("place-all", "A", "Deploy the rest automatically"),
    Binding("turn-left", "Q", "Turn a piece of terrain to the left"),
    Binding("turn-right", "E", "Turn it to the right"),
    Binding("charge", "C", "Charge"),
    Binding("walk", "M", "Walk or crawl, and never run"),
    Binding("run", "R", "Run"),
    Binding("saddle", "D", "Mount or dismount"),
    Binding("lead", "L", "Take or drop a lead"),
    Binding("trick", "F", "Trick Riding"),
    Binding("vault", "U", "Vault into the saddle"),
    Binding("leap", "N", "Running Dismount"),
    Binding("hide", "I", "Hide"),
    Binding("climb", "B", "Climb"),
    Binding("jump", "J", "Jump down, or over a gap"),
    Binding("leave", "X", "Leave the table"),
    Binding("shoot", "S", "Shoot; again for his next weapon"),
    Binding("twice", "V", "Shoot twice"),
    Binding("cast", "K", "Cast; again for his next spell"),
    Binding("wield", "W", "Change weapons"),
    Binding("hold", "H", "Hold: nothing more in this phase"),
    Binding("ruler", "T", "Ruler"),
    Binding("grid", "G", "Inch grid"),
    Binding("overview", "O", "See the whole table, and come back"),
    Binding("zoom-in", "=", "Zoom in"),
    Binding("zoom-out", "-", "Zoom out"),
    Binding("speed", "P", "Pace: step by step, normal, fast, instant"),
)

# What has no single key, as a gesture and what it does.
GESTURES = (
    ("Click", "Select a model, or send it to a place or at an enemy"),
    ("Drag", "Set a rider's facing, or the side that a charge hits"),
    ("Right-click", "Add a waypoint, or take one away"),
    ("Right-drag", "Pan; so do the arrow keys"),
    ("Wheel", "Zoom"),
    ("1 to 9", "Answer a question"),
)


def key_for(action: str) -> str:
    return next((binding.key for binding in KEYS if binding.action == action), "")


def description_of(action: str) -> str:
    return next(binding.description for binding in KEYS if binding.action == action)


def action_for(key: int) -> str:
    """What a pygame key code does, if anything."""
    name = pygame.key.name(key)
    return next((binding.action for binding in KEYS if binding.key.lower() == name), "")
