"""Opaque pictures. They never take the window's pixel format, which on a Mac has an alpha channel that blits spoil."""

from pygame import SRCALPHA, Surface

_NO_ALPHA = (0xFF0000, 0x00FF00, 0x0000FF, 0)
_BAND = 40_000  # pixels


def opaque(size: tuple[int, int]) -> Surface:
    return Surface(size, 0, 32, _NO_ALPHA)


def has_alpha(surface: Surface) -> bool:
    return bool(surface.get_masks()[3])


def ready_to_blit(surface: Surface) -> Surface:
    """With its channels in the order that blits fastest. Unlike `convert_alpha` it needs no display."""
    if surface.get_masks()[:3] == _NO_ALPHA[:3]:
        return surface
    ready, rows = Surface(surface.size, SRCALPHA), max(1, _BAND // max(1, surface.width))
    for top in range(0, surface.height, rows):  # in bands, since a blit keeps the GIL
        ready.blit(surface, (0, top), (0, top, surface.width, rows))
    return ready
