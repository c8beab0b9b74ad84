"""How the coach's figures grow with the form. Its thresholds are all written in the two-pack game's points."""

from game.rules.form import Form

_SETTLED = 10  # a Rubicon game's worth swings about this many times as far as a two-pack hand's lead


def stakes_of(form: Form) -> int:
    """What a threshold in points is multiplied by."""
    return _SETTLED if form.settled else 1
