"""What is heard. No call here waits for the audio device, or fails for the want of one."""

from game.ui.sound.line import hush, play, sample, switched_on
from game.ui.sound.requests import Sound, dice

__all__ = ["Sound", "dice", "hush", "play", "sample", "switched_on"]
