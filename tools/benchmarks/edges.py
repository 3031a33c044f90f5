"""A whole game of four people through `play --edges`, beside the release."""

import json
import subprocess
from statistics import median
from tempfile import mkdtemp

from tests.cli.edges import edge
from tools.benchmarks.desk import RATSCREW, scratch
from tools.benchmarks.guests import SHOWN_WITHIN_US, Guests
from tools.benchmarks.release import against_release, side_by_side

ROUNDS = 25
# What is added to the deal's header, which the release passes over. Of the twists, teams costs most to draw.
GAMES = {"": {}, ", in teams": {"twist": "teams", "staging": {"side": [1, 3]}}}


def measure(folder, share):
    for kind_of_game, header in GAMES.items():
        yield _measure(kind_of_game, header, share)


def _measure(kind_of_game, header, share):
    with scratch() as home:
        write_game(home, Guests(4, endless=False), header)
        command = [*RATSCREW, "play", "--config", home / "ratscrew.toml", "--deal", home / "deal.jsonl"]
        command += ["--edges", home / "edges.jsonl", "--state-dir"]
        # The first round writes the bytecode.
        rounds = 1 + max(1, round(ROUNDS * share))
        sides = side_by_side(lambda: [*command, mkdtemp(prefix="state-", dir=home)], rounds)
        flips = check_same_game(home)
    ours, release = (median(run.processor_s for run in side[1:]) for side in sides)
    return against_release(
        f"processor time of a game of {flips} flips through `--edges`{kind_of_game}", ours, release, "s"
    )


def write_game(home, guests, header):
    """Leaves the deal and the edges of the guests' whole game in a folder."""
    presses, edges = guests.begin(), []
    while not guests.referee.won:
        presses += guests.see_card(presses[-1].us + SHOWN_WITHIN_US)
    for pin, us, hold_us, bounce_us in presses:
        for start_us, level in ((us, 0), (us + hold_us, 1)):
            for n in range(5 if bounce_us else 1):
                edges.append(edge(start_us + bounce_us * n // 4, pin, level ^ n % 2))
    edges.sort(key=lambda each: each["us"])
    (home / "deal.jsonl").write_text(json.dumps(json.loads(guests.header) | header) + "\n")
    (home / "edges.jsonl").write_text("".join(json.dumps(each) + "\n" for each in edges))


def check_same_game(home):
    """Every run must have played the same whole game. Gives its number of flips."""
    records = [state / "games" / "000001.jsonl" for state in home.glob("state-*")]
    output = subprocess.check_output([*RATSCREW, "replay", "--json", *records])
    first, *others = map(json.loads, output.splitlines())
    assert first["winners"], "the game did not end"
    assert all(other == first for other in others), "the runs played different games"
    return first["flips"]
