"""The title and the lessons, shown while nobody is playing."""

from ratscrew.views.common import Hint, PatternPicture, Tone
from ratscrew.views.frame import SceneView


class TitleView(SceneView, frozen=True):
    """The attract screen's first page."""

    patterns: tuple[PatternPicture, ...]
    hints: tuple[Hint, ...]


class LessonView(SceneView, frozen=True):
    """One rule in pictures: "Double", "Face cards", "No pattern"."""

    picture: PatternPicture
    call: str
    """What to do about it: "SLAP!", "Don't slap"."""
    tone: Tone
    since_us: int
    """The cards land one by one from this time, within two seconds, and then comes the call."""
    hints: tuple[Hint, ...]
