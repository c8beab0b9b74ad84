"""The two painters, and art that is drawn in the background. SDL's software renderer stands in for a GPU."""

import ctypes
import gc
import sys
import threading

import pygame
import pytest
from pygame import FRect, Rect, Surface

from build.driver.driver import Driver
from build.driver.layout_check import faults
from build.driver.likeness import unlike_share
from build.driver.pictures import MOST_UNLIKE, unlikeness
from build.driver.scenes import sample_scenes
from game.rules.cards import read_cards
from game.ui.art.surfaces import opaque, ready_to_blit
from game.ui.kit import theme
from game.ui.kit.display_list import DrawCommand, Still, Transform
from game.ui.kit.surface_cache import SurfaceCache
from game.ui.painters import transform_cache
from game.ui.painters.gpu import GpuPainter
from game.ui.scene import Scene
from game.ui.system import sdl
from game.ui.table.geometry import TableGeometry
from game.ui.table.room import Room
from game.ui.widgets import sunburst
from game.ui.widgets.cards import CardLook, draw_card

RED, BLUE = (200, 0, 0), (0, 0, 200)
QUEEN, JACK = read_cards("QS JD")


class Drawing(Scene):
    def __init__(self, draw):
        self.draw, self.steps, self.presses = draw, 0, 0

    def update(self, step):
        self.steps += 1
        return True

    def hurry(self):
        self.presses += 1
        return False


class SlowArt(Drawing):
    """A blue screen, which is not finished until it is allowed to be."""

    def __init__(self):
        super().__init__(lambda canvas: canvas.cover(canvas.art(self, lambda: self._make(canvas.size))))
        self.allowed, self.threads = threading.Event(), []

    def _make(self, size):
        self.threads.append(threading.current_thread())
        assert self.allowed.wait(60)
        (picture := opaque(size)).fill(BLUE)
        return picture


@pytest.fixture
def live(player):
    """With art drawn in the background, as in a real game, and a red screen up."""
    turn, thresholds = sys.getswitchinterval(), gc.get_threshold()
    player.app.stack.replace_all(Drawing(lambda canvas: canvas.fill(canvas.box, RED)), at_once=True)
    player.app.render()
    player.app.work_in_background()
    yield player
    sys.setswitchinterval(turn)
    gc.set_threshold(*thresholds)
    gc.unfreeze()


@pytest.fixture
def gpu(player):
    window = pygame.Window(size=player.app.canvas.size, hidden=True)
    yield (painter := GpuPainter(window, accelerated=False))
    painter.close()
    window.destroy()


def colour(player):
    return tuple(player.app.canvas.surface.get_at((400, 300)))[:3]


def finished(player):
    app = player.app
    for _ in range(100_000):
        app.render()
        if not (app.held or app.canvas.unfinished or app.easel.painter.unfinished):
            return app.canvas.surface.copy()
        app.canvas.studio.wait(1)
    raise AssertionError("the picture is never finished")


def test_both_painters_give_the_same_pictures_of_a_sample_of_scenes(player, gpu):
    """build.look.painters compares them all."""
    for name, share in unlikeness(player, sample_scenes, gpu):
        assert share <= MOST_UNLIKE and list(faults(player)) == [], name


def test_the_comparison_sees_one_wrong_card(player):
    pictures = []
    for card in (QUEEN, JACK):
        scene = Drawing(lambda canvas, card=card: draw_card(canvas, CardLook(card, 168), (300, 300), 8))
        player.app.stack.replace_all(scene, at_once=True)
        pictures.append(finished(player))
    assert unlike_share(*pictures) > 0.002


@pytest.mark.paints_every_frame
@pytest.mark.parametrize("key", ["n", "s", "g"])
def test_both_painters_give_the_same_transition(player, gpu, key):
    player.wait(1).tap(key)
    for _ in range(4):
        player.wait(0.04)
        gpu.show(player.app.canvas.frame.shown, afresh=True)
        assert unlike_share(gpu.picture(), player.app.canvas.surface) < 0.002


def test_the_rays_that_turn_are_like_those_that_stand_still(player, gpu):
    canvas = player.app.canvas
    player.app.stack.replace_all(Drawing(lambda canvas: sunburst.sunburst(canvas, sunburst.CRIMSON)), at_once=True)
    still, canvas.painter = finished(player), gpu
    sunburst.sunburst(canvas, sunburst.CRIMSON)
    assert len(canvas.frame.commands) == 3
    assert unlike_share(gpu.sample(canvas.frame.commands, still.get_rect()), still, tolerance=14) == 0


def test_the_test_card_finds_a_painter_that_draws_nothing_turned(gpu, monkeypatch):
    assert gpu.passes_self_test()
    paint = gpu._paint
    monkeypatch.setattr(gpu, "_paint", lambda commands, size: paint([s for s in commands if not s.transform], size))
    assert not gpu.passes_self_test()


def test_a_texture_goes_with_its_image(gpu):
    gpu.show([DrawCommand(opaque((8, 8)), (0, 0), (0, 0, 8, 8))], afresh=False)
    assert len(gpu._textures) == 1
    for _ in range(2):
        gpu.show([], afresh=False)
    assert not gpu._textures


def spy_on_sdl(monkeypatch, name):
    """Lists the calls of a function that ctypes makes without the GIL."""
    calls, function = [], getattr(sdl.library(), name)
    assert not function._flags_ & ctypes._FUNCFLAG_PYTHONAPI
    monkeypatch.setattr(sdl.library(), name, lambda *arguments: calls.append(function(*arguments)))
    return calls


def test_the_gpu_presents_without_the_gil(gpu, monkeypatch, tmp_path):
    calls = spy_on_sdl(monkeypatch, "SDL_RenderPresent")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SDL_VIDEO_DUMMY_SAVE_FRAMES", "1")
    gpu.show([DrawCommand(RED, (0, 0), (0, 0, 8, 8))], afresh=False)
    assert len(calls) == 1
    assert [pygame.image.load(frame).get_at((4, 4))[:3] for frame in tmp_path.glob("*.bmp")] == [RED]


def test_events_are_gathered_without_the_gil(player, monkeypatch):
    calls = spy_on_sdl(monkeypatch, "SDL_PumpEvents")
    assert player.tap("n").shows("new game") and len(calls) == 1


def test_a_picture_is_made_ready_to_blit_without_the_gil(player, monkeypatch):
    calls = spy_on_sdl(monkeypatch, "SDL_ConvertPixels")
    picture = pygame.image.frombytes(bytes(range(24)), (3, 2), "RGBA")
    ready = ready_to_blit(picture)
    assert calls == [0] and ready.get_masks()[:3] == opaque((1, 1)).get_masks()[:3]
    assert pygame.image.tobytes(ready, "RGBA") == bytes(range(24))


def test_a_thread_waits_for_the_gil_for_a_time_that_windows_can_count(live):
    assert round(sys.getswitchinterval() * 1_000_000) // 1000 == 1  # as CPython turns it into milliseconds


@pytest.mark.paints_every_frame
def test_software_presents_only_what_has_changed(player, monkeypatch):
    boxes, presented = [FRect(100, 100, 40, 40)], []
    player.app.stack.replace_all(Drawing(lambda canvas: canvas.fill(boxes[0], RED)), at_once=True)
    player.app.render()
    monkeypatch.setattr(sdl, "present", lambda window, areas: presented.extend(areas))
    player.app.render()
    boxes.insert(0, FRect(600, 400, 40, 40))
    player.app.render()
    assert sorted(presented) == sorted(map(player.app.canvas.rect, boxes))


def test_while_art_is_drawn_the_picture_stays_the_scene_waits_and_input_is_taken(live):
    live.app.stack.replace_all(scene := SlowArt())
    live.app.frame(0)
    live.wait(2).tap("x")
    assert (colour(live), scene.steps, scene.presses) == (RED, 0, 1)
    scene.allowed.set()
    finished(live)
    assert colour(live.wait(1)) == BLUE and scene.steps == 60
    assert len(scene.threads) == 1 and scene.threads[0] is not threading.main_thread()


@pytest.mark.parametrize("then", [lambda player: player, lambda player: player.resize((900, 700))])
def test_a_picture_that_must_go_at_once_does_not_wait_for_the_next(live, then):
    live.app.stack.replace_all(scene := SlowArt(), at_once=True)
    then(live).app.frame()
    assert live.app.held and colour(live) == theme.NIGHT
    scene.allowed.set()
    assert finished(live).get_at((400, 300))[:3] == BLUE  # with no doors that open on the old one


def test_a_resized_window_shows_the_old_picture_until_the_new_is_ready(live):
    live.app.stack.replace_all(scene := SlowArt(), at_once=True)
    scene.allowed.set()
    finished(live)
    scene.allowed.clear()
    assert colour(live.resize((900, 700))) == BLUE and live.app.held
    scene.allowed.set()


def test_a_frame_with_no_time_left_still_draws_one_new_thing_at_each_try(live, monkeypatch):
    monkeypatch.setattr("game.ui.kit.canvas._FRAME_BUDGET", 0)
    scene = Drawing(lambda canvas: [canvas.text(word, FRect(0, 0, 200, 40)) for word in ("one", "two", "three")])
    live.app.stack.replace_all(scene, at_once=True)
    assert [live.app.frame() and live.app.held for _ in range(3)] == [True, True, False]


def test_art_drawn_ahead_is_drawn_once_and_holds_nothing_up(live):
    scene, canvas = SlowArt(), live.app.canvas
    scene.allowed.set()
    while scene not in canvas.studio.kept:
        canvas.ahead(scene, lambda: scene._make(canvas.size))
        canvas.studio.collect()
    live.app.stack.replace_all(scene, at_once=True)
    live.app.frame()
    assert (live.app.held, colour(live), len(scene.threads)) == (False, BLUE, 1)


def test_a_new_scene_has_its_art_drawn_ahead_of_what_the_last_one_asked_for(live):
    blocker, drawn, done = SlowArt(), [], threading.Event()

    def make(name):
        drawn.append(name)
        done.set()
        return opaque((1, 1))

    live.app.frame()
    live.app.canvas.ahead(blocker, lambda: blocker._make((1, 1)))
    live.app.canvas.ahead("old", lambda: make("old"))
    live.app.stack.push(scene := Drawing(lambda canvas: None))
    scene.prepare = lambda canvas: canvas.ahead("new", lambda: make("new"))
    live.app.frame()
    blocker.allowed.set()
    assert done.wait(60) and drawn == ["new"]


def test_the_room_keeps_its_light_until_the_next_is_drawn(live, monkeypatch):
    room, slow = Room("club", "melding"), SlowArt()
    live.app.stack.replace_all(Drawing(lambda canvas: room.draw(canvas, TableGeometry(canvas.box.size))), at_once=True)
    before = finished(live).get_at((400, 300))[:3]
    monkeypatch.setattr("game.ui.table.room._ground", lambda *_: slow._make(live.app.canvas.size))
    room.update(1, "phase two", at_once=True)
    live.app.frame()
    assert (live.app.held, colour(live)) == (False, before)
    slow.allowed.set()
    live.app.canvas.studio.wait(60)
    while room.update(1, "phase two", at_once=True):
        live.app.frame()
    assert colour(live) == BLUE


def test_a_table_drawn_in_the_background_comes_to_the_same_picture(tmp_path, request):
    with Driver(tmp_path / "at once", warnings=False) as player:
        player.start(seed=2).press("escape").wait(1)
        at_once = finished(player.press("escape").wait(1))
    live = request.getfixturevalue("live")
    live.app.canvas.studio.background = False  # the game gets as far, and then all that was drawn is lost
    live.start(seed=2).press("escape").wait(1).press("escape").wait(1)
    live.app.canvas.studio.background = True
    live.app.window.sdl.size = 900, 700
    finished(live)
    live.app.window.sdl.size = at_once.size
    assert finished(live).get_buffer().raw == at_once.get_buffer().raw


def test_a_card_in_a_new_tone_or_size_holds_nothing_up(live):
    looks = [CardLook(QUEEN, 250)]
    live.app.stack.replace_all(Drawing(lambda canvas: draw_card(canvas, looks[0], (500, 400), 5)), at_once=True)
    finished(live)
    looks[0] = CardLook(QUEEN, 168, "lit")
    live.app.frame()
    assert live.app.canvas.unfinished and not live.app.held and live.app.canvas.frame.shown
    looks[0] = CardLook(JACK, 168, "lit")  # which the queen must not stand in for
    live.app.frame()
    assert live.app.held


def test_software_turns_few_cards_in_a_frame_and_none_falls_far_behind(player, monkeypatch):
    cards, turned, rough = [Surface((300, 400), pygame.SRCALPHA) for _ in range(8)], [], transform_cache._rough
    monkeypatch.setattr(
        transform_cache, "_rough", lambda source, transform: turned.append(source) or rough(source, transform)
    )
    posing = transform_cache.TransformCache((1920, 1080), background=True)
    for angle in range(1, 10):
        turned[:] = [] if angle == 2 else turned
        posing.flatten(
            [DrawCommand(c, (500, 500), (0, 0, 1920, 1080), transform=Transform(angle, c.size, c)) for c in cards]
        )
    assert [turned.count(card) for card in cards] == [2] * 8


def test_cards_behind_the_doors_are_turned_a_few_at_a_time(player):
    screen, cards = (0, 0, 1920, 1080), [Surface((300, 400), pygame.SRCALPHA) for _ in range(8)]
    spots = [(300, 500)] * 5 + [(1500, 500)] * 3
    commands = [
        DrawCommand(card, spot, screen, transform=Transform(5, card.size, card))
        for card, spot in zip(cards, spots, strict=True)
    ]
    door = DrawCommand(Still([], screen[2:]), (0, 0), (0, 0, 960, 1080), solid=True)
    posing = transform_cache.TransformCache(screen[2:], background=True)
    frames = [[bool(Rect(each.area)) for each in posing.flatten([*commands, door])[:-1]] for _ in range(4)]
    assert all(frames[0][5:]) and [sum(frame[:5]) for frame in frames] == [0, 2, 4, 5]


def test_the_cache_keeps_what_is_pinned_and_some_room_for_the_rest():
    cache = SurfaceCache(200_000)
    for name in "abcdefgh":
        cache.get(name, lambda: opaque((100, 100)))
    for _ in range(3):
        cache.next_frame(pinned="abcde")
    assert [name for name in "abcdefgh" if name in cache] == [*"abcde", "h"]


def test_the_cache_drops_the_oldest_but_never_what_a_frame_needs():
    cache = SurfaceCache(100_000)
    for name in "abcd":
        cache.get(name, lambda: opaque((100, 100)))
    cache.next_frame()
    assert all(name in cache for name in "abcd")
    for _ in range(2):
        assert cache.find("a").get_rect() == Rect(0, 0, 100, 100)
        cache.next_frame()
    assert [name for name in "abcd" if name in cache] == ["a", "d"]
