"""Makes sure that every letter of a frame can be drawn."""

from contextlib import suppress

from msgspec import json

from ratscrew.screen.art.typeface import has_glyph
from ratscrew.views.frame import Frame

_ENCODER = json.Encoder(enc_hook=str)


def readable(frame: Frame) -> Frame:
    with suppress(UnicodeError):
        # Far quicker than walking through the frame, which would be done for every card.
        letters = _ENCODER.encode(frame).decode()
        if letters.isascii() or all(map(has_glyph, set(letters))):
            return frame
    # Imported here, as most boxes never meet such a letter.
    from ratscrew.screen.transliteration import with_stand_ins

    return with_stand_ins(frame)
