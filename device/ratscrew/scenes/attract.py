"""What the box shows when nobody is playing: the rules in pictures, bots at play, and its regulars."""

from collections.abc import Iterator
from itertools import count, cycle, islice

from msgspec import structs

from ratscrew.bindings.switches import SwitchChange
from ratscrew.evening.gestures import Gesture
from ratscrew.evening.news import News
from ratscrew.evening.state import Evening
from ratscrew.match import naming
from ratscrew.match.bots import LEVELS, Bots
from ratscrew.match.commentary import Commentary
from ratscrew.match.match import Match
from ratscrew.match.stats import GameStats
from ratscrew.rules.cards import deal
from ratscrew.rules.game import Game, Player
from ratscrew.rules.options import Rules
from ratscrew.scenes.closing import closing_view
from ratscrew.scenes.scene import Actions, Go, Scene
from ratscrew.scores.standings import by_wins
from ratscrew.settings.model import Pacing
from ratscrew.text import _
from ratscrew.timing.signals import HOST, MS, SECOND, Button
from ratscrew.views.attract import LessonView, TitleView
from ratscrew.views.common import Hint, PatternPicture
from ratscrew.views.demo import DemoView
from ratscrew.views.frame import SceneView
from ratscrew.views.scores import LeaderboardView, PlayerView

PAGE_US = 5 * SECOND
SCORES_US = 8 * SECOND
DEMO_US = 25 * SECOND
DEMO_MARK_US = 250 * MS
# After so long with nobody there, the next game begins a new evening.
NIGHT_US = 3 * 3600 * SECOND
_DEMO_LEVELS = (2, 3, 2, 3)
_CHASE_US = 500 * MS


class Attract(Scene):
    passive = True
    button_use = "title"

    def __init__(self, evening: Evening) -> None:
        super().__init__(evening)
        self._since_us = self._now_us = 0

    @property
    def _quick_start(self) -> bool:
        controls = self.evening.controls
        return (
            controls.keys and controls.on_keys(0) and 0 in controls.with_flip and not self.evening.tournament
        )

    def enter(self, us: int) -> Actions:
        self.evening.clear_table()
        self._since_us = us
        self._pages = self._show()
        return self.wake(us)

    def touch(self, gesture: Gesture) -> Actions:
        if gesture.kind != "press":
            return
        if gesture.us - self._since_us > NIGHT_US:
            self.evening.start_afresh()
        if gesture.button == HOST:
            yield Go("menu")
        elif self._quick_start and gesture.button == Button("flip", 0):
            self.evening.seating.join(0)
            yield Go("countdown")
        else:
            yield Go("lobby", gesture)

    def hear(self, news: News, us: int) -> Actions:
        if isinstance(news, SwitchChange):
            yield Go("set_up_offer")

    def wake(self, us: int) -> Actions:
        self._now_us = us
        self._page, lasts_us = next(self._pages)
        self.due_us = us + lasts_us
        return ()

    def view(self, us: int) -> SceneView:
        return self._page

    def lamps(self, us: int) -> frozenset[int]:
        return frozenset([us // _CHASE_US % self.evening.controls.seats])

    def _hints(self) -> tuple[Hint, ...]:
        controls = self.evening.controls
        if self._quick_start:
            return controls.second(_("Play the bots")), controls.slap(_("Join")), controls.scores_hint()
        return controls.slap(_("Join") if controls.keys else _("Join the game")), controls.scores_hint()

    def _show(self) -> Iterator[tuple[SceneView, int]]:
        """Each page, with how long it stays."""
        rules, hints = self.evening.rules, self._hints()
        patterns = naming.pictures(rules)
        slaps = (*patterns, *[naming.wrapping_picture(rules)] * (rules.runs_wrap and rules.has_runs))
        to_teach = cycle(slaps)
        for round_ in count():
            yield TitleView(patterns, hints), PAGE_US
            for picture in islice(to_teach, min(3, len(slaps))):
                yield LessonView(picture, _("SLAP!"), "good", self._now_us, hints), PAGE_US
            if no_pattern := naming.no_pattern_picture(rules):
                yield LessonView(no_pattern, _("Don't slap"), "bad", self._now_us, hints), PAGE_US
            for picture, call in _challenge_lessons(rules):
                yield LessonView(picture, call, "plain", self._now_us, hints), SCORES_US
            yield from self._demo()
            if self.evening.tally.games:
                yield closing_view(self.evening.tally, self._now_us, hints), SCORES_US
            standings = self.evening.standings
            rated = tuple(player for player in standings.players if player.place)
            leaders = rated or tuple(player for _place, player in by_wins(standings.players))
            if leaders or standings.records:
                yield LeaderboardView(leaders[:8], standings.records, hints), SCORES_US
            if standings.players:
                yield PlayerView(standings.players[round_ % len(standings.players)], hints), SCORES_US

    def _demo(self) -> Iterator[tuple[SceneView, int]]:
        rng, seats = self.evening.demo_rng, len(_DEMO_LEVELS)
        # At the normal pace, whatever the table has chosen for itself.
        choices = structs.replace(self.evening.choices, pace="normal", learning=False, time_limit_s=0)
        rules = choices.rules(self.evening.settings.rules)
        players = tuple(Player("bot", None, level) for level in _DEMO_LEVELS)
        game = Game(rules, *deal(seats, range(seats), seats - 1, rng, rules.cards), players, (None,) * seats)
        bots = Bots({seat: LEVELS[level] for seat, level in enumerate(_DEMO_LEVELS)}, rng)
        match = Match(GameStats(game, game.referee()), bots, Pacing())
        commentary = Commentary(match.stats)
        commentary.marks_after_us = DEMO_MARK_US
        offset_us, hints = self._now_us, self._hints()
        while match.us < DEMO_US and not match.referee.won:
            until_us = min(match.due_us, commentary.due_us(match.us), DEMO_US)
            yield DemoView(commentary.view(match.us, offset_us), hints), until_us - match.us
            match.step(until_us)
            commentary.note(match.events)
            match.events.clear()


def _challenge_lessons(rules: Rules) -> Iterator[tuple[PatternPicture, str]]:
    """Each picture, with what to do about it."""
    if face_cards := naming.face_cards_picture(rules):
        yield face_cards, _("Answer, or lose the pile")
        if rules.ten_stops:
            yield naming.ten_stops_picture(rules), _("Play goes on")
