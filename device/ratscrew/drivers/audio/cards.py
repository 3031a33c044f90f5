"""The box's sound cards: which could be the speaker, which is likeliest to be, and their own volume."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from ratscrew.drivers.buttons.controllers import event_nodes
from ratscrew.drivers.buttons.input_devices import InputDevice
from ratscrew.drivers.display import screens
from ratscrew.drivers.system.programs import ask

HDMI_PORTS = {"vc4hdmi": "HDMI-A-1", "vc4hdmi0": "HDMI-A-1", "vc4hdmi1": "HDMI-A-2"}
"""The port of each of the Pi's HDMI cards. A board with one port leaves out the number."""
HEADPHONES = "Headphones"
VOLUME_CONTROLS = ("Master", "PCM", "Speaker", "Headphone")
_PLAYBACK_CONTROL = re.compile(r"^Simple mixer control '(.*)',0\n.*\bp?volume\b", re.MULTILINE)
_MICROPHONE = re.compile(r"\bmic|sidetone", re.IGNORECASE)

CardKind = Literal["usb", "television", "other", "headphones", "empty_hdmi", "gamepad"]
BEST_FIRST: tuple[CardKind, ...] = ("usb", "television", "other", "headphones", "empty_hdmi")


class SoundCard(NamedTuple):
    name: str
    """ALSA's id for it, which unlike its number is the same at every boot."""
    kind: CardKind
    product: str = ""
    """What a USB card calls itself."""


def cards() -> list[SoundCard]:
    """The sound cards that can play. A webcam's or a microphone's cannot."""
    found = []
    for folder in sorted(screens.SYS_CLASS.glob("sound/card[0-9]*")):
        with suppress(OSError):
            if any(folder.glob("pcm*p")):
                found.append(_describe(folder))
    return found


def best_card(fitted: list[SoundCard]) -> SoundCard | None:
    speakers = [card for card in fitted if card.kind in BEST_FIRST]
    return min(speakers, key=lambda card: BEST_FIRST.index(card.kind), default=None)


def turn_up(card: str) -> None:
    """Debian starts a new card at −20 dB. "100%" would be too much: it is +4 dB on the headphone socket."""
    listed = _PLAYBACK_CONTROL.findall(ask("amixer", "-c", card, "scontents") or "")
    controls = [control for control in listed if not _MICROPHONE.search(control)]
    # A USB speaker may give its one control any name. Among several, the others are inputs or effects.
    if len(controls) > 1:
        controls = [control for control in controls if control in VOLUME_CONTROLS]
    for control in controls:
        ask("amixer", "-q", "-c", card, "sset", control, "0dB", "unmute")


def _describe(folder: Path) -> SoundCard:
    name = (folder / "id").read_text().strip()
    if name in HDMI_PORTS:
        in_use = any(screen.connector == HDMI_PORTS[name] for screen in screens.televisions())
        return SoundCard(name, "television" if in_use else "empty_hdmi")
    if (folder / "device/subsystem").resolve().name != "usb":
        return SoundCard(name, "headphones" if name == HEADPHONES else "other")
    usb_device = (folder / "device").resolve().parent
    return SoundCard(name, "gamepad" if _is_gamepad(usb_device) else "usb", _read(usb_device / "product"))


def _is_gamepad(usb_device: Path) -> bool:
    """A DualSense is a sound card too. A speaker is an input device too, but has only volume keys."""
    model = f"{_read(usb_device / 'idVendor')}:{_read(usb_device / 'idProduct')}"
    for node, _inode in event_nodes():
        with suppress(OSError):
            device = InputDevice(node)
            if device.kind == "gamepad" and (device.model == model or device.is_part_of(usb_device)):
                return True
    return False


def _read(path: Path) -> str:
    with suppress(OSError):
        return " ".join(path.read_text(errors="replace").split())
    return ""
