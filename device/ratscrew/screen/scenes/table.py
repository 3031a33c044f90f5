"""A game in play: the pile, whose turn it is, and what just happened."""

from msgspec.structs import replace

from ratscrew.screen import theme
from ratscrew.screen.box import Box
from ratscrew.screen.frame_clock import FrameClock
from ratscrew.screen.page import Page
from ratscrew.screen.sprite import Sprites, cached, clickable
from ratscrew.screen.table.animations import LEAD_US, behind_the_pile, taken_cards
from ratscrew.screen.table.layout import TableLayout, caption_depth, table_layout
from ratscrew.screen.table.pile import pile_cards
from ratscrew.screen.table.seat import INVITATION_EMS, avatar_of, invitation, seat_panel
from ratscrew.screen.table.sides import sides
from ratscrew.screen.table.stakes import stakes
from ratscrew.screen.widgets.basic import icon, plate
from ratscrew.screen.widgets.chips import hints, term_chips
from ratscrew.screen.widgets.patterns import legend
from ratscrew.screen.widgets.seats import head
from ratscrew.screen.widgets.text import figure, line, paragraph
from ratscrew.screen.widgets.verdict import caption, photo_finish, sheet_parts, verdict_sheet
from ratscrew.text import _
from ratscrew.views.table import Prompt, TableView, Verdict

HURRY_S = 30
TERMS_AT_A_TIME, TERMS_US = 5, 1_200_000
CHEER_US = 700_000
LEGEND_CARD_EMS = 1.35


def game_table(view: TableView, page: Page, clock: FrameClock, before: TableView | None = None) -> Sprites:
    """Given the view from `before` a take, it leaves the celebration out, and the faces as they were."""
    layout, em = table_layout(view, page), page.em
    yield from behind_the_pile(view, layout, page, clock)
    for panel in view.seats:
        if place := layout.places.get(panel.seat):
            yield from seat_panel(panel, (before or view).verdict, place, page, clock)
    yield from _time_left(view.clock_s, view.last_pile, view.label, layout.clock, em)
    if view.side:
        yield from sides(view, layout.patterns, em)
    else:
        yield from legend(view.patterns, layout.patterns, em, clock, LEGEND_CARD_EMS)
    yield from _footnote(view, layout, page, clock)
    if view.solo is not None:
        may_flip = any(panel.turn for panel in view.seats if panel.seat == view.solo)
        yield from _buttons(may_flip, layout.buttons, page)
    if not view.in_play:
        yield from _terms(view.terms, layout, page, clock)
        return
    if not before:
        yield from taken_cards(view, layout, clock)
    yield from _captions(view, layout, page)
    if verdict := view.taking_verdict:
        # Late slaps change only the photo finish, so the sheet is not laid out again for them.
        sheet = replace(verdict, finishers=(), margin="", approximate=False)
        yield from verdict_sheet(sheet, layout.stage, em, layout.pile.degrees)
        if not before and not page.flat:
            yield from _taker(view, verdict, layout.stage, em, clock)
    else:
        yield from stakes(view.challenge, view.pile_size, view.burned, layout.stakes, em)
        # Last, so that nothing can cover it.
        yield from pile_cards(view, layout.pile, em)


def _captions(view: TableView, layout: TableLayout, page: Page) -> Sprites:
    em, taking = page.em, view.taking_verdict
    if page.flat:
        for panel in view.seats:
            prompt = view.prompt if view.prompt and view.prompt.seat in (None, panel.seat) else None
            if panel.occupant != "empty" and (message := taking or _most_urgent(view.verdict, prompt)):
                place = layout.places[panel.seat]
                strip = place.upright.cut_top(caption_depth(page) - em * 0.1)[0]
                yield from place.facing(caption(message, strip, em, with_cards=False))
    elif taking and taking.finishers:
        yield from photo_finish(taking, layout.caption, em)
    elif message := _most_urgent(None if taking else view.verdict, view.prompt):
        # The last pile's cards go before the new pile can form a pattern, so that nobody slaps at them.
        outdated = isinstance(message, Verdict) and message.tone == "good" and view.pile_size > 1
        yield from caption(message, layout.caption, em, with_cards=not outdated)


def _most_urgent(verdict: Verdict | None, prompt: Prompt | None) -> Verdict | Prompt | None:
    """A prompt comes before the verdict on the last pile, and after one on this pile."""
    return verdict if verdict and verdict.tone != "good" else prompt or verdict


def _taker(view: TableView, verdict: Verdict, stage: Box, em: float, clock: FrameClock) -> Sprites:
    parts = sheet_parts(stage, len(verdict.cards), em)
    face = parts.face
    if verdict.finishers:
        yield icon("glove", parts.sign)
    for panel in view.seats:
        if panel.seat == verdict.seat and face.w:
            lift = clock.hop(view.take.us + LEAD_US, CHEER_US, 2) if view.take else 0
            yield head(avatar_of(panel), "glad", face.moved(0, -lift * face.h * 0.08))


def _terms(terms: tuple[str, ...], layout: TableLayout, page: Page, clock: FrameClock) -> Sprites:
    """The rules in force go in the caption's place, or beside the count on a flat screen."""
    if not page.flat:
        yield from term_chips(terms, layout.caption, page.em)
        return
    # That place may be too narrow for a chip, whose words cannot wrap.
    beside = layout.pile.area.cut_right(layout.pile.top.w, page.gap)[1]
    yield from paragraph("\n".join(clock.in_turns(terms, TERMS_AT_A_TIME, TERMS_US)), beside, page.em * 0.9)


def _footnote(view: TableView, layout: TableLayout, page: Page, clock: FrameClock) -> Sprites:
    """Hints, or else the free seats, in the strip that is kept for notices, so that they move nothing."""
    free = [panel for panel in view.seats if panel.seat not in layout.places]
    if view.hints or free:
        yield plate(page.notice, 0, theme.PANEL)
    if view.hints:
        yield from hints(view.hints, page.notice.inset(2, 0), page.em * 0.72)
    elif free:
        strip = page.notice.within(len(free) * page.em * (INVITATION_EMS + 0.5), page.notice.h)
        for panel, cell in zip(free, strip.grid(len(free), 1, 2), strict=True):
            yield from invitation(panel, cell, page.em, clock)


@cached
def _time_left(seconds: int | None, last_pile: bool, label: str, box: Box, em: float) -> Sprites:
    """The clock has a plate only when it is time to hurry."""
    if last_pile or (seconds is not None and seconds <= HURRY_S):
        yield plate(box, em * 0.5, theme.ALARM, theme.GOLD, em * 0.1)
    inner = box.inset(em * 0.25, em * 0.12)
    if last_pile:
        yield from paragraph(_("Last pile!"), inner, em * 1.15, theme.WHITE, "Black")
        return
    time, name = inner.rows(0 if seconds is None else 1.3, 1 if label else 0)
    if seconds is not None:
        yield from figure(f"{seconds // 60}:{seconds % 60:02}", time.within(time.w, em * 1.2))
    yield from paragraph(label, name, em * 0.75)


@cached
def _buttons(may_flip: bool, box: Box, page: Page) -> Sprites:
    em = page.em
    flip, slap = box.within(em * 20, box.h).columns(1, 1, gap=page.gap * 2)
    flip_fill, flip_ink = (theme.GOLD, theme.INK) if may_flip else (theme.RAISED, theme.MIST)
    for target, words, place, fill, ink in (
        ("flip", _("Play Card"), flip, flip_fill, flip_ink),
        ("slap", _("SLAP!"), slap, theme.ALARM, theme.WHITE),
    ):
        yield from clickable(place, target)
        yield plate(place, em * 0.7, fill, theme.darker(fill), lip=em * 0.22)
        yield from line(words, place.cut_bottom(em * 0.22)[1].inset(em * 0.3, 0), em * 1.3, ink, "Black")
