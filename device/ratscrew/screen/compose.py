"""Turns a frame into sprites, back to front."""

from collections.abc import Callable, Iterable
from functools import cache
from importlib import import_module
from typing import Any

from ratscrew.screen import theme
from ratscrew.screen.moment import Moment
from ratscrew.screen.page import Page, page_of
from ratscrew.screen.readable import readable
from ratscrew.screen.sprite import Sprite, Sprites, cached
from ratscrew.screen.widgets.basic import plate
from ratscrew.screen.widgets.text import line
from ratscrew.views.frame import Frame, SceneView


@cache
def layout_of(view: type[SceneView]) -> Callable[[Any, Page, Moment], Sprites]:
    """From the `LAYOUTS` of the file in `screen.scenes` that has the name of the view's file."""
    module = import_module(view.__module__.replace(".views.", ".screen.scenes."))
    layout: Callable[[Any, Page, Moment], Sprites] = module.LAYOUTS[view]
    return layout


def page_for(frame: Frame, size: tuple[int, int]) -> Page:
    return page_of(size, frame.flat, frame.seat_count)


def compose(frame: Frame, size: tuple[int, int], moment: Moment) -> list[Sprite]:
    frame, page = readable(frame), page_for(frame, size)
    return with_notice(layout_of(type(frame.scene))(frame.scene, page, moment), frame.notice, page)


def with_notice(sprites: Iterable[Sprite], notice: str, page: Page) -> list[Sprite]:
    if notice:
        above = (sprite for sprite in sprites if sprite.box.centre[1] < page.notice.y)
        sprites = [*_notice(notice, page), *above]
    return [sprite for sprite in sprites if sprite.box.w and sprite.box.h]


@cached
def _notice(words: str, page: Page) -> Sprites:
    if words:
        yield plate(page.notice, 0, theme.GOLD)
        yield from line(words, page.notice.inset(page.body.x, 0), page.em * 0.78, theme.INK)
