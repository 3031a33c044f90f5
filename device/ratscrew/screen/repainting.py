"""Finds what differs between two lists of sprites, and paints it with as few pixels as it can."""

from collections.abc import Iterable
from itertools import filterfalse, zip_longest

from pygame import Rect, Surface

from ratscrew.screen.cache import ImmediateArt, PictureCache
from ratscrew.screen.sprite import Sprite, paint

WORTH_A_CALL = 3000
"""Painting this many pixels costs about as much as starting on another rectangle."""


def differences(before: list[Sprite], after: list[Sprite]) -> list[Rect]:
    """The boxes of the sprites that came, went, or changed places in the stack."""
    changed = set(before).symmetric_difference(after)
    was, now = (list(filterfalse(changed.__contains__, stack)) for stack in (before, after))
    if was != now:
        for pair in zip_longest(was, now):
            if pair[0] != pair[1]:
                changed.update(filter(None, pair))
    return list(map(Rect, sorted({sprite.box for sprite in changed})))


def merged(rects: Iterable[Rect], screen: Rect) -> list[Rect]:
    """Rectangles on the screen that cover these. Two that overlap become one where that saves work."""
    kept: list[Rect] = []
    for rect in sorted(map(screen.clip, rects), key=_area, reverse=True):
        for index in rect.collidelistall(kept):
            both = rect.union(other := kept[index])
            if both == other or _area(both) <= _area(rect) + _area(other) + WORTH_A_CALL:
                kept[index] = both
                break
        else:
            if rect:
                kept.append(rect)
    return kept


def repaint(
    surface: Surface, backdrop: Surface, sprites: list[Sprite], damage: list[Rect], cache: PictureCache
) -> None:
    boxes = [sprite.box for sprite in sprites]
    for rect in damage:
        surface.set_clip(rect)
        touched = [sprites[index] for index in rect.collidelistall(boxes)]
        lowest, hidden = _largest_hidden(touched, rect)
        if hidden != rect:
            lowest = 0
            for part in _around(hidden, rect):
                surface.blit(backdrop, part, part)
        for sprite in touched[lowest:]:
            paint(sprite, surface, cache)
    surface.set_clip(None)


def _largest_hidden(sprites: list[Sprite], rect: Rect) -> tuple[int, Rect]:
    """The sprite that hides most of this rectangle, by its place in the list, and the part that it hides."""
    best, least = (0, Rect(rect.topleft, (0, 0))), _area(rect) // 4
    for index, sprite in enumerate(sprites):
        art, box = sprite.art, sprite.box
        if box.w * box.h >= least and isinstance(art, ImmediateArt) and (solid := art.opaque(box)):
            hidden = rect.clip(*solid)
            if _area(hidden) >= max(1, least):
                best, least = (index, hidden), _area(hidden)
    return best


def _around(hole: Rect, rect: Rect) -> list[Rect]:
    if not hole:
        return [rect]
    above = Rect(rect.x, rect.y, rect.w, hole.y - rect.y)
    below = Rect(rect.x, hole.bottom, rect.w, rect.bottom - hole.bottom)
    left = Rect(rect.x, hole.y, hole.x - rect.x, hole.h)
    right = Rect(hole.right, hole.y, rect.right - hole.right, hole.h)
    return [part for part in (above, below, left, right) if part]


def _area(rect: Rect) -> int:
    return rect.w * rect.h
