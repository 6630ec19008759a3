"""Draws a picture at another size, by way of a sheet that is used again: fresh memory is slow."""

import math

import pygame
from pygame import FRect, Rect, Surface

from game.ui.art.raster import blit_centred

SPARE = 128  # pixels by which a sheet is larger than was needed, so that it seldom has to grow

_sheets: dict[object, Surface] = {}  # one for each format of pixel; for the window's thread alone


def blit_stretched(surface: Surface, picture: Surface, box: FRect, smooth: bool, opacity: float = 1) -> None:
    """Over a box of the surface. Only the part within the clip is scaled."""
    if not (seen := box.clip(surface.get_clip())):
        return
    across, down = box.w / picture.width, box.h / picture.height
    left, top = int((seen.left - box.x) / across), int((seen.top - box.y) / down)
    right, bottom = math.ceil((seen.right - box.x) / across), math.ceil((seen.bottom - box.y) / down)
    part = Rect(left, top, right - left, bottom - top).clip(picture.get_rect())
    x, y = round(box.x + part.left * across), round(box.y + part.top * down)
    size = round(box.x + part.right * across) - x, round(box.y + part.bottom * down) - y
    if part and min(size) > 0:
        resize = pygame.transform.smoothscale if smooth else pygame.transform.scale
        sheet = resize(picture.subsurface(part), size, _sheet(picture, size, surface.size))
        sheet.set_alpha(round(opacity * (255 if (own := picture.get_alpha()) is None else own)))
        surface.blit(sheet, (x, y))


def blit_enlarged(
    surface: Surface,
    picture: Surface,
    centre: tuple[float, float],
    factor: float,
    smooth: bool,
    opacity: float = 1,
) -> None:
    if factor == opacity == 1:
        blit_centred(surface, picture, centre)
    else:
        box = FRect(0, 0, picture.width * factor, picture.height * factor).move_to(center=centre)
        blit_stretched(surface, picture, box, smooth, opacity)


def _sheet(like: Surface, size: tuple[int, int], window: tuple[int, int]) -> Surface:
    form = like.get_bitsize(), like.get_masks()
    sheet = _sheets.get(form)
    if not (sheet and sheet.get_rect().contains((0, 0), size)):
        room = [max(sides) + SPARE for sides in zip(size, window, strict=True)]
        sheet = _sheets[form] = Surface(room, like.get_flags() & pygame.SRCALPHA, like)
    return sheet.subsurface((0, 0), size)
