"""What nights open for later ones: charms and starting packs, each by a feat, and the tiers."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from game.language import Phrase
from game.modes.night.charms import CHARMS
from game.modes.night.deeds import Deeds, merged
from game.modes.night.schedule import TIERS
from game.modes.night.starting_packs import STARTING_PACKS


class Feat(NamedTuple):
    deed: str
    goal: int
    wording: Phrase

    @property
    def line(self) -> Phrase:
        return self.wording.filled(n=self.goal)


_WORDINGS = {
    "marriages": Phrase("Declare {n:,} marriages."),
    "beziques": Phrase("Declare {n:,} beziques."),
    "fours": Phrase("Declare {n:,} fours."),
    "sequences": Phrase("Declare {n:,} sequences."),
    "melds": Phrase("Declare {n:,} melds."),
    "mended": Phrase("Mend {n:,} melds."),
    "tricks": Phrase("Win {n:,} tricks."),
    "brisques": Phrase("Win {n:,} aces and tens."),
    "last tricks": Phrase("Win the last trick {n:,} times."),
    "tables": Phrase("Win {n:,} tables."),
    "hosts": Phrase("Beat a host {n:,} times."),
    "doubled": Phrase("Double a quota {n:,} times."),
    "spoiled": Phrase("Have {n:,} melds declared against you."),
    "charms": Phrase("Take {n:,} charms from the shop."),
    "services": Phrase("Buy {n:,} services."),
    "improvements": Phrase("Buy {n:,} improvements."),
    "new offers": Phrase("Ask for {n:,} new offers."),
    "sold": Phrase("Sell {n:,} charms."),
    "meld-royal-marriage": Phrase("Declare {n:,} royal marriages."),
    "meld-double-bezique": Phrase("Declare {n:,} double beziques."),
    "meld-triple-bezique": Phrase("Declare {n:,} triple beziques."),
    "meld-four-aces": Phrase("Declare four aces {n:,} times."),
    "best payment": Phrase("Be paid {n:,} chips at once."),
    "best table": Phrase("Make {n:,} chips at one table."),
    "best pot": Phrase("Fill the pot to {n:,}."),
    "best melds": Phrase("Declare {n:,} melds at one table."),
    "best tricks": Phrase("Win {n:,} tricks at one table."),
    "best francs": Phrase("Hold {n:,} francs."),
    "best level": Phrase("Improve one family {n:,} times in a night."),
    "best height": Phrase("Win {n:,} tables in one night."),
}
# By the id of the charm or the pack that it opens, roughly from the easiest to the hardest.
FEATS = {
    name: Feat(deed, goal, _WORDINGS[deed])
    for name, deed, goal in (
        ("honeymoon", "best height", 3),
        ("horseshoe", "tricks", 120),
        ("veil", "marriages", 50),
        ("telegram", "melds", 150),
        ("smuggler", "meld-double-bezique", 12),
        ("tray", "doubled", 30),
        ("pen", "tricks", 400),
        ("calling_card", "beziques", 80),
        ("abacus", "meld-four-aces", 30),
        ("feather", "spoiled", 150),
        ("compass", "sequences", 40),
        ("stamps", "brisques", 800),
        ("crimson", "meld-royal-marriage", 100),
        ("ticket", "services", 90),
        ("pearls", "brisques", 1100),
        ("crown", "meld-royal-marriage", 140),
        ("cane", "last tricks", 90),
        ("bank_book", "best francs", 45),
        ("umbrella", "spoiled", 320),
        ("cufflinks", "meld-triple-bezique", 10),
        ("high_society", "fours", 200),
        ("sabre", "tables", 150),
        ("casket", "marriages", 350),
        ("suitcase", "services", 180),
        ("cat", "best tricks", 12),
        ("tiara", "beziques", 300),
        ("mask", "hosts", 60),
        ("gloves", "last tricks", 170),
        ("ice_swan", "sold", 60),
        ("cigar", "doubled", 170),
        ("opera_glasses", "new offers", 150),
        ("piquet", "improvements", 220),
        ("wallet", "best francs", 70),
        ("dance_card", "best melds", 11),
        ("hourglass", "mended", 500),
        ("parrot", "charms", 200),
        ("ladder", "sequences", 90),
        ("mirror", "best payment", 1_000_000),
        ("top_hat", "meld-royal-marriage", 240),
        ("candle", "best height", 19),
    )
}


class FinishedNight(Protocol):
    @property
    def deeds(self) -> Deeds: ...

    @property
    def opened(self) -> tuple[str, ...]: ...

    @property
    def tier_won(self) -> int:
        """0 if it was not cleared, or came from a code."""


class Career(NamedTuple):
    """What a player's finished nights add up to."""

    deeds: Deeds
    opened: frozenset[str]
    top_tier: int  # the hardest that may be chosen

    def is_open(self, name: str) -> bool:
        """Of a charm or a starting pack."""
        return name in self.opened or name not in FEATS

    @property
    def pool(self) -> tuple[str, ...]:
        return tuple(filter(self.is_open, CHARMS))

    @property
    def packs(self) -> tuple[str, ...]:
        return tuple(filter(self.is_open, STARTING_PACKS))

    def progress(self, name: str) -> int:
        return min(self.deeds.get(FEATS[name].deed, 0), FEATS[name].goal)

    def nearness(self, name: str) -> float:
        """From 0 to 1. A record that is half reached is much further off than a total that is."""
        return float((self.progress(name) / FEATS[name].goal) ** (4 if FEATS[name].deed.startswith("best") else 1))

    def opened_by(self, deeds: Deeds) -> tuple[str, ...]:
        """What a night with these deeds opens. If it finishes no feat, the hotel gives the nearest as a keepsake."""
        after = self._replace(deeds=merged(self.deeds, deeds))
        shares = {name: after.nearness(name) for name in FEATS if not self.is_open(name)}
        if done := tuple(name for name, share in shares.items() if share == 1):
            return done
        return (max(shares, key=shares.__getitem__),) if shares and deeds.get("tables played") else ()


def career_of(nights: Iterable[FinishedNight]) -> Career:
    nights = list(nights)
    won = max((night.tier_won for night in nights), default=0)
    opened = frozenset(name for night in nights for name in night.opened)
    return Career(merged(*(night.deeds for night in nights)), opened, min(won + 1, max(TIERS)))
