"""Every catalogue has a sound translation of all that a player can read, and nothing else."""

from datetime import date
from functools import cache

import pytest
from babel.messages import Catalog

from build.words import catalogues, extract
from build.words.check import faults
from game import language, usage
from game.language import CATALOGUES, Phrase, trn

PATHS = sorted(CATALOGUES.glob("*.po"))
template = cache(extract.template)


def test_all_words_for_a_player_are_marked_as_messages():
    assert list(extract.unmarked()) == []


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)
def test_a_catalogue_is_complete_and_compiled(path):
    """`python3 -m build.words` brings it up to date."""
    catalog = catalogues.read(path)
    assert list(faults(catalog, template())) == []
    assert path.with_suffix(".mo").read_bytes() == catalogues.compiled(catalog)


def test_each_language_has_its_catalogue():
    assert list(language.languages().items())[:2] == [("en", "English"), ("fr", "Français")]
    assert list(language.languages())[1:] == [path.stem for path in PATHS]


@pytest.mark.parametrize(
    ("english", "french", "flags", "fault"),
    [
        ("Keep {card}.", "", (), "no translation"),
        ("Keep {card}.", "Gardez {card}.", ("fuzzy",), "stale"),
        ("Save {card}.", "Gardez {card}.", (), "no longer says"),
        ("Keep {card}.", "Gardez {carte}.", (), "slots"),
        ("Keep {card}.", "Gardez-la.", (), "slots"),
        ("Keep {card}.", "Gardez {card.", (), "slots"),
        ("Keep {card}.", "Tenez à {card}.", (), "contraction"),
        ("Keep {card}.", "Gardez {card} et le K♠.", (), "English letter"),
        ("Keep {card}.", "Gardez {card}!", (), "no-break space"),
    ],
)
def test_the_check_finds_each_kind_of_fault(english, french, flags, fault):
    wanted, catalog = Catalog(), Catalog(locale="fr")
    wanted.add("Keep {card}.")
    catalog.add(english, french, flags=flags)
    assert any(fault in each for each in faults(catalog, wanted))


def test_numbers_dates_lists_and_plurals_follow_french_usage():
    with language.speaking("fr"):
        assert language.number(-12345.5, ",.1f") == "−12\xa0345,5"
        assert usage.percent(0.125, 1) == "12,5\xa0%"
        assert usage.long_date(date(2026, 8, 1)) == "Samedi 1er août 2026"
        assert usage.listed(["as", "dix", "roi"]) == "as, dix et roi"
        assert [trn("{n} point", "{n} points", n) for n in (0, 1, 2)] == ["0 point", "1 point", "2 points"]


def test_a_players_text_in_a_slot_stays_as_it_is():
    with language.speaking("fr"):
        assert Phrase("{others} and {last}", others="Marriage", last="{n!c} 1,5")() == "Marriage et {n!c} 1,5"
