"""The guided hand, the lessons and the tips, through the real scenes."""

import pytest

from build.driver.driver import Driver
from build.driver.lesson_scenes import skip_to, take_step
from game.modes.learn.lessons import beyond_the_rules, guided_hand, lessons
from game.modes.learn.screens import lesson_guide
from game.modes.learn.screens.lesson_guide import LessonGuide
from game.modes.learn.screens.mode import LearnMode
from game.rules.moves import read_move
from game.rules.switches import Rules
from game.ui.table import landmarks
from game.ui.table.bubble import CalloutBubble
from tests.positions import position
from tests.terms import terms_in

THEIRS = "7C 8C 9C TC AC 7D 8D"


@pytest.fixture
def spots(monkeypatch):
    """Of each callout drawn."""
    drawn, draw = [], CalloutBubble.draw
    monkeypatch.setattr(CalloutBubble, "draw", lambda self, spot, *more: (drawn.append(spot), draw(self, spot, *more)))
    return drawn


@pytest.fixture
def words(monkeypatch):
    """All that any frame of a lesson writes, with the terms that the table was then keeping back."""

    def listen(player):
        heard, text = [], player.app.canvas._text

        def hear(said, *more):
            session = getattr(player.scene, "session", None)
            if session and isinstance(session.guide, LessonGuide) and said != session.config.heading():
                heard.append((said, session.guide.unshown))
            return text(said, *more)

        monkeypatch.setattr(player.app.canvas, "_text", hear)
        return heard

    return listen


def assert_well_placed(player, spot):
    session, canvas = player.session, player.app.canvas
    assert spot.clear, session.guide.callout.text
    assert landmarks.target(canvas, session.table, session.guide.callout).inflate(2, 2).collidepoint(spot.tip)
    assert session.guide.steps.shown.wants != "read" or spot.box.contains(player.control("continue").box)


def test_the_first_start_leads_by_a_guided_hand_to_a_graduation_and_a_game_with_pip(tmp_path, spots, words):
    with Driver(tmp_path, speed="instant", target=500) as player:
        heard, clicks = words(player), 1
        player.click("experience new")
        while not player.session.guide.steps.shown.free:
            assert_well_placed(player, spots[-1])
            clicks += bool(take_step(player))
        assert clicks < 10 and player.session.my_turn
        while not player.shows("lesson summary"):
            assert_well_placed(player, spots[-1])
            take_step(player)
        assert [said for said, unshown in heard if terms_in(said) & unshown or "Any card will do" in said] == []
        assert any("tricks left to meld in" in said for said, _ in heard)
        assert player.settings.lessons_done == (guided_hand().name,)
        score = player.state.scores[0]
        assert f"{score} points in a first hand" in player.click("continue").text()
        record = player.press("return").match.record
        assert (record.notes.level, record.rules) == ("beginner", Rules())


def test_every_lesson_can_be_played_through_with_the_largest_text(tmp_path, spots, words):
    with Driver(tmp_path, speed="instant", text_size=130) as player:
        heard = words(player)
        player.press("l", "2")
        for lesson in lessons():
            assert player.session.config.heading() == lesson.title()
            while player.session.guide.steps.shown.wants != "done":
                assert_well_placed(player, spots[-1])
                take_step(player)
            assert_well_placed(player, spots[-1])
            player.press("return")
        assert [said for said, unshown in heard if terms_in(said) & unshown or "will do" in said] == []
        assert player.settings.lessons_done == tuple(lesson.name for lesson in lessons())
        assert player.match.record.notes.level == "beginner"


def test_beyond_the_rules_each_choice_can_go_wrong_and_be_tried_again(tmp_path, spots):
    rules = [lesson.name for lesson in (guided_hand(), *lessons())]
    with Driver(tmp_path, speed="instant", text_size=130, lessons_done=rules) as player:
        assert "Beyond the rules" in player.press("l").text()
        player.press("return")
        for _ in beyond_the_rules():
            while (exercise := player.session.seat.exercise).wants != "done":
                if (step := exercise.steps[0]).lines and not step.again:
                    player.click(player.name_of(step.lines[0][0]))
                else:
                    assert_well_placed(player, spots[-1])
                    assert not exercise.goes_back or player.control("continue").label == "Try again"
                    take_step(player)
            player.press("return")
        assert player.settings.lessons_done[len(rules) :] == tuple(lesson.name for lesson in beyond_the_rules())
        assert player.offers("lesson race")


def test_a_trick_stays_on_the_table_while_it_is_spoken_of(player):
    table = player.press("return", "return", "return").wait(5).session.table
    assert [card.label for _, card in table.picture.trick] == ["J♠", "7♠"]
    assert not player.press("return").session.table.picture.trick


def test_a_wrong_card_is_explained_and_a_new_deal_is_announced(player):
    player.router.mode(LearnMode).lesson(lessons()[1])
    skip_to(player, lambda exercise: exercise.wants == "move")
    assert "The ten outranks the king" in player.click(player.name_of(read_move("KC"))).text()
    assert "Capture it" in player.click("try again").text()
    skip_to(player, lambda exercise: exercise.steps[1].sets_up).tap("return").wait(0.5)
    assert "New deal" in player.text() and player.session.table.timeline.busy


def test_the_guide_guards_a_meld_but_lets_it_go(player):
    player.press("return")
    skip_to(player, lambda exercise: exercise.wants == "move" and exercise.caution(read_move("JD")))
    assert "You need the J♦ for a bezique" in player.click(player.name_of(read_move("JD"))).text()
    assert read_move("JD").card not in player.click("anyway").state.cards[0]


def test_hint_dismisses_a_callout_that_waits(player):
    player.press("return")
    skip_to(player, lambda exercise: exercise.callout.at == "hint").click("hint")
    assert player.session.hint.why in player.text().replace("\n", " ")


def test_the_melds_within_reach_remember_what_has_been_played(player, monkeypatch):
    views = []
    monkeypatch.setattr(lesson_guide, "_standings", lambda view: views.append(view) or ())
    player.press("return")
    skip_to(player, lambda exercise: exercise.callout.at == "reach")
    assert views and all(view.history for view in views)


def test_the_order_of_the_cards_stays_while_tips_are_on(player):
    state = position("TS KS 7H 9D 9D JC 8S AD", THEIRS, led="QS", turn_up="9H", face_down=21)
    assert "High" in player.sit_at(state).wait(1).text()
    assert "High" not in player.press("x").text()


def test_a_tip_comes_once_leaves_the_play_alone_and_can_be_turned_off(player):
    state = position("TS KS 7H 9D 9D JC 8S AD", THEIRS, led="QS", turn_up="9H", face_down=21)
    text = player.sit_at(state).wait(1).wait(1).text()
    assert "makes hearts trumps" in text and "Your turn" in text
    assert player.settings.tips_seen == ("trumps",) and player.app.controls.focus.startswith("card ")
    text = player.sit_at(state).text()
    assert "makes hearts trumps" not in text and "To win a trick" in text
    assert "To win a trick" not in player.click("got it").text()
    assert player.sit_at(state).session.my_turn and player.session.guide.tips.tip
    assert not player.press("x").session.guide.tips.tip and not player.settings.tips


def test_enter_plays_a_card_that_the_guide_suggests_at_every_trick(tmp_path):
    with Driver(tmp_path, speed="instant") as player:
        session, suggested = player.press("return").session, 0
        while len(player.state.stock) > 30:
            if session.guide.steps.shown.wants == "move" and not session.offers and (lit := session.pointed_at):
                assert session.hand.hot.place.card in lit
                suggested += 1
            assert player.press("return").shows("table")
        assert suggested >= 5


def test_enter_plays_nothing_while_the_guide_is_still_choosing(tmp_path):
    with Driver(tmp_path, speed="instant") as player:
        player.press("return").router.worker.stalled = True
        while not player.session.guide.steps.shown.free:
            player.press("return")
        before = player.state
        assert player.press("return", "return").state == before
