"""The choice of a starting pack and a tier."""

from functools import partial

from pygame import FRect

from game.language import tr, trn
from game.modes.night.night import Setup
from game.modes.night.schedule import TIERS
from game.modes.night.screens.collectibles import (
    COLLECTIBLES,
    PACK_LIST,
    TIER_LIST,
    draw_collectible,
    draw_collectible_ahead,
    draw_feat_bar,
    how_to_open,
    is_found,
)
from game.modes.night.starting_packs import STARTING_PACKS
from game.modes.night.unlocks import Career
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, TOP, Canvas
from game.ui.kit.easing import overshoot
from game.ui.widgets.buttons import columns, pressable
from game.ui.widgets.charm import draw_charm
from game.ui.widgets.choices import option, selector

_SPREAD = 0.25  # seconds, for a pack to spring up
_LARGE = 156


class SetupPicker:
    """It starts at the `latest` night's choice. A locked pack or tier can be picked, to see what opens it."""

    def __init__(self, career: Career, latest: Setup | None) -> None:
        self._career, self._age = career, _SPREAD
        self.pack = latest.pack if latest and career.is_open(latest.pack) else career.packs[0]
        self.tier = min(latest.tier, career.top_tier) if latest else min(TIERS)

    @property
    def is_open(self) -> bool:
        return self._career.is_open(self.pack) and self.tier <= self._career.top_tier

    def update(self, step: float) -> bool:
        moving, self._age = self._age < _SPREAD, min(_SPREAD, self._age + step)
        return moving

    def prepare(self, canvas: Canvas) -> None:
        for pack in PACK_LIST:
            draw_collectible_ahead(canvas, pack, _LARGE, is_found(self._career, pack))

    def draw(self, canvas: Canvas, box: FRect) -> None:
        self._draw_pack(canvas, FRect(box.x, box.y, box.w, 222))
        row = FRect(box.x, box.y + 230, box.w, 76)
        selector(canvas, "pack", row, list(STARTING_PACKS), self.pack, self._pick_pack)
        for pack, spot in zip(PACK_LIST, columns(row, len(PACK_LIST), 6), strict=True):
            face = pressable(
                canvas, option("pack", pack.id, spot, partial(self._pick_pack, pack.id)), pack.id == self.pack
            )
            draw_collectible(canvas, pack, face.center, 54, is_found(self._career, pack))
        self._draw_tiers(canvas, FRect(box.x, box.y + 324, box.w, box.h - 324))

    def _pick_pack(self, pack: str) -> None:
        if pack != self.pack:
            self.pack, self._age = pack, 0.0

    def _draw_pack(self, canvas: Canvas, box: FRect) -> None:
        pack = COLLECTIBLES[self.pack]
        found, words = is_found(self._career, pack), FRect(box.x + 262, box.y + 14, box.w - 278, box.h - 28)
        canvas.plate(box, plates.BAIZE)
        zoom = 1 if canvas.settings.reduced_motion else 0.7 + 0.3 * overshoot(self._age / _SPREAD, 2.5)
        draw_collectible(canvas, pack, (box.x + 134, box.centery - 2), _LARGE, found, zoom)
        canvas.text(pack.title(), FRect(words.x, words.y, words.w, 44), theme.LEAD, theme.PALE_GOLD)
        if found:
            kit = STARTING_PACKS[self.pack].kit
            canvas.text(pack.line(), FRect(words.x, words.y + 46, words.w, 112), down=TOP)
            draw_charm(canvas, "franc", (words.x + 18, words.bottom - 18), 36)
            francs = trn("One franc", "{n} francs", kit.francs)
            canvas.text(francs, FRect(words.x + 44, words.bottom - 34, words.w - 44, 32), theme.LABEL, theme.PALE_GOLD)
        else:
            canvas.text(pack.line(), FRect(words.x, words.y + 44, words.w, 58), theme.SMALL, theme.MIST, down=TOP)
            canvas.text(how_to_open(pack), FRect(words.x, words.y + 104, words.w, 58), theme.SMALL_BOLD, down=1)
            bar = FRect(words.x, words.bottom - 30, words.w, 28)
            draw_feat_bar(canvas, bar, pack.id, self._career.progress(pack.id))

    def _draw_tiers(self, canvas: Canvas, box: FRect) -> None:
        pick, row = partial(setattr, self, "tier"), FRect(box.x, box.y, box.w, 68)
        selector(canvas, "tier", row, list(TIERS), self.tier, pick)
        for number, tier, spot in zip(TIERS, TIER_LIST, columns(row, len(TIERS), 6), strict=True):
            control = option("tier", number, spot, partial(pick, number))
            control.keys = (tier.id,)
            face = pressable(canvas, control, number == self.tier)
            draw_collectible(canvas, tier, face.center, 58, is_found(self._career, tier))
        tier = COLLECTIBLES[str(self.tier)]
        heading = tr("Tier {tier}: {title}", tier=self.tier, title=tier.title)
        canvas.text(heading, FRect(box.x, row.bottom + 2, box.w, 40), theme.LEAD, theme.PALE_GOLD, CENTRE)
        if not is_found(self._career, tier):
            note = tr("To open it, win the penthouse at tier {tier}.", tier=self.tier - 1)
        else:
            note = tr("The rules of the tiers below it hold too.") if self.tier > 2 else ""
        canvas.text(tier.line(), FRect(box.x, row.bottom + 42, box.w, 27), theme.SMALL, theme.CREAM, CENTRE)
        canvas.text(note, FRect(box.x, row.bottom + 69, box.w, 27), theme.SMALL, theme.MIST, CENTRE)
