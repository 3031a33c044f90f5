import pygame
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from ratscrew.screen.art.characters import Portrait
from ratscrew.screen.art.courts import Court
from ratscrew.screen.art.faces import Mascot
from ratscrew.screen.art.shapes import Plate
from ratscrew.screen.box import Box
from ratscrew.screen.cache import PictureCache
from ratscrew.screen.repainting import differences
from ratscrew.screen.theme import GOLD, PANEL
from ratscrew.screen.widgets.basic import plate
from ratscrew.views.frame import Frame
from ratscrew.views.lobby import LobbySeat
from tests.gallery.frames import FRAMES
from tests.gallery.pictures import picture
from tests.gallery.tables import CROWDED, NOW, QUIET, SECOND, SOLO, TABLE
from tests.screen.games import DECK, flipped, game, taken
from tests.screen.showing import Screen, pixels, sprites_of

SMALL = (480, 320)


def assert_as_if_drawn_afresh(screen, frame, now_us, fresh):
    """Also that the rectangles given are all that a driver needs to copy."""
    copy = screen.surface.copy()
    for rect in screen.show(frame, now_us):
        copy.blit(screen.surface, rect, rect)
    fresh.painter.invalidate()
    fresh.draw(frame, now_us)
    assert pixels(screen.surface) == pixels(copy) == pixels(fresh.surface)


@pytest.mark.parametrize(("size", "flat"), [(SMALL, False), ((480, 800), True)])
def test_a_game_drawn_bit_by_bit_equals_a_full_redraw(size, flat):
    screen, fresh = Screen(size), Screen(size)
    for us, view in game(CROWDED, 16, 300_000):
        for later_us in (0, 9_000, 60_000, 200_000):
            assert_as_if_drawn_afresh(screen, Frame(view, flat=flat), us + later_us, fresh)


def test_going_from_scene_to_scene_leaves_nothing_behind():
    screen, fresh = Screen(SMALL), Screen(SMALL)
    for frame in FRAMES.values():
        assert_as_if_drawn_afresh(screen, frame, NOW, fresh)


def test_sprites_that_only_change_places_in_the_stack_are_repainted():
    low, high = plate(Box(0, 0, 9, 9), 0, PANEL), plate(Box(5, 5, 9, 9), 0, GOLD)
    assert differences([low, high], [low, replace(high)]) == []
    assert pygame.Rect(high.box) in differences([low, high], [high, low])


def test_an_unchanged_frame_draws_nothing_until_it_is_invalidated():
    screen = Screen(SMALL)
    screen.draw(Frame(TABLE))
    assert screen.draw(Frame(replace(TABLE)), NOW + 1) == []
    screen.painter.invalidate()
    assert screen.draw(Frame(TABLE), NOW + 2) == [screen.surface.get_rect()]


def test_a_resized_window_is_drawn_whole():
    screen = Screen(SMALL)
    screen.draw(Frame(TABLE))
    screen.surface = pygame.Surface((500, 300), 0, 32)
    screen.draw(Frame(TABLE))
    assert pixels(screen.surface) == pixels(picture(Frame(TABLE), (500, 300)))


def test_drawing_goes_on_after_pygame_was_shut_down():
    before = pixels(picture(FRAMES["leaderboard"], SMALL))
    pygame.quit()
    assert pixels(picture(FRAMES["leaderboard"], SMALL)) == before


@settings(max_examples=2)
@example(1, 1)
@example(900, 90)
@example(90, 900)
@given(st.integers(1, 600), st.integers(1, 600))
def test_a_window_of_any_size_shows_every_scene(w, h):
    screen = Screen((w, h))
    for frame in FRAMES.values():
        assert all(screen.surface.get_rect().contains(rect) for rect in screen.show(frame))


@pytest.mark.parametrize("name", ["lobby", "menu", "pause", "leaderboard", "player", "switch-test"])
def test_a_still_scene_is_never_due(name):
    screen = Screen(SMALL)
    screen.draw(FRAMES[name])
    assert screen.painter.due_us() is None


@pytest.mark.parametrize("name", ["deal", "table-comeback", "results-confetti"])
def test_a_moving_scene_changes_only_when_it_is_due_and_comes_to_rest(name):
    frame, screen = FRAMES[name], Screen(SMALL)
    times = list(screen.play_out(frame))
    assert 3 < len(times) < 250
    for shown_us, next_us in zip(times, [*times[1:], NOW + 60 * SECOND], strict=True):
        assert sprites_of(frame, SMALL, next_us - 1) == sprites_of(frame, SMALL, shown_us)


@pytest.mark.parametrize("size", [(1280, 720), (480, 800)])
def test_the_solo_buttons_are_clicked_where_their_words_are(size):
    screen = Screen(size)
    screen.draw(Frame(SOLO))
    where = {getattr(each.art, "words", None): each.box.centre for each in sprites_of(Frame(SOLO), size)}
    clicks = [where["Play Card"], where["SLAP!"], where["Double"]]
    assert [screen.painter.target_at(click) for click in clicks] == ["flip", "slap", None]
    screen.draw(Frame(replace(SOLO, solo=None)))
    assert [screen.painter.target_at(click) for click in clicks] == [None] * 3


def test_a_cache_drops_what_was_used_longest_ago():
    first, second, third = (Plate(50, 50, 0, (n, n, n)) for n in range(3))
    cache = PictureCache(25_000)
    kept, dropped = cache.get(first), cache.get(second)
    cache.get(first), cache.get(third)
    assert cache.get(first) is kept
    assert cache.get(second) is not dropped


def test_preparing_for_a_game_drops_the_pictures_of_other_scenes():
    def held_after(*scenes):
        screen = Screen(SMALL)
        for name in scenes:
            screen.draw(FRAMES[name])
        while screen.painter.prepare():
            pass
        return screen.painter.cache.parts.held

    assert held_after("results-confetti", "lobby") == held_after("lobby")


def test_the_caches_fill_up_but_stay_under_three_screenfuls_and_a_megabyte():
    screen, held = Screen((800, 480)), []
    for us, view in game(CROWDED, 120, SECOND):
        screen.show(Frame(view), us)
        held.append(screen.painter.cache.held + screen.painter.cache.parts.held)
    assert screen.painter.cache.budget < max(held) < 3 * 800 * 480 * 4 + 1_000_000


@pytest.mark.parametrize("size", [SMALL, (1280, 720)])
def test_after_preparing_in_the_lobby_no_court_card_or_face_is_drawn_in_play(size, monkeypatch):
    screen, view = Screen(size), QUIET
    seats = tuple(LobbySeat(each.seat, each.name, each.occupant, level=each.level) for each in view.seats)
    screen.draw(Frame(replace(FRAMES["lobby"].scene, seats=seats)))
    assert 0 < sum(screen.painter.prepare() for _ in range(1000)) < 1000
    for slow in (Court, Mascot, Portrait):
        monkeypatch.delattr(slow, "render")
    for n, card in enumerate(DECK):
        view = flipped(view, card)
        assert screen.show(Frame(view))
        if n % 5 == 4:
            view = taken(view, n % 4)
            assert screen.show(Frame(view))
