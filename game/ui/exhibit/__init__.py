"""Part of a game, set out to be understood: close up, a step at a time, with captions and measurements.

Lessons are shown by it, and so are the pictures that are exported.
"""

from game.ui.exhibit.exhibit import Exhibit
from game.ui.exhibit.programme import Programme, Step
from game.ui.exhibit.slides import Slides

__all__ = ["Exhibit", "Programme", "Slides", "Step"]
