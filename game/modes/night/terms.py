"""The terms of one table: the form that it is played in, and the charms and the rule that act there."""

from typing import NamedTuple

from game.modes.night.charms import CHARMS
from game.modes.night.effects import Effect
from game.modes.night.kit import Kit
from game.modes.night.opponents import pack_of
from game.modes.night.schedule import Booking
from game.modes.night.till import Source
from game.rules.form import Form, SeatRules
from game.rules.melds import RUBICON_TABLE

TRICKS = 12
CHANGES = 3  # how many cards may be changed at a table
_SEAT = SeatRules(melds=RUBICON_TABLE._replace(makes_trumps=False))


class Actor(NamedTuple):
    """A charm or a rule, in its turn to act."""

    effect: Effect
    source: Source
    counted: int  # the slot whose count it reads, which differs for a charm that copies another


class Terms(NamedTuple):
    kit: Kit
    booking: Booking
    form: Form
    changes: int
    rule: Effect | None  # the booking's, unless a charm keeps it off
    shut_off: int | None  # the slot of a charm that does nothing here
    actors: tuple[Actor, ...]
    in_force: frozenset[str]  # the ids of the rule and of the charms that work here


def terms_for(kit: Kit, booking: Booking) -> Terms:
    rule = None if kit.holds("mask") else booking.rule
    shut_off = 0 if rule and rule.id == "jealousy" and kit.charms else None
    working = {slot: CHARMS[held.id] for slot, held in enumerate(kit.charms) if slot != shut_off}
    actors = [
        Actor(working[counted], Source("charm", slot), counted)
        for slot in working
        if (counted := copied_slot(kit, slot, shut_off)) in working
    ]
    actors += [Actor(rule, Source("rule"), 0)] if rule else []
    effects: list[Effect] = [*([rule] if rule else []), *working.values()]
    packs = kit.pack, pack_of(booking.opponent)
    form = Form(packs, (_SEAT, _SEAT), "first card", TRICKS, phase_two=False)
    for effect in effects:
        form = effect.bend(form) if effect.bend else form
    in_force = frozenset(effect.id for effect in effects)
    return Terms(
        kit, booking, form, 0 if "no_changes" in in_force else CHANGES, rule, shut_off, tuple(actors), in_force
    )


def copied_slot(kit: Kit, slot: int, shut_off: int | None = None) -> int:
    """The slot whose charm this one pays as: its own, unless it copies. -1 if it copies nothing."""
    for _ in kit.charms:
        if not (copies := CHARMS[kit.charms[slot].id].copies):
            return slot
        if (slot := copies(slot)) >= len(kit.charms) or slot == shut_off:
            break
    return -1
