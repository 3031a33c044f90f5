"""The first boot of a card that Imager has customised, whose plug is pulled, or that is damaged."""

import pytest

from tools.box.box import BOOT, PROBLEM, SET_UP_USER, Box
from tools.box.channel import until
from tools.box.games import play_a_short_game
from tools.box.machine import SMALL_AND_SILENT

USER_DATA = f"""#cloud-config
hostname: parlour
users:
- name: ada
ssh_genkeytypes: []
runcmd:
- {SET_UP_USER} ada
"""
# Imager's script and hook, as Raspberry Pi OS has mended their paths by the time that they run.
IMAGERS_HOOK = (
    f"systemd.run={BOOT}/firstrun.sh systemd.run_success_action=reboot "
    "systemd.unit=kernel-command-line.target"
)
FIRSTRUN = f"""#!/bin/bash
set +e
echo parlour >/etc/hostname
{SET_UP_USER} ada
rm -f {BOOT}/firstrun.sh
sed -i 's| systemd\\.[^ ]*||g' {BOOT}/cmdline.txt
"""
# It loads every compiled file of the version and of Python's own library, from the card.
READ_BACK = """
import marshal, pathlib, sys, sysconfig
for folder in (sys.prefix, sysconfig.get_path("stdlib")):
    for file in pathlib.Path(folder).rglob("*.pyc"):
        print(file, flush=True)
        marshal.loads(file.read_bytes()[16:])
"""


@pytest.fixture
def box(machine):
    machine.insert_blank_card()
    return Box(machine)


def check_customised_and_playing(box):
    box.wait_until_installed()
    assert box.machine.run("cat /etc/hostname; id --user --name 1000").split() == ["parlour", "ada"]
    # Setting a user up starts the login prompt, whenever that happens.
    box.machine.run(f"{SET_UP_USER} ada; systemctl start getty@tty1")
    box.check_nothing_covers_the_game()
    play_a_short_game(box)


def test_beside_cloud_init(box, laptop, release):
    if not release.has_cloud_init:
        pytest.skip("Raspberry Pi OS 12 has no cloud-init")
    with laptop.bootfs() as bootfs:
        (bootfs / "user-data").write_text(USER_DATA)
        (bootfs / "meta-data").write_text("instance-id: imager\ndsmode: local\n")
        laptop.run_card_command(bootfs)
    box.machine.power_on(SMALL_AND_SILENT)
    until(lambda: box.has("/var/lib/cloud/instance/boot-finished"), "cloud-init")
    check_customised_and_playing(box)


def test_beside_imagers_firstrun(box, laptop):
    with laptop.bootfs() as bootfs:
        (bootfs / "firstrun.sh").write_text(FIRSTRUN)
        (bootfs / "cmdline.txt").write_text(
            f"{(bootfs / 'cmdline.txt').read_text().strip()} {IMAGERS_HOOK}\n"
        )
        laptop.run_card_command(bootfs)
    box.machine.boot_until_it_restarts(SMALL_AND_SILENT)
    box.machine.power_on(SMALL_AND_SILENT)
    check_customised_and_playing(box)


def test_the_plug_is_pulled_at_five_moments(box, laptop):
    moments = {
        "the hook": lambda: box.has("/etc/systemd/system/ratscrew-setup.service"),
        "unpacking": lambda: box.machine.run("find /opt -name click") != "",
        "the trial": lambda: "Trying it out" in box.message(),
        "half of the service's files": lambda: box.has("/etc/systemd/system/ratscrew-report.path"),
        "the game's start": lambda: "Starting the new version" in box.message(),
    }
    with laptop.bootfs() as bootfs:
        laptop.run_card_command(bootfs)
    for moment, has_come in moments.items():
        box.machine.power_on(SMALL_AND_SILENT)
        until(has_come, moment)
        assert box.has(f"{BOOT}/ratscrew-install/files/systemd/install.sh"), "too late"
        box.machine.pull_plug()

    box.machine.power_on(SMALL_AND_SILENT)
    box.wait_until_installed()
    assert len(box.versions()) == 1
    assert not box.has(f"{BOOT}/ratscrew-backup.zip"), "a cut install was taken for a version to upgrade"
    box.machine.run("echo 3 >/proc/sys/vm/drop_caches")
    box.machine.write("/run/read_back.py", READ_BACK)
    done = box.machine.attempt("/opt/ratscrew/current/bin/python /run/read_back.py")
    loaded = done.stdout.splitlines()
    assert (done.returncode, len(loaded) > 1000) == (0, True), (loaded[-1:], done.stderr)
    play_a_short_game(box)


def test_a_failure_stays_on_the_screen_and_the_card(box, laptop):
    with laptop.bootfs() as bootfs:
        laptop.run_card_command(bootfs)
        [wheel] = bootfs.glob("ratscrew-install/files/wheels/*x86_64/click-*")
        wheel.write_bytes(wheel.read_bytes()[:9000])
    for _ in range(2):
        box.machine.power_on(SMALL_AND_SILENT)
        box.wait_for_message("could not be installed")
        until(lambda: box.service("ActiveState", "ratscrew-setup") == "failed", "the installer to end")
        box.photograph("install-failed")
        assert wheel.name in box.message()
        assert wheel.name in box.machine.read(PROBLEM)
        assert box.console() == "tty7"
        assert "systemd.run" not in box.machine.read(f"{BOOT}/cmdline.txt")
        box.machine.pull_plug()
