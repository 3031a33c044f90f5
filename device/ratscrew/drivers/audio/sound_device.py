"""Chooses the sound device, and opens it from a side thread without stalling the loop when there is none."""

import os
import sys
from contextlib import suppress
from typing import NamedTuple

import pygame

from ratscrew.drivers import sdl
from ratscrew.drivers.display import screens

RATE = 44_100
BUFFER = 512
"""Samples: 12 ms."""

# From SDL's headers.
INIT_AUDIO, SIGNED_16_BITS = 0x10, 0x8010

HDMI_CARDS = {"HDMI-A-1": ("vc4hdmi0", "vc4hdmi"), "HDMI-A-2": ("vc4hdmi1",)}
"""The Pi's sound card for each port. A board with one port leaves out the number."""


class SoundDevice(NamedTuple):
    name: str = ""
    """Empty for the system's default."""
    alsa: bool = False
    """Whether the name is ALSA's, rather than one from a desktop's sound settings."""


class SoundCard(NamedTuple):
    name: str
    usb: bool


def choose_device(setting: str, on_box: bool) -> SoundDevice:
    """On a box, `auto` is a USB speaker, or else the HDMI port in use. A desktop makes its own choice."""
    if not on_box or screens.on_desktop():
        return SoundDevice("" if setting == "auto" else setting)
    fitted = cards()
    if setting == "auto":
        ports = [name for screen in screens.televisions() for name in HDMI_CARDS.get(screen.connector, ())]
        wanted = [*(card.name for card in fitted if card.usb), *ports]
    else:
        wanted = [setting]
    for name in wanted:
        for card in fitted:
            if card.name.lower() == name.lower():
                # Card numbers move between boots, and `plughw:` cannot make the format that HDMI needs.
                return SoundDevice(f"sysdefault:CARD={card.name}", alsa=True)
    return SoundDevice("" if setting == "auto" else setting, alsa=True)


def cards() -> list[SoundCard]:
    """The sound cards that can play. A webcam's or a microphone's cannot."""
    found = []
    for card in sorted(screens.SYS_CLASS.glob("sound/card[0-9]*")):
        with suppress(OSError):
            if any(card.glob("pcm*p")):
                usb = (card / "device/subsystem").resolve().name == "usb"
                found.append(SoundCard((card / "id").read_text().strip(), usb))
    return found


def open_device(device: SoundDevice) -> None:
    """Raises pygame.error if it will not open."""
    # SDL accepts only names from its own list, so ALSA's go through the environment.
    listed_name = None if device.alsa else device.name or None
    with sdl.starting_or_stopping():
        if device.alsa:
            os.environ["AUDIODEV"] = device.name or "default"
        if sys.platform == "linux":
            _silence_alsa_errors()
            _try_opening(listed_name)
        # SDL converts to whatever the device wants.
        pygame.mixer.init(RATE, -16, channels=1, buffer=BUFFER, devicename=listed_name, allowedchanges=0)


def close_device() -> None:
    with sdl.starting_or_stopping():
        pygame.mixer.quit()


def _try_opening(name: str | None) -> None:
    """pygame holds the interpreter's lock while it opens a device, and with ALSA a failure takes 100 ms.

    ctypes lets go of that lock, so the same two calls are tried through it first.
    """
    import ctypes

    library = ctypes.CDLL(pygame.mixer.__file__)
    if library.SDL_InitSubSystem(INIT_AUDIO) < 0:
        raise pygame.error(pygame.get_error())
    try:
        if library.Mix_OpenAudioDevice(RATE, SIGNED_16_BITS, 1, BUFFER, name and name.encode(), 0) < 0:
            raise pygame.error(pygame.get_error())
        library.Mix_CloseAudio()
    finally:
        library.SDL_QuitSubSystem(INIT_AUDIO)


def _silence_alsa_errors() -> None:
    """It prints a dozen lines whenever it finds no card, where SDL's one says as much."""
    import ctypes

    # Any harmless C function will do. One in Python could deadlock, as ALSA calls it from SDL's threads.
    with suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(ctypes.CDLL(None).getpid)
