"""What the shop says of each thing that it sells."""

from collections import Counter
from typing import NamedTuple, cast

from game.language import Phrase, tr, trc
from game.modes.night.charms import CHARMS
from game.modes.night.kit import IMPROVEMENTS, Family, Kit
from game.modes.night.services import SERVICES
from game.modes.night.shop import Item
from game.rules.cards import SUIT_NAMES, Card, Cards
from game.ui.kit import theme

_KINDS = {"common": Phrase("Common charm"), "uncommon": Phrase("Uncommon charm"), "rare": Phrase("Rare charm")}
_RARITY_COLOURS = {"common": theme.MIST, "uncommon": theme.MINT, "rare": (255, 170, 226)}
# The charms that are worth most to a pack built for one family.
_CHARMS_OF_FAMILY: dict[Family, tuple[str, ...]] = {
    "marriages": ("ring", "bouquet", "cake", "veil", "casket", "top_hat"),
    "beziques": ("brooch", "locket", "calling_card", "tiara"),
    "fours": ("clover", "epaulette", "olives"),
    "sequences": ("fan", "accordion", "ladder", "compass"),
    "brisques": ("monocle", "pearls", "stamps", "champagne"),
}


class Ware(NamedTuple):
    picture: str
    title: str
    kind: str
    colour: theme.Colour  # of its kind
    line: str
    hint: str = ""  # what the pack has for it


def ware_of(item: Item, kit: Kit) -> Ware:
    if item.kind == "charm":
        return charm_ware(item.id, kit)
    if item.kind == "service":
        service = SERVICES[item.id]
        return Ware(f"service_{item.id}", service.title(), tr("For your pack"), theme.SKY, service.line())
    family = cast(Family, item.id)
    level = kit.level(family) + 1
    return family_ware(family, kit, level)._replace(kind=tr("Level {now} → {next}, in all:", now=level, next=level + 1))


def charm_ware(charm_id: str, kit: Kit) -> Ware:
    charm = CHARMS[charm_id]
    family = next((family for family, charms in _CHARMS_OF_FAMILY.items() if charm_id in charms), None)
    kind, hint = _KINDS[charm.rarity](), _hint(family, kit.pack) if family else ""
    return Ware(charm_id, charm.title(), kind, _RARITY_COLOURS[charm.rarity], charm.line(), hint)


def family_ware(family: Family, kit: Kit, levels: int) -> Ware:
    """A family, with what that many improvements add to it. It starts at level 1."""
    each = IMPROVEMENTS[family]
    line = each.line(chips=each.chips * levels, times=each.times * levels) if levels else tr("Not yet improved.")
    level = trc("of a family of melds", "Level {n}", n=levels + 1)
    return Ware(f"improve_{family}", each.title(), level, theme.PALE_GOLD, line, _hint(family, kit.pack))


def _hint(family: Family, pack: Cards) -> str:
    ranks, faces = Counter(card.rank for card in pack), Counter(card.face for card in pack)
    counts = {"aces": ranks["A"], "kings": ranks["K"], "queens": ranks["Q"], "jacks": ranks["J"]}
    match family:
        case "marriages":
            return tr("A marriage is a king and queen of one suit. Your kings: {kings}. Queens: {queens}.", **counts)
        case "beziques":
            queens, jacks = faces[Card("Q", "S")], faces[Card("J", "D")]
            return tr(
                "A bezique is the Q♠ with the J♦. Your Q♠: {queens}. Your J♦: {jacks}.", queens=queens, jacks=jacks
            )
        case "fours":
            return tr(
                "Fours are of one rank. Your aces: {aces}. Kings: {kings}. Queens: {queens}. Jacks: {jacks}.", **counts
            )
        case "sequences":
            suit, count = Counter(card.suit for card in pack).most_common(1)[0]
            return tr(
                "A sequence is A, 10, K, Q, J of one suit. Your longest suit: {n} {suit}.",
                n=count,
                suit=SUIT_NAMES[suit],
            )
    return tr("Brisques are aces and tens: {n} of your {all} cards.", n=ranks["A"] + ranks["T"], all=len(pack))
