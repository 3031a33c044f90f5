"""Text that stays inside its box: it shrinks, then condenses, and only then is cut short."""

from bisect import bisect_right
from typing import Literal

from ratscrew.screen import theme
from ratscrew.screen.art.typeface import CAP_HEIGHT, SIZES, Text, Weight, measure, width_per_px
from ratscrew.screen.box import Box
from ratscrew.screen.sprite import Sprite, Sprites
from ratscrew.screen.theme import Colour

Align = Literal["left", "centre", "right"]

SMALLEST_PX = 9
NARROWEST = 0.54
LEADING = 1.16
ELLIPSIS = "…"
LONGEST = 1200
"""More letters than any page could hold."""


def line(
    words: str,
    box: Box,
    px: float,
    colour: Colour = theme.WHITE,
    weight: Weight = "Bold",
    align: Align = "centre",
) -> Sprites:
    words = _plain(_bounded(words))
    size = size_up_to(min(max(SMALLEST_PX, round(px)), round(box.h / LEADING)))
    if not words or not size or box.w < 1:
        return
    while size > SMALLEST_PX and width_of(words, size, weight) > box.w:
        size = size_up_to(size - 1)
    words = _shortened(words, size, weight, box.w / NARROWEST)
    width, height, baseline = measure(words, size, weight)
    width = min(width, box.w)
    top = round(box.y + box.h / 2 + size * (CAP_HEIGHT / 2 - 0.02)) - baseline
    if width:
        yield Sprite(
            Text(words, size, weight, colour, width), Box(start(box, width, align), top, width, height)
        )


def figure(number: int | str, box: Box, colour: Colour = theme.WHITE, align: Align = "centre") -> Sprites:
    """As large as fits. Digits have no tails or accents, so they can be taller than words."""
    yield from line(str(number), box.inset(0, -box.h * 0.16), box.h * 1.15, colour, "Black", align)


def paragraph(
    words: str,
    box: Box,
    px: float,
    colour: Colour = theme.WHITE,
    weight: Weight = "Bold",
    align: Align = "centre",
) -> Sprites:
    """Wrapped at the largest size that fits, and centred in the height. A newline starts a paragraph."""
    if not words:
        return
    words, size = _bounded(words), size_up_to(max(SMALLEST_PX, round(min(px, box.h / LEADING))))
    if "\n" not in words and width_of(words, size, weight) <= box.w:
        yield from line(words, box, size, colour, weight, align)
        return
    while True:
        # A name is shrunk rather than split, but a long path has to be split.
        split = size <= max(SMALLEST_PX, px * 0.8) and any(len(word) > 24 for word in words.split())
        lines = [each for text in words.split("\n") for each in _balanced(text, size, weight, box.w, split)]
        narrow = all(width_of(each, size, weight) <= box.w for each in lines)
        if size == SMALLEST_PX or (narrow and len(lines) * size * LEADING <= box.h + 1):
            break
        size = size_up_to(size - 1)
    room = max(1, int(box.h / (size * 1.1)))
    if len(lines) > room:
        lines = _wrapped(words, size, weight, box.w * min(len(lines) / room, 1 / NARROWEST), split)
        lines[room - 1 :] = [" ".join(lines[room - 1 :])]
    rows = box.within(box.w, len(lines) * (size * 1.2 + 1)).grid(1, len(lines))
    for each, row in zip(lines, rows, strict=True):
        yield from line(each, row, size, colour, weight, align)


def banner(words: str, box: Box, px: float, colour: Colour = theme.GOLD) -> Sprites:
    """A headline, with a dark line round it."""
    inner = box.inset(min(px, box.h) * 0.08, min(px, box.h) * 0.04)
    lines = list(paragraph(words, inner, px, colour, "Black"))
    for index, sprite in enumerate(lines):
        art, place = sprite.art, sprite.box
        assert isinstance(art, Text)
        edge = round(art.px * 0.06) if art.px > 14 else 0
        # The outlines need more room between the lines.
        place = place.moved(0, (index - (len(lines) - 1) / 2) * 2 * edge)
        text = Text(art.words, art.px, art.weight, colour, art.width, edge)
        yield Sprite(text, Box(place.x - edge, place.y - edge, place.w + 2 * edge, place.h + 3 * edge))


def fits(words: str, box: Box, weight: Weight = "Bold") -> bool:
    """Whether it can be read there in full, for words that may be left out."""
    return width_of(words, SMALLEST_PX, weight) * 0.85 <= box.w * int(box.h / (SMALLEST_PX * 1.1))


def width_of(words: str, px: int, weight: Weight = "Bold") -> int:
    """To within a pixel or two."""
    if px <= 14:
        return measure(_plain(words), px, weight)[0]
    return round(width_per_px(_plain(words), weight) * px * 1.015) + 1


def size_up_to(px: float) -> int:
    """The largest size of text that there is, up to this one; 0 if none."""
    return SIZES[bisect_right(SIZES, px) - 1] if px >= 1 else 0


def start(box: Box, width: float, align: Align) -> int:
    return box.x + round((box.w - width) * {"left": 0, "centre": 0.5, "right": 1}[align])


def _bounded(words: str) -> str:
    return words if len(words) <= LONGEST else words[:LONGEST] + ELLIPSIS


def _plain(words: str) -> str:
    return (words if words.isprintable() else "".join(c if c.isprintable() else " " for c in words)).strip()


def _shortened(words: str, px: int, weight: Weight, room: float) -> str:
    while len(words) > 1 and (width := width_of(words, px, weight)) > room:
        words = words[: min(len(words) - 2, int(len(words) * room / width))] + ELLIPSIS
    return words


def _balanced(words: str, px: int, weight: Weight, room: float, split: bool) -> list[str]:
    """The same number of lines, but no lone word on the last."""
    lines = _wrapped(words, px, weight, room, split)
    if 1 < len(lines) < 4 and not split:
        for share in (0.6, 0.7, 0.8, 0.9):
            if len(narrower := _wrapped(words, px, weight, room * share, split)) == len(lines):
                return narrower
    return lines


def _wrapped(words: str, px: int, weight: Weight, room: float, split: bool) -> list[str]:
    lines = [""]
    # Not at a no-break space, which French puts before "!" and ":".
    for word in filter(None, words.replace("\n", " ").split(" ")):
        joined = f"{lines[-1]} {word}".strip()
        if not lines[-1] or width_of(joined, px, weight) <= room:
            lines[-1] = joined
        else:
            lines.append(word)
        while split and len(lines[-1]) > 1 and width_of(lines[-1], px, weight) > room:
            lines[-1:] = _split(lines[-1], px, weight, room)
    return lines


def _split(word: str, px: int, weight: Weight, room: float) -> list[str]:
    """After a slash, if there is one near the end of the line."""
    end = max(1, min(len(word) - 1, int(room / px * 3)))
    while end > 1 and (width := width_of(word[:end], px, weight)) > room:
        end = max(1, min(end - 1, int(end * room / width) + 1))
    end = word.rfind("/", end // 2, end) + 1 or end
    return [word[:end], word[end:]]
