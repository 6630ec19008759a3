"""A small lesson, and a way to watch lessons without waiting for paint."""

from functools import cache

from game.scenarios.lessons.playing import perform_file
from game.ui.art.land import landscape, picture

perform_once = cache(perform_file)  # several tests go through all the shipped lessons

TWO_SHOTS = """
title = "Two shots"
shows = ["wound.injury", "shoot.hit"]
phase = "shooting"
models = [
    { name = "Piet", at = [6, 6], gear = ["bow"] },
    { name = "Anselm", at = [6, 9], gear = ["bow"] },
    { name = "Snik", side = 1, at = [12, 7] },
]

[[steps]]
caption = "Piet hits and wounds."
order = { do = "shoot", model = "Piet", target = "Snik" }
dice = [4, 4]

[[steps]]
caption = "On a 3 Snik is stunned."
dice = [3]

[[steps]]
caption = "Anselm misses."
order = { do = "shoot", model = "Anselm", target = "Snik" }
dice = [2]
"""


def written(folder, lesson):
    path = folder / "lesson.toml"
    path.write_text(lesson, "utf-8")
    return path


def leave_land_unpainted(monkeypatch):
    monkeypatch.setattr(picture, "FINEST_PIXELS_PER_INCH", landscape.COARSEST_PAINTED_RESOLUTION // 4)
    monkeypatch.setattr(picture, "find", lambda table_map: None)
