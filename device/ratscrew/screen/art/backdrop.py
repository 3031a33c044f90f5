"""What lies behind everything. It is vivid but dark, so that light text can be read anywhere on it."""

import math
from itertools import pairwise

import pygame

from ratscrew.screen import theme
from ratscrew.screen.art.pen import Outline, oval, path, star
from ratscrew.screen.box import Box
from ratscrew.screen.theme import Colour

HORIZON = 0.74
SKY = ((0, (20, 14, 84)), (0.3, (54, 22, 132)), (0.55, (104, 24, 122)), (HORIZON, (140, 32, 76)))
RAY = (11, 6, 8)
RAYS = 14
LIT_STONE, DARK_STONE = (112, 44, 78), (52, 20, 78)
DUNES = ((66, 24, 82), (46, 18, 72), (32, 14, 60))
FRIEZE = (theme.TURQUOISE, theme.LAPIS, theme.ALARM, theme.LAPIS)


def backdrop(screen: pygame.Surface, flat: bool, frieze: Box) -> pygame.Surface:
    """In the screen's size and pixel format. The screen is left with the rays on it, to be painted over."""
    picture = pygame.Surface(screen.size, 0, screen)
    if flat:
        _floor(picture, screen)
    else:
        _sky(picture, screen)
        _desert(picture)
    _frieze(picture, frieze)
    return picture


def _sky(picture: pygame.Surface, scratch: pygame.Surface) -> None:
    w, h = picture.size
    for (top, upper), (bottom, lower) in pairwise(SKY):
        rows, colour = range(int(top * h), int(bottom * h)), pygame.Color(upper)
        for row in rows:
            picture.fill(colour.lerp(lower, (row - rows.start) / len(rows)), (0, row, w, 1))
    _rays(picture, scratch.subsurface(0, 0, w, int(h * HORIZON)), (w / 2, h * HORIZON))
    for n in range(1, 46):
        # Multiples of irrational numbers scatter the stars evenly, with no generator to seed.
        x, y, size = (n * step % 1 for step in (0.754878, 0.569840, 0.414214))
        radius = min(w, h) * (0.003 + size**3 * 0.009)
        _polygon(picture, (96, 70, 170), star(x * w, y * h * 0.45, radius, radius * 0.35, 4))


def _desert(picture: pygame.Surface) -> None:
    w, h = picture.size
    unit, ground = min(w * 0.75, h), h * HORIZON
    for across, height in ((0.27, 0.17), (0.1, 0.31), (0.72, 0.13), (0.9, 0.27)):
        x, rise = across * w, height * unit
        # The faces towards the middle catch the last of the sun.
        sun = 1 if across < 0.5 else -1
        top, ridge = (x, ground - rise), (x + sun * rise * 0.2, ground + 2)
        _polygon(picture, DARK_STONE, [top, ridge, (x - sun * rise * 1.1, ground + 2)])
        # The lower ones are further off, in the haze.
        lit = LIT_STONE if height > 0.2 else theme.mix(LIT_STONE, DARK_STONE, 0.4)
        _polygon(picture, lit, [top, ridge, (x + sun * rise * 1.1, ground + 2)])
    crests = (
        "0 -3, 25 -12 50 -2, 75 -10 100 -4",
        "0 22, 20 5 45 25, 72 45 100 14",
        "0 50, 30 75 58 55, 80 40 100 58",
    )
    for colour, crest in zip(DUNES, crests, strict=True):
        outline = [(x * w / 100, ground + y * (h - ground) / 100) for x, y in path(crest)]
        _polygon(picture, colour, [*outline, (w, h), (0, h)])


def _floor(picture: pygame.Surface, scratch: pygame.Surface) -> None:
    """A sun seen from above, which has no right way up."""
    w, h = picture.size
    picture.fill(SKY[0][1])
    for ring in range(9):
        colour = (
            theme.mix(SKY[0][1], SKY[1][1], ring / 3)
            if ring < 4
            else theme.mix(SKY[1][1], SKY[2][1], (ring - 3) / 5)
        )
        _polygon(picture, colour, oval(w / 2, h / 2, math.hypot(w, h) * (0.5 - ring * 0.046), corners=90))
    _rays(picture, scratch, (w / 2, h / 2))


def _rays(picture: pygame.Surface, light: pygame.Surface, centre: tuple[float, float]) -> None:
    light.fill((0, 0, 0))
    rim = oval(*centre, sum(light.size), corners=4 * RAYS)
    for n in range(0, len(rim), 4):
        pygame.draw.polygon(light, RAY, [centre, rim[n - 1], rim[n + 1]])
    picture.blit(light, (0, 0), special_flags=pygame.BLEND_RGB_ADD)


def _frieze(picture: pygame.Surface, box: Box) -> None:
    """The band of coloured blocks that edges a tomb's wall."""
    band, under = box.cut_bottom(box.h * 0.55)[0], theme.darker(theme.GOLD, 0.25)
    picture.fill(under, band)
    blocks = band.inset(0, max(1, band.h // 6))
    for n, x in enumerate(range(0, band.w, max(4, band.h * 2))):
        picture.fill(theme.darker(FRIEZE[n % len(FRIEZE)], 0.2), (x, blocks.y, band.h * 1.6, blocks.h))


def _polygon(picture: pygame.Surface, colour: Colour, outline: Outline) -> None:
    pygame.draw.polygon(picture, colour, outline)
    pygame.draw.aalines(picture, colour, True, outline)
