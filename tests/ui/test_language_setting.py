"""Which language the game starts in, and how each player changes it."""

import pytest

from build.driver.driver import Driver
from game import language
from game.rules.names import Participant
from game.store.score_text import WIDTH, score_text
from game.ui.preferences import use_language
from tests.store.games import finished


@pytest.mark.parametrize(
    ("variables", "chosen", "spoken"),
    [
        ({"LANG": "fr_HT.UTF-8"}, "", "fr"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "ht:fr_FR:en"}, "", "fr"),
        ({"LANG": "en_US.UTF-8", "LC_ALL": "fr_CA"}, "", "fr"),
        ({"LANG": "fr_FR.UTF-8", "LC_MESSAGES": "en_GB"}, "", "en"),
        ({"LANG": "fr_FR.UTF-8"}, "en", "en"),
        ({"LANG": "fr_FR.UTF-8"}, "tlh", "fr"),
        ({"LANG": "de_DE.UTF-8"}, "", "en"),
        ({}, "", "en"),
    ],
)
def test_linux_is_asked_as_gettext_would_ask(monkeypatch, variables, chosen, spoken):
    monkeypatch.setattr("sys.platform", "linux")
    for name in ("SDL_PREFERRED_LOCALES", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    use_language(chosen)
    assert language.current() == spoken


def test_the_first_start_follows_the_system_even_in_its_notices(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_PREFERRED_LOCALES", "ht_HT,fr_HT,en_US")
    (tmp_path / "game.json").write_text(" ")
    with Driver(tmp_path) as player:
        assert "il est vide" in player.settle().scene.text
        player.press("escape").settle()
        assert (player.app.controls.named("new game").label, player.settings.language) == ("Partie classique", "")
        player.click("language").settle()
        assert (player.app.controls.named("new game").label, player.settings.language) == ("Classic game", "en")


def test_the_setting_acts_at_once_and_belongs_to_one_player(player):
    router, first = player.router, player.router.profile
    english = router.household.add("Ada", "poet")
    player.press("s").click("language: fr").press("escape").settle()
    assert player.app.controls.named("new game").label == "Partie classique"
    assert (first.name, first.on_record) == ("Joueur 1", Participant("Player 1", "aviator", "first"))
    french = router.household.add("Zoé", "singer")
    for profile, spoken in ((english, "en"), (french, "fr"), (english, "en"), (first, "fr")):
        router.play_as(profile)
        assert language.current() == spoken


def test_a_score_sheet_in_french_has_french_cards_and_keeps_its_columns():
    with language.speaking("fr"):
        lines = score_text(finished(1), ("Zoé", "Dolly"), "").splitlines()
    assert max(map(len, lines)) <= WIDTH and not any("K♠" in line for line in lines)
    assert any("R♠" in line for line in lines)
    assert len({line.index("pioche") for line in lines[6:] if line.count("pioche") == 2}) == 1
