"""The `ratscrew` command: finds the subcommand and turns failures into exit statuses."""

import gc
import logging
import os
import sys
from importlib import import_module

import click

from ratscrew.errors import RatscrewError

COMMANDS = ("play", "replay", "simulate", "settings", "doctor", "stats", "players", "wiring", "card")
INTERRUPTED = 130


class Commands(click.Group):
    """Imports only the command that runs, so that no other's libraries slow its start."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"ratscrew.cli.{cmd_name}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        names_no_command = not args or (
            args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")
        )
        if names_no_command and not ctx.resilient_parsing:
            args = ["play", *args]
        return super().parse_args(ctx, args)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="ratscrew")
def ratscrew() -> None:
    """Referee Egyptian Ratscrew. With no command, play."""


def run(args: list[str]) -> int:
    """Runs one command line and gives its exit status."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    logging.basicConfig(format="ratscrew: %(message)s")
    try:
        return ratscrew.main(args, prog_name="ratscrew", standalone_mode=False) or 0
    except RatscrewError as error:
        return _complain(str(error), error.exit_status)
    except click.ClickException as error:
        return _complain(error.format_message(), error.exit_code)
    except click.Abort:
        return INTERRUPTED
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        return _complain(f"{place}{error.strerror or error}", 1)


def _complain(message: str, status: int) -> int:
    click.echo(f"ratscrew: {message}", err=True)
    return status


def main() -> None:
    # Importing makes many objects and no garbage, which the usual threshold would search a hundred times.
    gc.set_threshold(100_000)
    # A stream that was closed gets the null device, or the next file opened would take its place.
    for stream in ("stdin", "stdout", "stderr"):
        if getattr(sys, stream) is None:
            setattr(sys, stream, open(os.devnull, "r" if stream == "stdin" else "w"))  # noqa: PTH123, SIM115
    # A name that the terminal cannot show must not end the command.
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="replace")
    status = run(sys.argv[1:])
    # Every file is closed by now. Python would search all objects for garbage several times as it exits.
    gc.freeze()
    sys.exit(status)
