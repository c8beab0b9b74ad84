"""The three sets of rules that New game offers, as changes to the settings.

The settings' own switches are always the rules in force, so one that is typed into the file takes effect.
"""

from dataclasses import replace
from typing import Any

from game.rules.switches import AS_TAKEN, END_OF_HAND, TRADITIONAL, Rules
from game.store.settings import Settings

# Each switch besides the target, with its value when it is on.
SWITCHES: dict[str, Any] = {
    "brisques": AS_TAKEN,
    "seven_of_trumps": True,
    "seven_when_played": True,
    "table_melds": True,
    "finish": END_OF_HAND,
}
STANDARD, TRADITION, OWN = "standard", "traditional", "own"


def switches_on(rules: Rules) -> tuple[str, ...]:
    """The names of the switches that are on."""
    return tuple(name for name, on in SWITCHES.items() if getattr(rules, name) == on)


def with_switch(rules: Rules, name: str, on: bool) -> Rules:
    """The same rules with one switch turned on or off."""
    return replace(rules, **{name: SWITCHES[name] if on else getattr(Rules(), name)})


def rule_set_of(rules: Rules) -> str:
    """The set that these rules amount to."""
    return {(): STANDARD, switches_on(TRADITIONAL): TRADITION}.get(switches_on(rules), OWN)


def chosen_rule_set(settings: Settings) -> str:
    """The set to show as chosen. That is OWN if the player chose it, even where it equals another set."""
    own = settings.own_chosen and set(settings.own_rules) == set(switches_on(settings.two_pack_rules))
    return OWN if own else rule_set_of(settings.two_pack_rules)


def changes_for_rule_set(settings: Settings, rule_set: str) -> dict[str, Any]:
    """The changes to the settings that choose a set. The player's own switches are remembered as they stand."""
    own = switches_on(settings.two_pack_rules) if chosen_rule_set(settings) == OWN else settings.own_rules
    on = {STANDARD: (), TRADITION: switches_on(TRADITIONAL), OWN: own}[rule_set]
    return _with_only(on) | {"own_rules": own, "own_chosen": rule_set == OWN}


def changes_for_switch(settings: Settings, name: str, on: bool) -> dict[str, Any]:
    """The changes to the settings that turn one switch on or off, which makes the set the player's own."""
    own = switches_on(with_switch(settings.two_pack_rules, name, on))
    return _with_only(own) | {"own_rules": own, "own_chosen": True}


def _with_only(on: tuple[str, ...]) -> dict[str, Any]:
    return {name: value if name in on else getattr(Rules(), name) for name, value in SWITCHES.items()}
