"""Smooth shapes: drawn several times too large, then scaled down."""

import math
import mmap
from collections.abc import Sequence
from copy import copy
from functools import lru_cache
from itertools import pairwise
from typing import TypeAlias

import pygame

from ratscrew.screen.theme import INK, Colour

Point: TypeAlias = tuple[float, float]
Outline: TypeAlias = Sequence[Point]

LARGE_SHEET = 100_000
"""In pixels."""
BAND = 32
"""The rows that are scaled down at a time."""


@lru_cache(maxsize=24)
def path(description: str) -> Outline:
    """Points from steps parted by commas: "x y" goes straight, "cx cy x y" curves by a control point."""
    points: list[Point] = []
    for step in description.split(","):
        *control, x, y = map(float, step.split())
        if control:
            (x0, y0), (cx, cy) = points[-1], control
            for t in (n / 7 for n in range(1, 7)):
                a, b, c = (1 - t) ** 2, 2 * t * (1 - t), t * t
                points.append((a * x0 + b * cx + c * x, a * y0 + b * cy + c * y))
        points.append((x, y))
    return tuple(points)


def oval(x: float, y: float, rx: float, ry: float | None = None, corners: int = 40) -> list[Point]:
    """Starts at the top, so a few corners make a regular polygon that stands upright."""
    angles = (math.tau * n / corners for n in range(corners))
    return [(x + rx * math.sin(angle), y - (ry or rx) * math.cos(angle)) for angle in angles]


def mirrored(outline: Outline) -> list[Point]:
    return [(100 - x, y) for x, y in outline]


def symmetric(half: str) -> list[Point]:
    outline = path(half)
    return [*outline, *mirrored(outline)[::-1]]


def star(x: float, y: float, outer: float, inner: float, spikes: int, turn: float = 0) -> list[Point]:
    """`turn` is in spikes."""
    steps = ((math.pi * (n + 2 * turn) / spikes, inner if n % 2 else outer) for n in range(2 * spikes))
    return [(x + radius * math.sin(angle), y - radius * math.cos(angle)) for angle, radius in steps]


def _scratch(w: int, h: int) -> pygame.Surface:
    """A large one is mapped, so that its memory goes back to the system. malloc would keep it for good."""
    if w * h < LARGE_SHEET:
        return pygame.Surface((w, h), pygame.SRCALPHA)
    return pygame.image.frombuffer(mmap.mmap(-1, w * h * 4, access=mmap.ACCESS_COPY), (w, h), "BGRA")


class Pen:
    """Draws on a sheet that is 100 units wide and `depth` units high."""

    def __init__(self, size: tuple[int, int], ground: Colour = (*INK, 0), depth: float = 100) -> None:
        """A clear `ground` should have the colour of the shape's edge, which is blended with it."""
        self._size = size
        factor = self._factor = 4 if max(size) < 60 else 3 if max(size) < 130 else 2
        self._sheet = _scratch(size[0] * factor, size[1] * factor)
        self._sheet.fill(ground)
        self._across, self._down = size[0] * factor / 100, size[1] * factor / depth
        self._left = self._top = 0.0

    def at(self, x: float, y: float, scale: float) -> "Pen":
        """A pen for a smaller drawing on the same sheet, whose corner is at (x, y)."""
        pen = copy(self)
        ((pen._left, pen._top),) = self._scaled([(x, y)])
        pen._across, pen._down = self._across * scale, self._down * scale
        return pen

    def sides(self) -> tuple["Pen", "Pen"]:
        """This pen and its mirror image, for drawing the left half of something twice."""
        mirror = copy(self)
        mirror._left, mirror._across = self._left + 100 * self._across, -self._across
        return self, mirror

    def fill(self, outline: Outline, colour: Colour, edge: Colour | None = None, width: float = 0.9) -> None:
        pygame.draw.polygon(self._sheet, colour, self._scaled(outline))
        if edge:
            self.stroke([*outline, outline[0]], edge, width)

    def shape(self, outline: Outline, colour: Colour, width: float = 2.2) -> None:
        """Filled, with a cartoon's dark line round it."""
        self.fill(outline, colour, INK, width)

    def dot(self, x: float, y: float, rx: float, ry: float, colour: Colour, width: float = 0) -> None:
        """An ellipse, with a dark line of this width round it."""
        ((x, y),) = self._scaled([(x, y)])
        for paint, more in ((INK, width / 2), (colour, -width / 2)) if width else ((colour, 0),):
            w, h = (rx + more) * abs(self._across), (ry + more) * self._down
            pygame.draw.ellipse(self._sheet, paint, (x - w, y - h, 2 * w, 2 * h))

    def stripes(self, outline: Outline, colour: Colour, tops: Sequence[float], height: float) -> None:
        """Fills only these level bands of the outline."""
        points = self._scaled(outline)
        for top in tops:
            self._sheet.set_clip(
                (0, self._top + top * self._down, self._sheet.get_width(), height * self._down)
            )
            pygame.draw.polygon(self._sheet, colour, points)
        self._sheet.set_clip(None)

    def stroke(self, outline: Outline, colour: Colour = INK, width: float = 2.2) -> None:
        points, radius = self._scaled(outline), width * abs(self._across) / 2
        if radius < 2:
            pygame.draw.lines(self._sheet, colour, False, points, max(1, round(radius * 2)))
            return
        # pygame's own thick lines thin out on a slope and gape at the joints.
        for (x0, y0), (x1, y1) in pairwise(points):
            scale = (radius - 0.5) / (math.hypot(x1 - x0, y1 - y0) or 1)
            dx, dy = (y1 - y0) * scale, (x0 - x1) * scale
            band = [(x0 + dx, y0 + dy), (x1 + dx, y1 + dy), (x1 - dx, y1 - dy), (x0 - dx, y0 - dy)]
            pygame.draw.polygon(self._sheet, colour, band)
        for point in points:
            pygame.draw.circle(self._sheet, colour, point, radius)

    def finish(self, picture: pygame.Surface | None = None) -> pygame.Surface:
        """A given picture is replaced by the drawing, not blended with it."""
        picture, (w, h), factor = (
            picture or pygame.Surface(self._size, pygame.SRCALPHA),
            self._size,
            self._factor,
        )
        # Scaling takes scratch memory of its own, in proportion to the rows.
        for top in range(0, h, BAND):
            rows = min(BAND, h - top)
            band = self._sheet.subsurface(0, top * factor, w * factor, rows * factor)
            pygame.transform.smoothscale(band, (w, rows), picture.subsurface(0, top, w, rows))
        return picture

    def _scaled(self, outline: Outline) -> list[Point]:
        left, top, across, down = self._left, self._top, self._across, self._down
        return [(left + x * across, top + y * down) for x, y in outline]
