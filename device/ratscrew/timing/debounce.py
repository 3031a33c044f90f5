"""Turns one line's raw edges into presses, each timed at the moment that the finger landed.

- A press counts once the line has stayed closed for `FIRM_US` unbroken, so spikes are ignored.
- It is timed at the earliest edge, of either label, at most `BOUNCE_US` before that closure began.
- After a press the line must rest open for `REST_US`, so release bounce is ignored and holding never repeats.
"""

from collections import deque

from ratscrew.timing.signals import MS, NEVER, Button, Edge, Press, Release, SwitchHealth

FIRM_US = 1 * MS
BOUNCE_US = 7 * MS
REST_US = 10 * MS


class Debouncer:
    def __init__(self, button: Button, held_since_us: int | None = None) -> None:
        self._button = button
        self._closed = held_since_us is not None
        self._down_since_us = held_since_us
        self._latest_us = -NEVER
        self._unclaimed: deque[int] = deque()
        self._presses = self._stray_edges = self._bounce_us = 0

    @property
    def earliest_press_us(self) -> int:
        """The earliest edge that could still time a press."""
        return self._unclaimed[0] if self._unclaimed else NEVER

    @property
    def down(self) -> bool:
        return self._down_since_us is not None

    @property
    def due_us(self) -> int:
        """When the passing of time alone will change something."""
        if self._down_since_us is not None:
            return NEVER if self._closed else self._latest_us + REST_US
        if self._closed:
            return self._latest_us + FIRM_US
        return self._unclaimed[0] + BOUNCE_US + 1 if self._unclaimed else NEVER

    @property
    def health(self) -> SwitchHealth:
        spikes = (self._stray_edges + 1) // 2
        return SwitchHealth(self._presses, spikes, self._bounce_us, self._down_since_us)

    def feed(self, edge: Edge) -> Press | Release | None:
        """Takes edges in stamp order. One that comes after a newer one says nothing of the line's level."""
        if edge.us < self._latest_us:
            return None
        signal = self.advance(edge.us)
        # Even a repeated label breaks a closure: the line must have moved for the kernel to report it.
        self._closed, self._latest_us = edge.closed, edge.us
        if self._down_since_us is None:
            self._forget_before(edge.us - BOUNCE_US)
            self._unclaimed.append(edge.us)
        return signal

    def advance(self, us: int) -> Press | Release | None:
        """Every edge before `us` has been fed."""
        due_us = self.due_us
        if us < due_us:
            return None
        if self._down_since_us is not None:
            self._down_since_us = None
            return Release(due_us, self._button)
        if not self._closed:
            self._forget_before(us - BOUNCE_US)
            return None
        self._down_since_us = pressed_us = self._unclaimed[0]
        self._unclaimed.clear()
        self._presses += 1
        self._bounce_us = self._latest_us - pressed_us
        return Press(pressed_us, self._button)

    def _forget_before(self, us: int) -> None:
        while self._unclaimed and self._unclaimed[0] < us:
            self._unclaimed.popleft()
            self._stray_edges += 1
