"""Pictures of lessons, four to a sheet, for looking through: `python -m tests.contact_sheets OUT [NAME ...]`.

A name is a rule, a lesson, a file or a folder of assets/lessons; with none, all are taken. Each picture is
the one that `demo --shot` makes. With `--steps`, there is one of every step. With `--miniatures`, the
sheets are of the miniatures of `battle` and `titan` instead.
"""

import argparse
import io
import os
from itertools import chain
from pathlib import Path

import pygame
from PIL import Image, ImageDraw

from game.files.errors import BadInput
from game.scenarios.lessons.file import FOLDER, find_lesson
from game.scenarios.lessons.playing import perform_file
from game.ui.export import filming
from game.ui.lessons.programmes import footage_for
from tests.ui.art import giants, ranked

CELL, LABEL = (1000, 562), 22
CORNERS = [(column * (CELL[0] + 4), row * (CELL[1] + LABEL)) for row in (0, 1) for column in (0, 1)]


def lessons(names):
    for name in names or [""]:
        folder = FOLDER / name
        yield from sorted(folder.rglob("*.toml")) if folder.is_dir() else [find_lesson(name)]


def pictures(paths, every_step):
    for path in paths:
        try:
            showing = perform_file(path)
        except BadInput as error:
            print(error)
            continue
        footage = footage_for(showing, path)
        for step in range(len(showing.scenes)) if every_step else [footage.step]:
            png = filming.finished(filming.shot(footage._replace(step=step)))
            label = f"{path.parent.name}/{path.stem}, step {step + 1}{' (the shot)' * (step == footage.step)}"
            yield label, Image.open(io.BytesIO(png)).resize(CELL, Image.Resampling.LANCZOS)


def miniatures():
    for label, surface in chain(ranked.parades(), giants.parades()):
        yield label, Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def write_sheets(labelled, out):
    out.mkdir(parents=True, exist_ok=True)
    for number, (label, picture) in enumerate(labelled):
        page, place = divmod(number, len(CORNERS))
        if place == 0:
            sheet = Image.new("RGB", (CORNERS[-1][0] + CELL[0], 2 * (CELL[1] + LABEL)), "white")
        left, top = CORNERS[place]
        ImageDraw.Draw(sheet).text((left + 4, top + 2), label, "black", font_size=16)
        sheet.paste(picture, (left, top + LABEL))
        sheet.save(path := out / f"sheet-{page + 1:02}.jpg", quality=88)
        print(path, label)


if __name__ == "__main__":
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # for the land's painters
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--steps", action="store_true")
    parser.add_argument("--miniatures", action="store_true")
    arguments = parser.parse_intermixed_args()
    labelled = miniatures() if arguments.miniatures else pictures(lessons(arguments.names), arguments.steps)
    write_sheets(labelled, arguments.out)
