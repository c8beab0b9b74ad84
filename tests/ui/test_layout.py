"""No scene has clipped, overlapping, small or faint text, a hidden index, or a control that a pad cannot work."""

from pygame import FRect

from build.driver.driver import Driver
from build.driver.layout_check import faults
from build.driver.pad_reach import pad_faults
from build.driver.scenes import scenes
from game.ai.levels import choose
from game.rules.view import view_of
from game.ui.kit import theme

LARGEST = {"text_size": 130, "large_index": True, "four_colour": True}


def restless(player):
    """Straight after a frame, the next must need no new art."""
    player.app.canvas.studio.background = True
    player.app.render()
    player.app.canvas.studio.background = False
    return ["it asks for new art at every frame, so it would be held for ever"] * player.app.held


def test_every_scene_in_the_smallest_window_with_the_largest_text(tmp_path):
    """build.look.gallery checks the other sizes and the standard look."""
    with Driver(tmp_path, (1024, 600), **LARGEST, felt="burgundy") as player:
        found = {
            name: [*faults(player), *pad_faults(player.app.controls), *restless(player)] for name in scenes(player)
        }
    assert len(found) > 45
    assert {name: each for name, each in found.items() if each} == {}


def test_a_real_hand_with_a_hint_at_every_turn(tmp_path):
    with Driver(tmp_path, (1024, 768), **LARGEST, tracker=True, warnings=False, felt="charcoal") as player:
        session = player.start(seed=3).session
        while player.state.turn is not None:
            assert list(faults(player)) + list(faults(player.press("h"))) == []
            session.attempt(choose("club", view_of(player.state, 0), 0))
            player.settle()
        assert list(faults(player.wait(3))) == []


def test_the_check_finds_each_kind_of_fault(player, monkeypatch):
    scene = player.start().scene
    draw, (first, second) = scene.draw, scene.table.mine[:2]

    def spoiled(canvas):
        draw(canvas)
        canvas.text("Much too long for its box", FRect(300, 300, 40, 20))
        canvas.text("Faint", FRect(300, 300, 100, 30), colour=theme.TEAL)
        canvas.text("Tiny", FRect(first.place.x, first.place.y, 100, 30), theme.Type("sans", 9))

    monkeypatch.setattr(scene, "draw", spoiled)
    second.pose = first.pose
    kinds = {fault.split(":")[0].split(",")[0] for fault in faults(player)}
    assert kinds == {"clipped", "faint", "too small", "shrunk", "overlapping", "on a card", "hidden index"}
