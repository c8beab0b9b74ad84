"""What a finished night has opened and won, revealed one by one, and the feats that it has brought nearest."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.language import Phrase, PluralPhrase, tr, trn
from game.modes.night.document import summary_of
from game.modes.night.night import Night
from game.modes.night.screens.collectibles import (
    COLLECTIBLES,
    Collectible,
    draw_collectible,
    draw_collectible_ahead,
    draw_feat_bar,
)
from game.modes.night.store import NightStore
from game.modes.night.trophies import TROPHIES
from game.modes.night.unlocks import FEATS, Career, career_of
from game.store.trophies import ALBUM
from game.ui.art.hotel.brush import drawn, glow, placed, shaded
from game.ui.kit import plates, theme
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.controls import Control
from game.ui.kit.easing import between, overshoot
from game.ui.widgets.buttons import columns, focus_ring
from game.ui.widgets.charm import draw_charm
from game.ui.widgets.place import NAME, Picture
from game.ui.widgets.trophies import STORIES

SHADOWED, SPRING = 0.45, 0.35  # seconds that a reward stays in shadow, and takes to spring out of it
_LONGEST, _SHORTEST, _IN_ALL = 2.6, 1.4, 12.0  # seconds for each reward, and that many should share
_NEAREST = 3
_PICTURE, _THUMBNAIL = 200, 58
_REACH = 330  # of the rays
_RAYS = glow(_REACH, _REACH, 190, "#ffc46a", 0.95) + "".join(
    placed(
        shaded(f"M0 0L-30 -{_REACH}H30Z", ("#ffe9a8 0.6", "#ffe9a8 0"), (0, 0), (0, -_REACH)), _REACH, _REACH, 1, turn
    )
    for turn in range(0, 360, 24)
)
_VELVET = plates.DIALOG._replace(top=(84, 20, 58), bottom=(34, 8, 34))
_LIT = plates.SHEEN._replace(opacity=0.2, edge=theme.PALE_GOLD, cut=8)
_KEEPSAKE = Phrase("A keepsake, with the hotel's compliments.")
_HEADINGS = {"charm": Phrase("A new charm"), "pack": Phrase("A new starting pack")}


class Reward(NamedTuple):
    item: Collectible
    heading: Phrase
    reason: Phrase


class RewardsBoard:
    """`won` names the trophies and the trophy room's melds that are to be announced."""

    def __init__(self, store: NightStore, night: Night, won: Sequence[str]) -> None:
        others = [each for each in store.finished if each.id != night.id]
        self._before, self._after = career_of(others), career_of([*others, summary_of(night)])
        self.rewards = [*_won(won), *_opened(night, self._before, self._after)]
        self.each = max(_SHORTEST, min(_LONGEST, _IN_ALL / max(1, len(self.rewards))))
        self._pointed_at: int | None = None
        locked = (name for name in FEATS if not self._after.is_open(name))
        self._nearest = sorted(locked, key=lambda name: -self._after.nearness(name))[:_NEAREST]

    @property
    def seconds(self) -> float:
        """Until the last reward is in sight."""
        return self.each * max(0, len(self.rewards) - 1) + SHADOWED + SPRING

    def picture_centre(self, box: FRect) -> theme.Point:
        return box.x + 134, box.centery - 36 * (len(self.rewards) > 1)

    def prepare(self, canvas: Canvas) -> None:
        canvas.ahead(*_rays(canvas))
        for reward in self.rewards:
            for size, found in ((_PICTURE, False), (_PICTURE, True), (_THUMBNAIL, True)):
                draw_collectible_ahead(canvas, reward.item, size, found)

    def draw(self, canvas: Canvas, box: FRect, age: float) -> None:
        """`age` is the time since the first reward was due."""
        canvas.plate(box.inflate(40, 36), _VELVET)
        if not self.rewards:
            self._draw_nothing_new(canvas, box)
            return
        latest = max(0, min(len(self.rewards) - 1, int(age / self.each)))
        pointed = (place for place in range(len(self.rewards)) if canvas.controls.hot == f"reward {place + 1}")
        self._pointed_at = next(pointed, self._pointed_at)
        shown = latest if self._pointed_at is None else self._pointed_at
        self._draw_reward(canvas, box, self.rewards[shown], age - self.each * shown - SHADOWED)
        if len(self.rewards) > 1:
            self._draw_row(canvas, FRect(box.x, box.bottom - 68, box.w, 68), age, shown)

    def draw_nearest(self, canvas: Canvas, box: FRect, filled: float) -> None:
        """The bars go from where they stood before the night to where they stand now, as `filled` goes to 1."""
        canvas.plate(box, plates.TRAY._replace(opacity=1))
        if not self._nearest:
            canvas.text(tr("You have found every charm and every pack."), box, theme.LEAD, theme.MINT, CENTRE)
            return
        canvas.text(tr("Next to open"), FRect(box.x, box.y + 4, box.w, 34), NAME, theme.PALE_GOLD, CENTRE)
        cells = columns(FRect(box.x + 16, box.y + 38, box.w - 32, box.h - 50), _NEAREST, 16)
        for name, cell in zip(self._nearest, cells, strict=False):
            item, words = COLLECTIBLES[name], FRect(cell.x + 78, cell.y, cell.w - 78, cell.h - 30)
            draw_collectible(canvas, item, (cell.x + 36, words.centery), 70 if item.kind == "charm" else 52, False)
            canvas.text(FEATS[name].line(), words, theme.SMALL_BOLD)
            reached = between(self._before.progress(name), self._after.progress(name), filled)
            draw_feat_bar(canvas, FRect(cell.x, cell.bottom - 28, cell.w, 28), name, reached)

    def _draw_nothing_new(self, canvas: Canvas, box: FRect) -> None:
        found = len(self._after.pool)
        draw_charm(canvas, "guest_book", self.picture_centre(box), _PICTURE)
        words = tr("Your album holds {n} charms.", n=found)
        if self._nearest:
            words = tr("Play a table to its end, and the night always opens something.")
        canvas.text(words, FRect(box.x + 280, box.y, box.w - 290, box.h), theme.LEAD, theme.PALE_GOLD)

    def _draw_reward(self, canvas: Canvas, box: FRect, reward: Reward, age: float) -> None:
        centre, item = self.picture_centre(box), reward.item
        if age < 0:
            draw_collectible(canvas, item, centre, _PICTURE, False, 0.8 + 0.4 * max(age, -SHADOWED))
            if reward is self.rewards[0]:
                teaser = trn("The night has something for you…", "The night has {n} things for you…", len(self.rewards))
                canvas.text(
                    teaser, FRect(box.x + 250, centre[1] - 60, box.w - 260, 120), theme.HEADING, theme.PALE_GOLD
                )
            return
        sprung, words = overshoot(age / SPRING, 4), FRect(box.x + 286, box.y, box.w - 290, 0)
        with canvas.within(FRect(box.x - 12, box.y - 10, box.w, box.h + 20)):
            canvas.sprite(canvas.art(*_rays(canvas)), centre, zoom=(sprung, sprung))
        draw_collectible(canvas, item, centre, _PICTURE, zoom=0.7 + 0.3 * sprung)
        roomy = canvas.fits(item.line(), theme.READING, FRect(0, 0, words.w, 96))
        parts = [
            (reward.heading(), theme.LABEL, theme.MINT),
            (item.title(), theme.TITLE, theme.CREAM),
            (item.line(), theme.READING if roomy else theme.BODY, theme.CREAM),
            (reward.reason(), theme.SMALL, theme.PALE_GOLD),
        ]
        heights = [canvas.measure(text, style, words.w)[1] + 6 for text, style, _ in parts]
        top = centre[1] - sum(heights) / 2
        for (text, style, ink), height in zip(parts, heights, strict=True):
            canvas.text(text, FRect(words.x, top, words.w, height), style, ink)
            top += height

    def _draw_row(self, canvas: Canvas, box: FRect, age: float, shown: int) -> None:
        width = min(box.w, 88 * len(self.rewards))
        cells = columns(FRect(box.centerx - width / 2, box.y, width, box.h), len(self.rewards), 0)
        for place, (reward, cell) in enumerate(zip(self.rewards, cells, strict=True)):
            if age >= self.seconds - SPRING:
                control = canvas.add(Control(f"reward {place + 1}", cell, partial(setattr, self, "_pointed_at", place)))
                focus_ring(canvas, control.name, cell.inflate(-8, -8))
            if place == shown:
                canvas.plate(cell, _LIT)
            found = age >= self.each * place + SHADOWED
            draw_collectible(
                canvas,
                reward.item,
                cell.center,
                _THUMBNAIL,
                found,
                min(1, cell.w / (86 if reward.item.kind in ("pack", "meld") else 66)),
            )


def _rays(canvas: Canvas) -> Picture:
    square = FRect(0, 0, 2 * _REACH, 2 * _REACH)
    return ("reward-rays", canvas.scale), partial(drawn, _RAYS, square, canvas.rect(square).size)


def _opened(night: Night, before: Career, after: Career) -> list[Reward]:
    rewards = []
    for name in filter(FEATS.__contains__, night.opened):
        feat, item = FEATS[name], COLLECTIBLES[name]
        earned = after.progress(name) >= feat.goal
        reason = Phrase("For your feat: {feat}", feat=feat.line) if earned else _KEEPSAKE
        rewards.append(Reward(item, _HEADINGS[item.kind], reason))
    if after.top_tier > before.top_tier:
        reason = Phrase("For winning the penthouse at tier {tier}.", tier=night.setup.tier)
        rewards.append(
            Reward(COLLECTIBLES[str(after.top_tier)], Phrase("Tier {tier} is open", tier=after.top_tier), reason)
        )
    return rewards


def _won(names: Sequence[str]) -> list[Reward]:
    """They are shown before the rest, so that what the next night can use stays in sight."""
    rewards = []
    if melds := sorted((name for name in names if name in ALBUM), key=lambda name: -ALBUM[name].points):
        line = PluralPhrase(
            "Your first, and one other meld too.", "Your first, and {n} other melds too.", n=len(melds) - 1
        )
        item = COLLECTIBLES[melds[0]]._replace(line=line if melds[1:] else Phrase("Your first."))
        rewards.append(
            Reward(
                item, Phrase("New in your album of melds"), Phrase("That album is in the trophy room, under Progress.")
            )
        )
    for name in names:
        if story := TROPHIES.get(name) or STORIES.get(name):
            item = Collectible("trophy", name, story.title, story.line)
            rewards.append(Reward(item, Phrase("A trophy"), Phrase("It stands in the trophy room, under Progress.")))
    return rewards
