"""The real game from the command line, with its frame loop replaced by one move and an ending."""

import sys

import pytest

from game.cli import main
from game.rules.record import write_record
from game.rules.shuffle import shuffled
from game.store.folder import Folder
from game.store.household import Household
from tests.store.games import autosave, history, unfinished

ONE_MOVE = """
import os, pygame, signal
from game.rules.hand import legal_moves
from game.app.router import Router
from game.modes.classic.screens.mode import ClassicMode
from tests.store.games import fill_disk

def run(router, loop=Router.run):
    app, match = router.app, router.mode(ClassicMode).sitting.match
    router.saves.flush()
    {before}
    match.play(match.turn, legal_moves(match.state)[0])
    {after}

Router.run = run
"""


@pytest.fixture
def play(bezique):
    def play(*words, before="pass", after="pass", **variables):
        script = ONE_MOVE.format(before=before, after=after)
        return bezique("--windowed", "800x480", *words, before=script, SDL_VIDEODRIVER="dummy", **variables)

    return play


def moves_saved(home):
    return len(autosave(home).game.hands[0].moves)


def test_open_continues_a_file_and_a_seed_then_displaces_it(play, tmp_path):
    (tmp_path / "sent.json").write_bytes(write_record(unfinished(1)))
    assert play("--open", tmp_path / "sent.json") == (0, [], [])
    opened = autosave(tmp_path)
    assert opened.game.rewound(0, 4) == unfinished(1).game and moves_saved(tmp_path) == 5
    assert play("--seed", 7, "--level", "Club") == (0, [], [])
    seeded = autosave(tmp_path)
    assert (seeded.game.hands[0].pack, seeded.notes.level, history(tmp_path)) == (shuffled(7, 1), "club", [opened])


@pytest.mark.parametrize(
    "ending",
    [
        "raise KeyboardInterrupt",
        pytest.param(
            "signal.raise_signal(signal.SIGTERM); loop(router)",
            marks=pytest.mark.skipif(sys.platform == "win32", reason="nothing sends SIGTERM there"),
        ),
    ],
)
def test_being_told_to_stop_saves_and_leaves_quietly(play, tmp_path, ending):
    assert play("--seed", 7, after=ending) == (0, [], [])
    assert moves_saved(tmp_path) == 1


@pytest.mark.parametrize("fault", ["1 / 0", "app.stack.top.leave = lambda: 1 / 0"], ids=["playing", "closing"])
def test_an_unexpected_error_saves_logs_and_says_where(play, tmp_path, fault):
    status, _, [line] = play("--seed", 7, after=fault)
    assert (status, moves_saved(tmp_path)) == (1, 1)
    assert "Your game is saved" in line and line.endswith(str(tmp_path / "error.log"))
    assert "ZeroDivisionError" in (tmp_path / "error.log").read_text()


def test_the_dialog_says_where_too_and_claims_no_save_that_failed(play, tmp_path):
    full = "fill_disk(type('Patch', (), {'setattr': setattr})); pygame.display.message_box = print"
    status, dialog, _ = play("--seed", 7, before=full, after="del os.environ['SDL_VIDEODRIVER']; 1 / 0")
    assert (status, moves_saved(tmp_path)) == (1, 0)
    assert "could not be saved" in dialog[0] and str(tmp_path / "error.log") in dialog[-1]


def test_with_an_unusable_data_folder_the_game_starts_and_the_log_goes_elsewhere(play, tmp_path):
    (tmp_path / "file").touch()
    _, _, [line] = play("--seed", 7, after="1 / 0", BEZIQUE_HOME=str(tmp_path / "file"), TMPDIR=str(tmp_path))
    assert "ZeroDivisionError" in line and line.endswith(str(tmp_path / "Bezique" / "error.log"))


def test_a_file_is_refused_in_the_language_of_whoever_played_last(tmp_path, monkeypatch, capsys):
    household = Household(Folder(tmp_path))
    (zoe := household.add("Zoé", "poet")).settings.change(language="fr")
    household.machine.change(player=zoe.id)
    household.top.save_pending()
    monkeypatch.setenv("BEZIQUE_HOME", str(tmp_path))
    assert main(["--open", str(tmp_path / "none.json")]) == 2
    assert capsys.readouterr().err.endswith("none.json\xa0: ce fichier n’existe pas\n")


def test_with_no_console_messages_go_to_a_dialog(bezique):
    unseen = "import os, sys, pygame; sys.stdout = sys.stderr = None\n"
    unseen += "pygame.display.message_box = lambda title, text, kind: os.write(1, f'{kind}: {text}'.encode())"
    assert bezique("--version", before=unseen)[1][0].startswith("info: bezique ")
    assert bezique("--sed", before=unseen)[1][0].startswith('error: Unknown flag "--sed"')
