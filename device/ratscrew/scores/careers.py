"""Adds games up into each player's career and the house records."""

from statistics import median

from msgspec import Struct, field

from ratscrew.match.stats import LATEST_REACTIONS
from ratscrew.rules.patterns import Pattern
from ratscrew.scores.names import NameChanges
from ratscrew.scores.rating import Skill, rate
from ratscrew.scores.summary import Feat, GameSummary, SeatSummary
from ratscrew.views.scores import RatingChange

# Stored totals of another version are added up again from the games. Raise it when a career gains a field.
TOTALS_VERSION = 2
TREND_GAMES = 20
_LOWER_IS_BETTER: tuple[Feat, ...] = ("fastest_us", "steadiest_us")


class Career(Struct):
    name: str | None
    """None once the player has been removed."""
    skill: Skill = Skill()
    games: int = 0
    wins: int = 0
    ranked_games: int = 0
    ranked_wins: int = 0
    best_reaction_us: int | None = None
    reactions_us: list[int] = field(default_factory=list)
    true_slaps: int = 0
    false_slaps: int = 0
    seen: dict[Pattern, int] = field(default_factory=dict)
    slapped: dict[Pattern, int] = field(default_factory=dict)
    earlier_ratings: list[int] = field(default_factory=list)
    """Before each of the latest ranked games."""
    medians_us: list[int] = field(default_factory=list)
    """The median reaction in each of the latest games that had a reaction."""

    def add(self, person: SeatSummary, rated: bool) -> None:
        self.games += 1
        self.wins += person.won
        if rated:
            self.ranked_games += 1
            self.ranked_wins += person.won
            _keep_latest(self.earlier_ratings, [self.skill.rating], TREND_GAMES)
        if person.reactions_us:
            fastest_us = min(person.reactions_us)
            self.best_reaction_us = min(self.best_reaction_us or fastest_us, fastest_us)
            _keep_latest(self.reactions_us, person.reactions_us, LATEST_REACTIONS)
            _keep_latest(self.medians_us, [round(median(person.reactions_us))], TREND_GAMES)
        self.true_slaps += person.true_slaps
        self.false_slaps += person.false_slaps
        for pattern, times in person.seen.items():
            self.seen[pattern] = self.seen.get(pattern, 0) + times
            self.slapped[pattern] = self.slapped.get(pattern, 0) + person.slapped.get(pattern, 0)


class HouseRecord(Struct, frozen=True):
    figure: int
    name: str | None
    """None for a guest."""
    seat: int


class Totals(Struct):
    """What all the games so far add up to."""

    careers: dict[str, Career] = field(default_factory=dict)
    """By the key of the player's name."""
    records: dict[Feat, HouseRecord] = field(default_factory=dict)

    @property
    def names(self) -> dict[str, str]:
        """Of those who have not been removed, by key."""
        return {key: career.name for key, career in self.careers.items() if career.name}

    def add(self, game: GameSummary, deal: str, names: NameChanges) -> tuple[RatingChange, ...]:
        players = []
        for person in game.people:
            if person.name is None:
                self._claim_records(person, None)
                continue
            key, name = names.follow(person.name, deal)
            career = self.careers.setdefault(key, Career(name))
            career.add(person, game.rated)
            players.append(career)
            if career.name:
                self._claim_records(person, career.name)
        return _rate(players, [person.place for person in game.people]) if game.rated else ()

    def _claim_records(self, person: SeatSummary, name: str | None) -> None:
        for feat, figure in person.feats.items():
            held = self.records.get(feat)
            if not held or (figure < held.figure if feat in _LOWER_IS_BETTER else figure > held.figure):
                self.records[feat] = HouseRecord(figure, name, person.seat)


def _keep_latest(kept: list[int], new: list[int], most: int) -> None:
    kept += new
    del kept[:-most]


def _rate(players: list[Career], places: list[int]) -> tuple[RatingChange, ...]:
    changes = []
    for player, skill in zip(players, rate([player.skill for player in players], places), strict=True):
        if player.name:
            changes.append(RatingChange(player.name, player.skill.rating, skill.rating))
        player.skill = skill
    return tuple(changes)
