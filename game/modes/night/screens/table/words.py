"""What the table says of a move before it is made."""

from game.language import Phrase, tr, trn
from game.modes.night.bill import next_tip, tips, tips_for_leaving
from game.modes.night.charms.growing import grows_in_play
from game.modes.night.figures import chips_text
from game.modes.night.kit import family_of
from game.modes.night.previews import CardPreview
from game.modes.night.services import FINISH_LINES
from game.modes.night.table import PLAYER, NightTable
from game.rules.cards import GLASS, Card
from game.rules.declaring import is_broken
from game.rules.melds import Meld, recipes

# For an answer that wins, and for a lead.
_DECLARES = (
    Phrase("{card!c} wins, and you can declare: {title}, for {paid}."),
    Phrase("If {card} wins, you can declare: {title}, for {paid}."),
)
_CASHES = (
    Phrase("{card!c} wins, and cashes the pot for {paid}."),
    Phrase("If {card} wins, it cashes the pot for {paid}."),
)
_FILLS = Phrase("{card!c} wins: +{pot} for the pot."), Phrase("If {card} wins: at least +{pot} for the pot.")


def about_card(table: NightTable, card: Card, preview: CardPreview) -> str:
    then = preview.then
    if preview.wins is False:
        words = Phrase("{card!c} loses the trick.")
    else:
        words = (_FILLS if not then else _DECLARES if then.meld else _CASHES)[preview.wins is None]
    title = then.meld.title if then and then.meld else ""
    said = words(card=card.named, title=title, paid=chips_text(preview.paid), pot=chips_text(preview.pot))
    at_risk = card.finish == GLASS and not preview.wins
    more = FINISH_LINES[GLASS] if at_risk else about_marrying(table, card) or FINISH_LINES.get(card.finish, "")
    return f"{said} {more}".strip()


def about_marrying(table: NightTable, card: Card) -> str:
    """When a card that has been married may marry again."""
    if Meld.MARRIAGE.mark not in card.marks:
        return ""
    view = table.view(PLAYER)
    for aim, recipe in recipes(view.trumps, view.melds_of(PLAYER)).items():
        its_own = family_of(aim.meld) == "marriages" and any(need.takes(card) for need in recipe)
        if its_own and is_broken(aim, recipe, view.broken[PLAYER]):
            return tr("Its marriage is broken, so it may marry again.")
    return tr("It may marry again once you play another married card of its suit.")


def about_turn(table: NightTable) -> str:
    """Said while no card is pointed at."""
    if not table.made:
        return tr("Follow suit, and win the trick if you can.") if table.state.must_answer else ""
    francs, tip = tips_for_leaving(table.terms, table.totals.tricks_left), next_tip(table.terms, table.totals.chips)
    leave = trn("Leave now for {n} franc.", "Leave now for {n} francs.", francs) if francs else ""
    more = tips(table.terms, tip or 0) - tips(table.terms, table.totals.chips)
    stay = tr("Playing on to {chips} earns a tip of {n} francs.", chips=chips_text(tip), n=more) if tip else ""
    grows = any(grows_in_play(held.id) for held in table.terms.kit.charms)
    return " ".join(filter(None, (leave, stay, tr("Charms grow only while you play.") if grows else "")))
