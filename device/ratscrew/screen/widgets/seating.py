"""Where each seat's panel goes, clockwise from the bottom, and which way it faces."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ratscrew.screen.art.effects import Kept, Turned
from ratscrew.screen.box import Box
from ratscrew.screen.cache import Art
from ratscrew.screen.page import Page
from ratscrew.screen.sprite import Sprite, Sprites

WIDEST_EMS = 15

# The seats are evenly spaced round a flat screen, with the first at the bottom.
# By the number of seats, how many sit at the bottom, left, top and right.
SIDES = {2: (1, 0, 1, 0), 3: (1, 1, 0, 1), 4: (1, 1, 1, 1), 5: (1, 1, 2, 1), 6: (1, 2, 1, 2)}
TALL_SIDES = SIDES | {5: (1, 2, 0, 2)}


class SeatPosition(NamedTuple):
    box: Box
    degrees: int = 0
    """How far the panel is turned anticlockwise."""

    @property
    def upright(self) -> Box:
        """The box to lay the panel out in, before `facing` carries it here."""
        w, h = (self.box.h, self.box.w) if self.degrees % 180 else (self.box.w, self.box.h)
        return Box(0, 0, w, h)

    def facing(self, sprites: Iterable[Sprite]) -> Sprites:
        left, top = self.box[:2]
        if not self.degrees:
            for sprite in sprites:
                x, y, w, h = sprite.box
                yield Sprite(sprite.art, Box(left + x, top + y, w, h), sprite.target)
            return
        _, _, length, depth = self.upright
        for sprite in sprites:
            x, y, w, h = sprite.box
            box = {
                90: (y, length - x - w, h, w),
                180: (length - x - w, depth - y - h, w, h),
                270: (depth - y - h, x, h, w),
            }[self.degrees]
            yield Sprite(_turned(sprite.art, self.degrees), Box(*box).moved(left, top), sprite.target)


def seating(
    seats: Sequence[int], area: Box, depth: float, page: Page, widest_ems: float = WIDEST_EMS
) -> tuple[dict[int, SeatPosition], Box]:
    """The place of each of these seats, and the middle that they leave.

    On an upright screen they are spread evenly over a row below and a row above. On a flat one each lies
    by its player, whoever else is playing.
    """
    if page.flat:
        count = max(2, page.seat_count, max(seats, default=0) + 1)
        places, middle = _round_the_edges(count, area, depth, page)
        return dict(enumerate(places)), middle
    below = max(1, len(seats) // 2)
    above = max(0, len(seats) - below)
    top, rest = area.cut_top(depth, page.gap)
    bottom, middle = rest.cut_bottom(depth, page.gap)
    length = min(page.em * widest_ems, _share(area.w, max(below, above), page))
    lower, first = bottom.grid(below, 1, page.gap), (below - 1) // 2
    ring = lower[first::-1] + top.grid(above, 1, page.gap) + lower[:first:-1]
    return _in_order(seats, [cell.within(length, cell.h) for cell in ring]), middle


def seating_at_the_sides(
    seats: Sequence[int], area: Box, width: float, tallest: float, page: Page
) -> tuple[dict[int, SeatPosition], Box]:
    """The seats go up the left side and down the right, and leave the middle its whole height."""
    on_left = max(1, len(seats) // 2)
    on_right = max(0, len(seats) - on_left)
    left, rest = area.cut_left(width, page.gap)
    right, middle = rest.cut_right(width, page.gap)
    height = min(tallest, _share(area.h, max(on_left, on_right), page))
    ring = left.grid(1, on_left, page.gap)[::-1] + right.grid(1, on_right, page.gap)
    return _in_order(seats, [cell.within(cell.w, height) for cell in ring]), middle


def _in_order(seats: Sequence[int], ring: list[Box]) -> dict[int, SeatPosition]:
    return {seat: SeatPosition(box) for seat, box in zip(sorted(seats), ring, strict=False)}


def _round_the_edges(count: int, area: Box, depth: float, page: Page) -> tuple[list[SeatPosition], Box]:
    """Every panel is the same size, whichever edge it is on."""
    below, left, above, right = (SIDES if area.wide else TALL_SIDES)[count]
    west, rest = area.cut_left(depth if left else 0, page.gap)
    east, rest = rest.cut_right(depth if right else 0, page.gap)
    north, rest = rest.cut_top(depth if above else 0, page.gap)
    south, middle = rest.cut_bottom(depth, page.gap)
    length = min(page.em * WIDEST_EMS, _share(south.w, max(below, above), page), _share(area.h, left, page))
    places = [SeatPosition(box) for box in _along(south, below, length, page)[::-1]]
    places += [SeatPosition(box, 270) for box in _down(west, left, length, page)[::-1]]
    places += [SeatPosition(box, 180) for box in _along(north, above, length, page)]
    places += [SeatPosition(box, 90) for box in _down(east, right, length, page)]
    return places, middle


def _share(length: int, count: int, page: Page) -> float:
    return (length + page.gap) // count - page.gap if count else math.inf


def _along(strip: Box, count: int, length: float, page: Page) -> list[Box]:
    return strip.within(count * (int(length) + page.gap) - page.gap, strip.h).grid(count, 1, page.gap)


def _down(strip: Box, count: int, length: float, page: Page) -> list[Box]:
    return strip.within(strip.w, count * (int(length) + page.gap) - page.gap).grid(1, count, page.gap)


def _turned(art: Art, degrees: int) -> Art:
    if isinstance(art, Kept):
        w, h = (art.h, art.w) if degrees % 180 else (art.w, art.h)
        return Kept(w, h, Turned(art.art, degrees))
    return Turned(art, degrees)
