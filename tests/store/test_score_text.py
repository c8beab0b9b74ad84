import re
from dataclasses import replace

import pytest

from build.driver.games import random_game
from game.rules.events import Declared, Trick
from game.rules.record import Record
from game.rules.switches import Rules
from game.store.export import export_score
from game.store.score_text import WIDTH, score_text

NAMES = "W" * 24, "Дмитрий"


@pytest.mark.parametrize("seed", range(4))
def test_every_trick_and_meld_is_in_its_players_column_and_fits_a_page(seed):
    game = random_game(seed, Rules(500, seven_of_trumps=True))
    head, *hands = score_text(Record(game), NAMES, "Today").split("=" * WIDTH)
    assert f"Winner: {NAMES[game.state.winner]}." in head
    for text, hand in zip(hands, game.hands, strict=True):
        lines, history = text.splitlines(), hand.state.history
        rows = [(line[7:39].split(), line[39:].split()) for line in lines if re.match(r" {3}[ \d]\d ", line)]
        for cells, trick in zip(rows, [each for each in history if isinstance(each, Trick)], strict=True):
            for seat, (card, *words) in enumerate(cells):
                assert card == trick.card_of(seat).label + "*" * bool(trick.card_of(seat).marks)
                assert ("led" in words, "won" in words) == (seat == trick.leader, seat == trick.winner)
        melds = [(each.seat, each.meld.title) for each in history if isinstance(each, Declared)]
        scoring = [line for line in lines if re.search(r"\d-\d+$", line) and "Seven" not in line]
        assert [(int(line[7] == " "), re.match(r" +(\D+?) (10|.)[♠♥♦♣]", line)[1]) for line in scoring] == melds
        assert re.findall(r"The game +(\d+)", text) == list(map(str, hand.state.scores))
        assert max(map(len, lines)) <= WIDTH


def test_an_unfinished_game_ends_with_the_card_led():
    game = random_game(1, hands=1)
    text = score_text(replace(Record(game), game=game.rewound(0, 1)), NAMES, "Today")
    assert "Unfinished" in text
    assert re.search(rf"\n +1 +{game.hands[0].moves[0].card.label} +led\n-", text)


def test_a_score_overwrites_nothing(tmp_path):
    first, second, again = (export_score(text, tmp_path / "game.json") for text in ("A♠", "K♠", "A♠"))
    assert first == again != second
    assert first.read_text(encoding="utf-8-sig") == "A♠"
