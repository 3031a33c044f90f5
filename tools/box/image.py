"""The quick half of a guest: a freshly flashed card with nothing of Ratscrew, and the files beside it."""

import shutil
import subprocess
import tomllib
from pathlib import Path

from ratscrew.card import program
from tools.box.debian import CHECKOUT, PI, RECIPES, cached, digest, root_archive

GUEST_FILES = Path(__file__).parent / "guest"
RELEASED = "17c8385"


def product_digest():
    """Changes with anything that is installed."""
    patterns = ("device/ratscrew/**/*", "systemd/*", "pyproject.toml", "constraints.txt")
    files = (path for pattern in patterns for path in CHECKOUT.glob(pattern))
    return digest(*sorted(path for path in files if path.is_file() and path.suffix != ".pyc"))


def base_image(release, cache):
    """The folder with card.img, vmlinuz and initrd.img."""
    root, script = root_archive(release, cache), RECIPES / "card.sh"
    built_in = sorted([*GUEST_FILES.glob("*.sh"), *GUEST_FILES.glob("*.service")])

    def build(folder):
        command = ["fakeroot", "bash", script, root, GUEST_FILES, "pi" if release is PI else "pc"]
        subprocess.run(command, cwd=folder, check=True)

    return cached(cache, "image", digest(root.parent.name, script, *built_in), build)


def x86_wheels(release, cache):
    """The card's libraries again, for the x86 guest's processor."""

    def build(folder):
        program.download_libraries(folder, release.python, "x86_64")

    return cached(cache, "wheels", digest(CHECKOUT / "pyproject.toml", CHECKOUT / "constraints.txt"), build)


def copy_checkout(folder):
    """Copies what a clone would have, with the edits that are not yet committed."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=CHECKOUT, encoding="utf-8").split("\0"):
        if (CHECKOUT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, folder / name)


def fill_share(release, cache):
    """What an x86 guest sees at /mnt/host: this checkout, and the wheels that pip needs to install it."""
    share = cache / "share"
    shutil.rmtree(share, ignore_errors=True)
    copy_checkout(share / "ratscrew")
    extras = [*program.project()["build-system"]["requires"], "pip"]
    if release.has_lgpio:
        extras.append("lgpio")

    def download_extras(folder):
        program.download_wheels(folder, release.python, "x86_64", extras)

    for wheels in (x86_wheels(release, cache), cached(cache, "extras", digest(*extras), download_extras)):
        shutil.copytree(wheels, share / "wheels", dirs_exist_ok=True)
    return share


def released_checkout(release, cache):
    """The last release's files, with its libraries for the x86 guest in `wheels`."""

    def build(folder):
        archive = subprocess.check_output(["git", "archive", RELEASED], cwd=CHECKOUT)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        wanted = program.requirements(tomllib.loads((folder / "pyproject.toml").read_text(encoding="utf-8")))
        program.download_wheels(
            folder / "wheels", release.python, "x86_64", wanted, folder / "constraints.txt"
        )

    return cached(cache, "checkout", RELEASED, build)
