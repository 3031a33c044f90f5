"""Builds the guest, installs the box in it once, and hands each stage a card with that install on it."""

import shutil
import time
from contextlib import suppress

import pytest
from platformdirs import user_cache_path

from tools.box import image
from tools.box.box import Box
from tools.box.channel import GuestError
from tools.box.debian import BOOKWORM, RELEASES, cached
from tools.box.games import play_a_short_game, scores
from tools.box.laptop import Laptop
from tools.box.machine import SMALL_AND_SILENT, TELEVISION, Machine

TOOLS = ("qemu-system-x86_64", "mmdebstrap", "fakeroot", "mke2fs", "mcopy", "sfdisk", "modprobe", "cpio")
FIGURES = pytest.StashKey[list]()
CACHE = user_cache_path("ratscrew-box")


def pytest_addoption(parser):
    parser.addoption("--release", choices=RELEASES, default="trixie", help="the guest's Debian")
    parser.addoption("--pulls", type=int, default=20, help="how often to pull the plug in a game")
    parser.addoption("--races", type=int, default=200, help="how many races each judge gets")
    parser.addoption("--cpus", type=int, default=2, help="how many processors the emulator uses")
    parser.addoption("--quick", action="store_true", help="copy the code over the last install")


def pytest_runtest_logreport(report):
    """A whole run takes hours, which is too long to wait for the cause of a failure."""
    if report.failed:
        print("", report.longreprtext, *(text for _, text in report.sections), sep="\n", flush=True)


def pytest_terminal_summary(terminalreporter, config):
    if figures := config.stash.get(FIGURES, []):
        terminalreporter.section("figures")
        for name, value in figures:
            terminalreporter.line(f"{name}: {value}")


@pytest.fixture(scope="session")
def report(pytestconfig):
    figures = pytestconfig.stash.setdefault(FIGURES, [])
    return lambda name, value: figures.append((name, value))


@pytest.fixture(scope="session")
def release(pytestconfig):
    return RELEASES[pytestconfig.getoption("release")]


@pytest.fixture(scope="session")
def cache(release):
    return CACHE / release.name


@pytest.fixture(scope="session")
def machine(release, cache, report, pytestconfig):
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        pytest.exit(f"The virtual box needs {', '.join(missing)} on PATH. See docs/testing.md.")
    base, share = image.base_image(release, cache), image.fill_share(release, cache)
    machine = Machine(base, share, cache / "run", pytestconfig.getoption("cpus"))
    report("guest", f"Debian {release.name}, accelerator {machine.accelerator}; pictures in {machine.folder}")
    yield machine
    machine.pull_plug()


@pytest.fixture(scope="session")
def laptop(machine, release, cache):
    return Laptop(machine, release.python, image.x86_wheels(release, cache))


@pytest.fixture(scope="session")
def installed_card(machine, laptop, release, report, pytestconfig):
    """A card from `ratscrew card`, after its first boot. It is kept until the product changes."""

    def first_boot(folder):
        machine.insert_blank_card()
        with laptop.bootfs() as bootfs:
            if release is BOOKWORM:
                cmdline = (bootfs / "cmdline.txt").read_text().strip()
                (bootfs / "cmdline.txt").write_text(f"{cmdline} init=/usr/local/lib/box/early-restart.sh\n")
            laptop.run_card_command(bootfs)
        if release is BOOKWORM:
            machine.boot_until_it_restarts(SMALL_AND_SILENT)
        started, box = time.monotonic(), Box(machine)
        machine.power_on(SMALL_AND_SILENT)
        box.wait_for_message("Building the program")
        box.photograph("installing")
        box.wait_until_installed()
        report("first boot, to the installer's end", f"{time.monotonic() - started:.0f} s")
        machine.shut_down()
        machine.save_card(folder)

    last = [card for card in machine.image.glob("installed-*") if card.name != "installed-draft"]
    if last and pytestconfig.getoption("quick"):
        return last[0]
    return cached(machine.image, "installed", image.product_digest(), first_boot)


@pytest.fixture(scope="session")
def released_card(machine, release, cache):
    """A card from the last release's `ratscrew card`, on which one game has been played."""

    def install(folder):
        checkout, box = image.released_checkout(release, cache), Box(machine)
        laptop = Laptop(machine, release.python, checkout / "wheels", checkout)
        machine.insert_blank_card()
        with laptop.bootfs() as bootfs:
            laptop.run_card_command(bootfs)
        machine.power_on(SMALL_AND_SILENT)
        box.wait_until_installed()
        play_a_short_game(box)
        (folder / "scores.csv").write_text(scores(box))
        (folder / "record.jsonl").write_text(box.record())
        machine.shut_down()
        machine.save_card(folder)

    return cached(machine.image, "released", image.RELEASED, install)


@pytest.fixture(scope="module")
def box(request, machine, installed_card):
    """A boot of the installed card. The tests of a stage, which is a module, share it."""
    machine.insert_card(installed_card)
    machine.power_on(getattr(request.module, "HARDWARE", TELEVISION))
    box = Box(machine)
    if request.config.getoption("quick"):
        box.replace_the_code()
    box.wait_until_ready()
    yield box
    machine.pull_plug()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    result = yield
    machine = item.funcargs.get("machine")
    if result.failed and machine and machine.hardware:
        # The guest itself may be what failed.
        with suppress(GuestError, OSError):
            box = Box(machine)
            box.photograph(f"failed-{item.originalname}")
            journal = machine.run("journalctl --boot --lines 60 --output short-monotonic")
            result.sections += [("journal", journal), ("record", box.record()[-1000:])]
    return result
