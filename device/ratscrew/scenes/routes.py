"""Every way from one scene to another. A scene names the way; only this table knows the scenes.

attract ─► lobby ─► countdown ─► play ─► results ─► countdown, lobby or attract
                        ▲          │
                        └─ menu ◄──┘
"""

from collections.abc import Callable
from functools import partial
from pkgutil import resolve_name

from msgspec import Struct

from ratscrew.evening.state import Evening
from ratscrew.scenes.attract import Attract
from ratscrew.scenes.scene import Scene


class Route(Struct, frozen=True):
    scene: Callable[[Evening], Scene]
    over: bool = False
    """It opens over the present scene, to which `BACK` returns. Any other route empties the back stack."""


class Later(Struct, frozen=True):
    """A scene whose file is imported when it is first opened, so that the title does not wait for it."""

    place: str
    """As "file:Class", within this package."""

    def __call__(self, evening: Evening, **options: bool) -> Scene:
        scene: Scene = resolve_name(f"ratscrew.scenes.{self.place}")(evening, **options)
        return scene


_LOBBY = Later("lobby:Lobby")


def _home(evening: Evening) -> Scene:
    return _LOBBY(evening) if evening.seating.people else Attract(evening)


def _between_games(usual: Callable[[Evening], Scene]) -> Route:
    """While a tournament is on, it decides who plays next."""

    def scene(evening: Evening) -> Scene:
        if not evening.tournament:
            return usual(evening)
        place = "champion:Champion" if evening.tournament.finished else "next_game:NextGame"
        return Later(f"tournament.{place}")(evening)

    return Route(scene)


ROUTES = {
    "attract": Route(Attract),
    "home": _between_games(_home),
    "lobby": _between_games(_LOBBY),
    "lobby_all_ready": Route(partial(_LOBBY, all_ready=True)),
    "saved_game": Route(Later("saved_game:SavedGame")),
    "countdown": Route(Later("countdown:Countdown")),
    "play": Route(Later("play:Play")),
    "rematch": _between_games(Later("countdown:Countdown")),
    "idle_pause": Route(Later("messages:IdlePause")),
    "unplugged": Route(Later("unplugged:Unplugged")),
    "skip": Route(Later("skip:Skip")),
    "results": Route(Later("results:Results")),
    "replay": Route(Later("replay:Replay"), over=True),
    "practice": Route(Later("practice.choice:PracticeChoice"), over=True),
    "drill": Route(Later("practice.drill:DrillScene")),
    "drill_result": Route(Later("practice.drill_result:DrillResultScene")),
    "menu": Route(Later("menu.main:Menu"), over=True),
    "unlock": Route(Later("menu.unlock:Unlock"), over=True),
    "switch_test": Route(Later("switch_test:SwitchTest"), over=True),
    "checks": Route(Later("checks:Checks"), over=True),
    "margin": Route(Later("margin:Margin"), over=True),
    "set_up_offer": Route(Later("set_up:SetUpOffer")),
    "set_up": Route(Later("set_up:SetUpButtons"), over=True),
    "scores": Route(Later("scores:Scores"), over=True),
    "closing": Route(Later("closing:Closing"), over=True),
    "closing_to_shut_down": Route(partial(Later("closing:Closing"), shutting_down=True), over=True),
    "choose_tournament": Route(Later("tournament.choosing:ChooseTournament"), over=True),
    "tournament_sign_up": Route(partial(Later("tournament.next_game:NextGame"), signing_up=True)),
    "tournament_guests": Route(Later("tournament.guests:Guests"), over=True),
    "tournament_new_guests": Route(partial(Later("tournament.guests:Guests"), signing_up=True), over=True),
    "goodbye": Route(Later("messages:Goodbye"), over=True),
}
