"""A picture in its place."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeAlias, cast

from msgspec import Struct
from pygame import Rect, Surface

from ratscrew import text
from ratscrew.screen.box import Box
from ratscrew.screen.cache import Art, ImmediateArt, PictureCache

Arguments = ParamSpec("Arguments")


class Sprite(Struct, frozen=True, cache_hash=True):
    art: Art
    box: Box
    """Of the picture's size."""
    target: str = ""
    """What a click on it means, such as "row:volume" or "slap:2"."""

    def moved(self, across: float, down: float) -> "Sprite":
        return Sprite(self.art, self.box.moved(across, down), self.target)


Sprites: TypeAlias = Iterator[Sprite]


class Blank(ImmediateArt, frozen=True):
    def paint(self, surface: Surface, x: int, y: int, parts: PictureCache) -> None:
        """An area that is only there to be clicked has nothing to show."""


class Group(ImmediateArt, frozen=True, eq=False):
    """Sprites that only ever change together, and are quicker to compare as one."""

    sprites: tuple[Sprite, ...]
    """At their own places on the screen."""

    def paint(self, surface: Surface, x: int, y: int, parts: PictureCache) -> None:
        for index in surface.get_clip().collidelistall([sprite.box for sprite in self.sprites]):
            paint(self.sprites[index], surface, parts)


def grouped(sprites: Iterable[Sprite]) -> Sprite:
    """For a cached layout: each call gives a sprite that differs from every other."""
    members = tuple(sprite for sprite in sprites if sprite.box.w and sprite.box.h)
    box = Box(*Rect(members[0].box).unionall([sprite.box for sprite in members]))
    return Sprite(Group(box.w, box.h, members), box)


def ungrouped(sprites: Iterable[Sprite]) -> Sprites:
    for sprite in sprites:
        yield from sprite.art.sprites if isinstance(sprite.art, Group) else (sprite,)


def paint(sprite: Sprite, surface: Surface, cache: PictureCache) -> None:
    art, (x, y, w, h) = sprite.art, sprite.box
    if isinstance(art, ImmediateArt):
        art.paint(surface, x, y, cache.parts)
    else:
        surface.blit(cache.get(art), (x, y), (0, 0, w, h))


def clickable(box: Box, target: str) -> Sprites:
    if target:
        yield Sprite(Blank(box.w, box.h), box, target)


def target_at(sprites: Sequence[Sprite], point: tuple[int, int]) -> str | None:
    """The target of the topmost sprite there that has one."""
    hits = (each.target for each in reversed(sprites) if each.target and Rect(each.box).collidepoint(point))
    return next(hits, None)


def cached(layout: Callable[Arguments, Iterable[Sprite]]) -> Callable[Arguments, tuple[Sprite, ...]]:
    """Keeps the latest results of a layout that depends only on its arguments and the language."""

    @lru_cache(maxsize=96)
    def listed(language: str, *args: Any, **kwargs: Any) -> tuple[Sprite, ...]:
        # tuple() of a generator resizes its result, and Python then keeps thousands of spare tuples.
        return (*layout(*args, **kwargs),)

    @wraps(layout)
    def in_this_language(*args: Any, **kwargs: Any) -> tuple[Sprite, ...]:
        return listed(text.language(), *args, **kwargs)

    return cast(Callable[Arguments, tuple[Sprite, ...]], in_this_language)
