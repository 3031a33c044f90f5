"""Taps and holds, so that one button can do the work of two."""

from typing import Literal

from msgspec import Struct

from ratscrew.timing.signals import MS, NEVER, SECOND, Button, Press, Release

HOLD_US = 600 * MS
LONG_US = 3 * SECOND


class Gesture(Struct, frozen=True):
    """A button gives `press`, then `tap` if it is let go soon; else `hold`, perhaps `long`, and `lift`."""

    us: int
    button: Button
    kind: Literal["press", "tap", "hold", "long", "lift"]


class Gestures:
    def __init__(self) -> None:
        self._coming: dict[Button, Gesture | None] = {}
        self.due_us = NEVER

    def is_down(self, button: Button) -> bool:
        return button in self._coming

    def feed(self, signal: Press | Release) -> Gesture | None:
        """A release is ignored if its press came before this object was made."""
        button = signal.button
        if isinstance(signal, Press):
            self._coming[button] = Gesture(signal.us + HOLD_US, button, "hold")
            self._plan()
            return Gesture(signal.us, button, "press")
        if button not in self._coming:
            return None
        coming = self._coming.pop(button)
        self._plan()
        return Gesture(signal.us, button, "tap" if coming and coming.kind == "hold" else "lift")

    def pop_due(self) -> Gesture:
        """The hold that is due."""
        due = min((gesture for gesture in self._coming.values() if gesture), key=lambda gesture: gesture.us)
        longer = Gesture(due.us - HOLD_US + LONG_US, due.button, "long")
        self._coming[due.button] = longer if due.kind == "hold" else None
        self._plan()
        return due

    def _plan(self) -> None:
        self.due_us = min([gesture.us for gesture in self._coming.values() if gesture], default=NEVER)


class TwoSeatHold:
    """Two seats holding a button for three seconds, which does not happen by accident."""

    def __init__(self) -> None:
        self._held: set[Button] = set()

    def is_completed_by(self, gesture: Gesture) -> bool:
        if gesture.kind == "long" and gesture.button.role != "host":
            self._held.add(gesture.button)
        else:
            self._held.discard(gesture.button)
        return len({button.seat for button in self._held}) >= 2
