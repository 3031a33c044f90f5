"""Bots playing, under an invitation to join."""

from ratscrew.views.common import Hint
from ratscrew.views.frame import SceneView
from ratscrew.views.table import TableView


class DemoView(SceneView, frozen=True):
    table: TableView
    hints: tuple[Hint, ...]
