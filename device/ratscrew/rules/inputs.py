"""The referee's three inputs. `us` is whole microseconds since the deal.

A long game keeps ten thousand, and each is a third smaller for being hidden from the garbage collector.
"""

from typing import TypeAlias

from msgspec import Struct


class Flip(Struct, frozen=True, gc=False):
    us: int
    seat: int


class Slap(Struct, frozen=True, gc=False):
    us: int
    seat: int


class Show(Struct, frozen=True, gc=False):
    """The card last flipped is now on the screen."""

    us: int


Input: TypeAlias = Flip | Slap | Show
