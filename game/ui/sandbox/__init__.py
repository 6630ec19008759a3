"""The sandbox: a battle whose table can be edited, and the screen that begins one. It knows no ruleset."""

from game.ui.sandbox.editor import editor_for
from game.ui.sandbox.setup import SandboxSetup

__all__ = ["SandboxSetup", "editor_for"]
