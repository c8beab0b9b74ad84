"""Typing, pasting, and drawing whatever text comes of it."""

import random
from dataclasses import replace

import pygame
import pytest
from pygame import FRect

from build.driver.drawn_texts import recording_texts
from build.driver.layout_check import faults
from game.language import Phrase
from game.modes.learn.lessons import lessons
from game.rules.deal_code import deal_code
from game.rules.switches import Rules
from game.ui.kit import theme
from game.ui.system import clipboard


def test_text_input_is_on_only_while_a_text_box_is_open(player, monkeypatch):
    calls = []
    for name in ("start", "stop"):
        monkeypatch.setattr(pygame.key, f"{name}_text_input", lambda name=name: calls.append(name))
    assert (player.press("n").shows("new game"), calls) == (True, [])
    assert (player.press("d", "escape").shows("new game"), calls) == (True, ["start", "stop"])


def test_the_key_that_opens_the_box_is_not_typed_into_it(player):
    player.press("n").tap("d", then=0).post(pygame.TEXTINPUT, text="d")
    assert player.settle().scene.box.text == ""


@pytest.mark.parametrize(("mod", "code"), [(pygame.KMOD_LCTRL, "ABC"), (pygame.KMOD_LCTRL | pygame.KMOD_RALT, "М")])
def test_a_shortcut_types_nothing_but_altgr_does(player, monkeypatch, mod, code):
    monkeypatch.setattr(clipboard, "paste", lambda: "abc")
    player.press("n", "d").post(pygame.KEYDOWN, key=ord("м"), scancode=pygame.KSCAN_V, mod=mod)
    player.post(pygame.TEXTINPUT, text="м")
    assert player.settle().scene.box.text == code


def test_a_code_pasted_with_its_message_deals_under_its_own_rules(player, monkeypatch):
    monkeypatch.setattr(clipboard, "paste", lambda: f"Try {deal_code(12, Rules(500, True))} ♠\ufe0f")
    record = player.press("n", "d").click("Paste").press("return").match.record
    assert (record.notes.seed, record.game.rules, player.settings.target) == (12, Rules(500, True), 1000)


def test_any_text_can_be_drawn(player):
    chance, canvas = random.Random(1), player.app.canvas
    awkward = "♠\ufe0f\u200d\u034f\u180b\u17b4\u0301\u202e\0\n\t\ud800\U000e0100😀字ا+− W"
    texts = [*awkward, "W" * 10**6, "\n" * 10**5, "\u0301" * 5000]
    texts += ["".join(chance.choices(awkward, k=chance.randrange(40))) for _ in range(150)]
    texts += ["".join(chr(chance.randrange(0x20000)) for _ in range(5)) for _ in range(150)]
    for text in texts:
        with recording_texts(canvas) as drawn_texts:
            canvas.text(text, FRect(10, 10, 300, 40), chance.choice((theme.BODY, theme.TITLE)))
        assert len(drawn_texts) == bool(text)
        canvas.frame.commands.clear()


@pytest.mark.parametrize("count", [2, 8, 17])
def test_learn_offers_every_lesson_however_many_there_are(player, monkeypatch, count):
    many = tuple(
        replace(lessons()[0], name=str(number), title=Phrase("Lesson {n}", n=number)) for number in range(count)
    )
    monkeypatch.setattr("game.modes.learn.screens.lesson_menu.lessons", lambda: many)
    offered = set()
    player.press("l")
    for _ in range(3):
        offered |= {control.name for control in player.app.controls.drawn}
        assert list(faults(player)) == []
        player.press("page down")
    assert {f"lesson {lesson.name}" for lesson in many} <= offered
