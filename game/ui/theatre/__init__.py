"""The table and the umpire's column, acting out a game of any ruleset. For battles, lessons and replays."""

from game.ui.theatre.playback import Chronicle, Pace, Playback
from game.ui.theatre.theatre import Theatre

__all__ = ["Chronicle", "Pace", "Playback", "Theatre"]
