"""The battle's controls. The bindings, the key caps and the help all come from here."""

from typing import NamedTuple

import pygame

from game.ui.hud import Action


class Binding(NamedTuple):
    """`key` is as it is printed on a key cap, which but for Enter is also pygame's name for it."""

    action: str
    key: str
    description: str
    ruleset: str = ""  # the only one in which it applies


KEYS = (
    Binding("go-on", "Space", "End the phase, or show the next ruling"),
    Binding("next-model", "Tab", "Next model; with Shift, the last"),
    Binding("cancel", "Escape", "Put down the tool, or open the menu"),
    Binding("undo", "Z", "Undo, back to the last die"),
    Binding("place-all", "A", "Deploy the rest automatically", "skirmish"),
    Binding("turn-left", "Q", "Turn a piece of terrain to the left", "skirmish"),
    Binding("turn-right", "E", "Turn it to the right", "skirmish"),
    Binding("charge", "C", "Charge", "skirmish"),
    Binding("walk", "M", "Walk or crawl, and never run", "skirmish"),
    Binding("run", "R", "Run", "skirmish"),
    Binding("saddle", "D", "Mount or dismount", "skirmish"),
    Binding("lead", "L", "Take or drop a lead", "skirmish"),
    Binding("trick", "F", "Trick Riding", "skirmish"),
    Binding("vault", "U", "Vault into the saddle", "skirmish"),
    Binding("leap", "N", "Running Dismount", "skirmish"),
    Binding("hide", "I", "Hide", "skirmish"),
    Binding("climb", "B", "Climb", "skirmish"),
    Binding("jump", "J", "Jump down, or over a gap", "skirmish"),
    Binding("leave", "X", "Leave the table", "skirmish"),
    Binding("shoot", "S", "Shoot; again for his next weapon", "skirmish"),
    Binding("twice", "V", "Shoot twice", "skirmish"),
    Binding("cast", "K", "Cast; again for his next spell", "skirmish"),
    Binding("wield", "W", "Change weapons", "skirmish"),
    Binding("hold", "H", "Hold: nothing more in this phase", "skirmish"),
    Binding("straight-on", "F", "Straight on; again for more speed", "hex"),
    Binding("all-on", "E", "Straight on, for all who have no move", "hex"),
    Binding("step-forward", "W", "A hex forward", "hex"),
    Binding("step-left", "A", "Turn a hexside to the left", "hex"),
    Binding("step-right", "D", "Turn a hexside to the right", "hex"),
    Binding("step-back", "S", "A hex back", "hex"),
    Binding("take-back", "Q", "Take back a step or a blow", "hex"),
    Binding("clear", "X", "Clear his orders", "hex"),
    Binding("bridle", "B", "Change the bridle hand", "hex"),
    Binding("rearm", "R", "Change weapons", "hex"),
    Binding("seat", "M", "Mount or dismount", "hex"),
    Binding("short", "1", "Short stroke: 1 action, half impact", "hex"),
    Binding("normal", "2", "Normal stroke: 2 actions", "hex"),
    Binding("long", "3", "Long stroke: 3 actions, double impact", "hex"),
    Binding("ram", "4", "Ram: 1 of the horse's actions", "hex"),
    Binding("kick", "5", "Kick: 2 of the horse's actions", "hex"),
    Binding("stomp", "6", "Stomp: 3 of the horse's actions", "hex"),
    Binding("parry", "C", "Parry with all his actions", "hex"),
    Binding("dodge", "V", "Dodge, and do nothing else", "hex"),
    Binding("turn-left", "Q", "Turn or wheel 15° to the left", "battle"),
    Binding("turn-right", "E", "Turn or wheel 15° to the right", "battle"),
    Binding("charge", "C", "Charge", "battle"),
    Binding("walk", "M", "Move, and never march", "battle"),
    Binding("run", "R", "Move, and march if it is far", "battle"),
    Binding("fly", "F", "Fly", "battle"),
    Binding("wheel", "W", "Wheel, with no advance", "battle"),
    Binding("reform", "N", "Reform: a new facing and files", "battle"),
    Binding("fewer-files", "A", "In a reform, a file fewer", "battle"),
    Binding("more-files", "D", "In a reform, a file more", "battle"),
    Binding("lead-out", "L", "Lead a character out; again for the next", "battle"),
    Binding("join", "J", "Join a unit", "battle"),
    Binding("shoot", "S", "Shoot", "battle"),
    Binding("bombard", "X", "Fire a cannon or a stone thrower", "battle"),
    Binding("breathe", "B", "Breathe, or fire grapeshot", "battle"),
    Binding("cast", "K", "Cast; again for the next wizard", "battle"),
    Binding("hold", "H", "Hold: on to the next unit", "battle"),
    Binding("turn-left", "Q", "Face 15° more to the left", "titan"),
    Binding("turn-right", "E", "Face 15° more to the right", "titan"),
    Binding("walk", "M", "Move, even if the last inch costs guns", "titan"),
    Binding("run", "R", "Advance: roll a D6, and add it to M", "titan"),
    Binding("charge", "C", "Charge", "titan"),
    Binding("shoot", "S", "Shoot with all its guns", "titan"),
    *(
        Binding(f"gun-{number}", str(number), f"Pick its {nth} gun, or put it back", "titan")
        for number, nth in enumerate(("first", "second", "third", "fourth"), 1)
    ),
    Binding("fight", "F", "Fight another round of its melee", "titan"),
    Binding("hold", "H", "Hold: end its activation", "titan"),
    Binding("why", "F7", "Why the AI did that; again, the one before"),
    Binding("hint", "F8", "Hint: what the AI would do"),
    Binding("take-hint", "Enter", "Do what the hint says"),
    Binding("ruler", "T", "Ruler"),
    Binding("grid", "G", "Grid"),
    Binding("overview", "O", "See the whole table, and come back"),
    Binding("zoom-in", "=", "Zoom in"),
    Binding("zoom-out", "-", "Zoom out"),
    Binding("dice", "Y", "Real dice, and each side's luck"),
    Binding("edit", "F2", "Sandbox: edit, or play on"),
    Binding("save", "F5", "Save the game"),
    Binding("export", "F6", "Export a picture, a GIF or the log"),
    Binding("speed", "P", "A faster pace; with Shift, a slower"),
)

# What has no single key: a gesture, what it does, and the only ruleset in which it applies.
GESTURES = (
    ("Click", "Select a model, or give its order", "skirmish"),
    ("Drag", "Face a rider, or aim a charge", "skirmish"),
    ("Right-click", "Add a waypoint, or take one away", "skirmish"),
    ("Click", "Select a man, plot on to a hex or at a foe, or strike", "hex"),
    ("Drag", "Plot to a hex, and face there", "hex"),
    ("Right-click", "Take back the last order", "hex"),
    ("Click", "Select a unit or a character in it, or give its order", "battle"),
    ("Drag", "Deploy a unit, or face one who turns freely", "battle"),
    ("Right-click", "Put down the tool, or let go of the unit", "battle"),
    ("Click", "Select a unit, move it, or attack", "titan"),
    ("Drag", "Deploy a unit, or face a vehicle", "titan"),
    ("Right-click", "Put down the tool, or let go of the unit", "titan"),
    ("Right-drag", "Pan; so do the arrow keys", ""),
    ("Wheel", "Zoom", ""),
    ("Click a die", "Correct it, on the umpire's card", ""),
    ("1 to 9", "Answer a question", ""),
)


def key_for(action: str) -> str:
    return next((binding.key for binding in KEYS if binding.action == action), "")


def description_of(action: str, ruleset: str = "") -> str:
    """Name the ruleset if several have the action."""
    return next(each.description for each in (keys_in(ruleset) if ruleset else KEYS) if each.action == action)


def keys_in(ruleset: str) -> list[Binding]:
    return [binding for binding in KEYS if binding.ruleset in ("", ruleset)]


def gestures_in(ruleset: str) -> list[tuple[str, str]]:
    return [(gesture, description) for gesture, description, only in GESTURES if only in ("", ruleset)]


def action_for(key: int, ruleset: str = "") -> str:
    """What a pygame key code does, if anything."""
    name = "enter" if key in (pygame.K_RETURN, pygame.K_KP_ENTER) else pygame.key.name(key)
    return next((binding.action for binding in keys_in(ruleset) if binding.key.lower() == name), "")


def bound(action: str, icon: str, label: str, active: bool = False, refusal: str = "") -> Action:
    """A button that does what a key does."""
    return Action(action, icon, label, key_for(action), active, refusal, description_of(action))
