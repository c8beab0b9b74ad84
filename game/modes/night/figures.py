"""Chips and multipliers as they are written."""

from game.language import PhraseIn, number

_UNITS = (
    (10**12, PhraseIn("trillions", "{figure}T")),
    (10**9, PhraseIn("billions", "{figure}B")),
    (10**6, PhraseIn("millions", "{figure}M")),
)


def chips_text(chips: float) -> str:
    """At most six digits, for any number that a night can reach. It never shows more than was made."""
    whole = round(chips)
    if whole >= 10**15:
        digits = str(whole)
        return f"{number(int(digits[:2]) / 10, '.1f')}e{len(digits) - 1}"
    for size, unit in _UNITS:
        if whole >= size:
            decimals = 4 - len(str(whole // size))
            return unit(figure=number(whole * 10**decimals // size / 10**decimals, f".{decimals}f"))
    return number(whole, ",")


def times_text(times: float) -> str:
    return number(times, "g") if times < 1000 else chips_text(times)
