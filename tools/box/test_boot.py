"""An ordinary boot of the installed card, with cloud-init at work as on a Pi."""

import time
from statistics import median

import pytest

from tools.box.box import Box, shows_the_game
from tools.box.channel import PATIENCE_S, until
from tools.box.machine import Hardware

HARDWARE = Hardware((640, 360), sound=True, cloud_init=True)
BOOTS = 5


@pytest.fixture
def box(machine, installed_card):
    machine.insert_card(installed_card)
    yield Box(machine)
    machine.pull_plug()


def what_is_shown(picture):
    """The boot's picture keeps to the middle, and the console writes from the left edge."""
    if shows_the_game(picture):
        return "the game"
    if not (lit := picture.getbbox()):
        return "black"
    left, _, right, _ = lit
    return "the picture" if picture.width / 4 < left < right < picture.width * 3 / 4 else "console text"


def watch_a_boot(machine):
    """Gives each thing that the television shows in turn, until the game or the console."""
    machine.begin_to_boot(HARDWARE)
    seen, deadline = [], time.monotonic() + PATIENCE_S
    while not {"the game", "console text"} & set(seen):
        assert time.monotonic() < deadline, seen
        time.sleep(0.1)
        picture = machine.screendump()
        # Until the kernel has a display, QEMU shows words of its own, at another size.
        if picture.size == HARDWARE.screen and seen[-1:] != [shown := what_is_shown(picture)]:
            seen.append(shown)
            picture.save(machine.folder / f"boot-{shown.replace(' ', '-')}.png")
    return seen


def test_the_television_shows_a_picture_and_then_the_title(box):
    assert watch_a_boot(box.machine) == ["black", "the picture", "the game"]
    until(lambda: box.service("ActiveState", "cloud-init.target") == "active", "the rest of the boot")
    box.check_nothing_covers_the_game()
    assert what_is_shown(box.machine.screendump()) == "the game"
    assert box.service("NRestarts") == "0"
    assert "[0.00dB]" in box.machine.run("amixer -c 0 sget Master")
    assert box.machine.run("systemctl --failed --no-legend") == ""


def test_the_same_watch_sees_text_with_the_stock_command_line(box, laptop):
    with laptop.bootfs() as bootfs:
        (bootfs / "cmdline.txt").write_text("console=tty1 root=/dev/vda2 rootwait\n")
    assert watch_a_boot(box.machine) in (["black", "console text"], ["console text"])


def test_the_title_comes_soon_after_the_basic_system(box, report):
    """The game says that it is ready once it has drawn its first frame."""
    times_s = []
    for _ in range(BOOTS):
        box.machine.power_on(HARDWARE)
        box.wait_until_ready()
        until(lambda: box.service("ActiveState", "basic.target") == "active", "basic.target")
        units = "ratscrew", "basic.target"
        times_s.append([int(box.service("ActiveEnterTimestampMonotonic", unit)) / 1e6 for unit in units])
        assert shows_the_game(box.machine.screendump())
        box.machine.pull_plug()

    ratio = median(title_s / basic_s for title_s, basic_s in times_s)
    each = ", ".join(f"{title_s:.0f}/{basic_s:.0f}" for title_s, basic_s in times_s)
    report("kernel start to the title, over that to basic.target", f"{ratio:.2f}, the median of {each} s")
    assert ratio <= 1.4
