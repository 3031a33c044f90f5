import os
import sys
import threading
from contextlib import closing
from queue import SimpleQueue

import pygame
import pytest

from ratscrew.drivers.audio import mixer as mixer_module
from ratscrew.drivers.audio import sound_device
from ratscrew.drivers.audio import speaker as speaker_module
from ratscrew.drivers.audio.mixer import NO_SOUND, Mixer
from ratscrew.drivers.audio.sound_device import choose_device
from ratscrew.drivers.audio.speaker import MixerSpeaker
from ratscrew.sound.effects import Effect
from ratscrew.sound.synth import Beep
from ratscrew.views.cues import Cue, SoundOutput
from tests.drivers.blocks import show
from tests.drivers.fake_input import FakeInput

SECOND = 1_000_000


@pytest.fixture(autouse=True)
def few_sounds(monkeypatch, tmp_path):
    monkeypatch.setattr("ratscrew.sound.effects.EFFECTS", {"win": Effect((Beep(0, 1, 1, 440),))})
    monkeypatch.setattr(mixer_module, "CLIPS", tmp_path)


@pytest.fixture
def mixer(machine):
    mixer = Mixer()
    yield mixer
    mixer.close()


@pytest.fixture
def no_device(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "missing")


def playing():
    channels = [pygame.mixer.Channel(number) for number in range(pygame.mixer.get_num_channels())]
    return [sound for channel in channels if (sound := channel.get_sound())]


def test_each_seat_is_higher_than_the_one_before(mixer):
    mixer.maintain(0)
    for seat in range(6):
        mixer.play(Cue("win", seat), 0.125)
    lengths = [sound.get_length() for sound in playing()]
    assert [lengths[0] / length for length in lengths] == pytest.approx(
        [2 ** (semitones / 12) for semitones in (0, 2, 5, 7, 9, 12)], rel=0.002
    )
    assert {sound.get_volume() for sound in playing()} == {0.125}


def test_a_new_sound_is_heard_even_when_every_channel_is_busy(mixer):
    mixer.maintain(0)
    for _ in range(20):
        mixer.play(Cue("win", 0), 1)
    mixer.play(Cue("win", 1), 1)
    assert len(set(playing())) == 2


def test_with_no_device_it_plays_on_in_silence_until_one_opens(mixer, no_device, monkeypatch):
    mixer.maintain(0)
    mixer.play(Cue("slap", 0), 1)
    assert mixer.fault == NO_SOUND
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    mixer.maintain(2 * SECOND)
    mixer.play(Cue("win"), 1)
    assert (mixer.fault, len(playing())) == ("", 1)


def test_retries_grow_rare_but_a_television_brings_one_at_once(
    mixer, machine, no_device, monkeypatch, caplog
):
    tries, open_device = [], mixer_module.open_device
    monkeypatch.setattr(mixer_module, "open_device", lambda it: (tries.append(second), open_device(it)))
    for second in range(100):
        if second == 90:
            machine.set_connector("card1-HDMI-A-1", "connected")
        mixer.maintain(second * SECOND)
    assert tries == [0, 2, 6, 14, 30, 62, 90, 92, 96]
    assert len(caplog.records) == 1


def test_a_speaker_that_is_unplugged_is_noticed(mixer, machine, monkeypatch):
    card = machine.write("dev/snd/pcmC1D0p", "")
    mixer.maintain(0)
    card.unlink()
    monkeypatch.setenv("SDL_AUDIODRIVER", "missing")
    mixer.maintain(SECOND)
    mixer.play(Cue("slap", 0), 1)
    assert mixer.fault == NO_SOUND


def test_the_loop_never_waits_for_a_device_that_is_slow_to_open(machine, clock, monkeypatch):
    opening, answer, openers = threading.Event(), threading.Event(), []

    def open_slowly(device):
        openers.append(threading.current_thread())
        opening.set()
        answer.wait(30)
        raise pygame.error("no card")

    monkeypatch.setattr(mixer_module, "open_device", open_slowly)
    monkeypatch.setattr(speaker_module, "HEAD_START_S", 0)
    speaker = MixerSpeaker(clock)
    assert opening.wait(30)
    speaker.play(Cue("flip", 0))
    assert speaker.fault == ""
    answer.set()
    speaker.close()
    openers[0].join(30)
    assert speaker.fault == NO_SOUND
    speaker.set_volume(0)
    assert speaker.fault == ""


def test_closing_cuts_the_making_of_sounds_short(mixer):
    mixer.stopping.set()
    mixer.maintain(0)
    mixer.play(Cue("win"), 1)
    assert playing() == []


@pytest.mark.skipif(sys.platform != "linux", reason="only ALSA is slow to fail")
def test_pygame_which_would_hold_up_the_loop_is_not_asked_while_there_is_no_device(
    mixer, no_device, monkeypatch
):
    monkeypatch.setattr(pygame.mixer, "init", lambda *_, **__: pytest.fail("pygame was asked"))
    mixer.maintain(0)
    assert mixer.fault == NO_SOUND


@pytest.fixture
def pi_4(machine, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "kmsdrm")
    monkeypatch.setenv("AUDIODEV", "")
    for number, name in enumerate(("Headphones", "vc4hdmi0", "vc4hdmi1")):
        machine.add_sound_card(number, name)
    machine.add_sound_card(3, "Webcam", "usb", plays=False)
    machine.set_connector("card1-HDMI-A-1", "disconnected")
    machine.set_connector("card1-HDMI-A-2", "connected")
    return machine


def test_sound_follows_the_television_until_a_usb_speaker_is_plugged_in(pi_4):
    mixer = Mixer("auto", on_box=True)
    mixer.maintain(0)
    assert os.environ["AUDIODEV"] == "sysdefault:CARD=vc4hdmi1"
    pi_4.add_sound_card(4, "UACDemoV10", "usb")
    pi_4.write("dev/snd/pcmC4D0p", "")
    mixer.maintain(SECOND)
    mixer.close()
    assert os.environ["AUDIODEV"] == "sysdefault:CARD=UACDemoV10"


@pytest.mark.parametrize(
    ("setting", "name"), [("headphones", "sysdefault:CARD=Headphones"), ("plughw:0,0", "plughw:0,0")]
)
def test_the_setting_names_a_card_or_any_alsa_device(pi_4, setting, name):
    assert choose_device(setting, on_box=True).name == name


def test_a_board_with_one_port_has_no_number_in_its_cards_name(machine, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "kmsdrm")
    machine.add_sound_card(0, "vc4hdmi")
    machine.set_connector("card0-HDMI-A-1", "connected")
    assert choose_device("auto", on_box=True).name == "sysdefault:CARD=vc4hdmi"


@pytest.fixture
def usb(machine, tmp_path, monkeypatch, clock):
    with closing(FakeInput(tmp_path, monkeypatch, clock)) as usb:
        yield usb


@pytest.fixture
def opened(monkeypatch):
    """The name of each device that is opened."""
    names, open_device = [], mixer_module.open_device
    monkeypatch.setattr(mixer_module, "open_device", lambda it: (names.append(it.card), open_device(it)))
    return names


def test_a_gamepad_is_not_the_speaker_but_a_speaker_with_volume_keys_is(pi_4, usb):
    pi_4.add_sound_card(4, "Controller", "usb", part_of=usb.plug("gamepad", "1.1"))
    assert choose_device("auto", on_box=True).card == "vc4hdmi1"
    pi_4.add_sound_card(5, "Device", "usb", part_of=usb.plug("speaker", "1.2"))
    assert choose_device("auto", on_box=True).card == "Device"
    assert sound_device.card_outputs() == (
        SoundOutput("Headphones", "headphones", "Headphones"),
        SoundOutput("vc4hdmi1", "television", "vc4hdmi1"),
        SoundOutput("Device", "usb", "Device Audio"),
    )


def test_with_no_television_a_gamepad_is_not_reached_as_the_default_card(machine, usb, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "kmsdrm")
    machine.add_sound_card(0, "Controller", "usb", part_of=usb.plug("gamepad", "1.1"))
    assert choose_device("auto", on_box=True).name == "none"
    machine.add_sound_card(1, "vc4hdmi0")
    machine.add_sound_card(2, "Headphones")
    assert choose_device("auto", on_box=True).card == "Headphones"


@pytest.mark.parametrize(
    ("controls", "turned_up"),
    [
        ({"PCM": "pvolume pvolume-joined pswitch"}, ["PCM"]),
        ({"Master": "pvolume", "PCM": "pvolume", "Line": "pvolume", "Beep": "pvolume"}, ["Master", "PCM"]),
        ({"Speaker": "pvolume", "Mic": "pvolume cvolume", "Auto Gain Control": "pswitch"}, ["Speaker"]),
        ({"Party Box 2": "pvolume pswitch", "Sidetone": "pvolume", "Capture": "cvolume"}, ["Party Box 2"]),
    ],
)
def test_the_card_in_use_is_set_to_0_db_whatever_its_controls_are_called(pi_4, controls, turned_up):
    listing = (f"Simple mixer control '{name}',0\n  Capabilities: {it}\n" for name, it in controls.items())
    (pi_4.root / "controls").write_text("".join(listing))
    listed = f'while IFS= read -r line; do echo "$line"; done < {pi_4.root}/controls'
    pi_4.program("amixer", f'if [ "$3" = scontents ]; then {listed}; else echo "$@" >> {pi_4.root}/set; fi')
    with closing(Mixer("Headphones", on_box=True)) as mixer:
        mixer.maintain(0)
    commands = (pi_4.root / "set").read_text().splitlines()
    assert commands == [f"-q -c Headphones sset {control} 0dB unmute" for control in turned_up]


def test_the_sound_is_opened_again_once_a_new_screen_has_its_first_picture(pi_4, monitors, opened, clock):
    pi_4.remove_graphics_libraries()
    pi_4.add_television((3840, 2160, 30), (1920, 1080, 60), connector="HDMI-A-2")
    pi_4.add_framebuffer("fb0", (1920, 1080))
    with closing(MixerSpeaker(clock, on_box=True)) as speaker:
        pass
    monitor, mixer = monitors(), speaker._mixer
    mixer.stopping.clear()
    monitor.on_mode_change = speaker.note_mode_change
    mixer.maintain(0)
    for frame in range(1, 4):
        show(monitor, ("white", (frame, 0, 1, 1)))
        mixer.maintain(frame * SECOND)
    mixer.play(Cue("win"), 1)
    assert (opened, len(playing())) == (["vc4hdmi1"] * 2, 1)
    mixer.close()


@pytest.mark.skipif(sys.platform != "linux", reason="only ALSA's streams are watched")
def test_a_stream_that_dies_is_opened_again(mixer, monkeypatch, caplog, tmp_path):
    # SDL's disk driver treats a failed write as ALSA's treats an error that it cannot recover from.
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "pipe"))
    os.mkfifo(tmp_path / "pipe")
    reader = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    pygame.display.init()
    mixer.maintain(0)
    os.close(reader)
    while pygame.event.wait(30_000).type not in (pygame.AUDIODEVICEREMOVED, pygame.NOEVENT):
        pass
    pygame.display.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    mixer.maintain(2 * SECOND)
    mixer.play(Cue("win"), 1)
    assert caplog.messages == ["no sound: the device stopped playing"]
    assert (mixer.fault, sound_device.has_stopped(), len(playing())) == ("", False, 1)


def test_a_sound_that_follows_the_choice_of_an_output_is_played_on_that_output(
    pi_4, opened, clock, monkeypatch
):
    heard = SimpleQueue()
    monkeypatch.setattr(speaker_module, "HEAD_START_S", 0)
    monkeypatch.setattr(Mixer, "play", lambda _, cue, gain: heard.put((cue.name, opened[-1])))
    with closing(MixerSpeaker(clock, on_box=True)) as speaker:
        speaker.set_output("Headphones")
        speaker.play(Cue("win"))
        assert heard.get(timeout=30) == ("win", "Headphones")
