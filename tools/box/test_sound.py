"""The sound comes out of the speaker, at a level that can be heard, whatever else is plugged in."""

import re

import pytest

from ratscrew.rules.cards import DECK
from tools.box.box import AUDIBLE
from tools.box.channel import until
from tools.box.machine import Hardware

HARDWARE = Hardware((640, 360), sound=True, usb_sound=("gamepad", "speaker"))
GAMEPAD, SPEAKER = "/sys/bus/usb/devices/1-1", "/sys/bus/usb/devices/1-2"
CONTROL = "Audio Output Volume Control"
DEAL = {"hands": [DECK[:26], DECK[26:]]}


def card_number(box, usb_device):
    return box.machine.run(f"cat {usb_device}/*/sound/card*/number")


def flip(box):
    box.flip(box.game()[0].table.turn)


@pytest.fixture(scope="module", autouse=True)
def game_beside_a_gamepad(box):
    """QEMU has no gamepad with sound. So the first USB card takes the ids of a gamepad that uinput makes."""
    box.machine.start("exec python3 -B /mnt/host/ratscrew/tools/box/guest/controllers.py")
    box.machine.hands.call("plug", model="gamepad", port="1")
    box.machine.run(f"""
        systemctl stop ratscrew; udevadm settle; cd /run
        echo 045e >idVendor; echo 028e >idProduct
        mount --bind idVendor {GAMEPAD}/idVendor; mount --bind idProduct {GAMEPAD}/idProduct""")
    assert card_number(box, GAMEPAD) < card_number(box, SPEAKER)
    box.machine.run(f"amixer -q -c {card_number(box, SPEAKER)} sset '{CONTROL}' -- -20dB")
    box.start_afresh("[table]\nwait_s = 0\n", DEAL)
    until(box.record, "the deal")


def test_the_usb_speaker_plays_at_0_db_and_the_gamepad_does_not(box):
    box.press_until_heard(lambda: flip(box), "speaker")
    assert max(box.machine.recording("gamepad"), default=0) < AUDIBLE
    level = box.machine.run(f"amixer -c {card_number(box, SPEAKER)} sget '{CONTROL}'")
    # This card's steps are half a decibel, and none is at 0.
    assert -0.6 < float(re.findall(r"\[(\S+)dB\]", level)[0]) <= 0.1


def test_a_stream_that_is_killed_in_a_game_comes_back(box):
    """The speaker loses its connection for a moment, as it might when the supply sags."""
    pid = box.wait_until_ready()
    box.machine.run(f"echo 0 >{SPEAKER}/authorized; echo 1 >{SPEAKER}/authorized")
    box.press_until_heard(lambda: flip(box), "speaker")
    assert box.wait_until_ready() == pid


def test_without_the_speaker_the_built_in_card_plays_and_the_gamepad_does_not(box):
    box.machine.run(f"echo 0 >{SPEAKER}/authorized")
    box.press_until_heard(lambda: flip(box))
    assert max(box.machine.recording("gamepad"), default=0) < AUDIBLE
