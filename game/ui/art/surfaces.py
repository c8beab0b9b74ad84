"""Opaque pictures. They never take the window's pixel format, which on a Mac has an alpha channel that blits spoil."""

from pygame import Surface

_NO_ALPHA = (0xFF0000, 0x00FF00, 0x0000FF, 0)


def opaque(size: tuple[int, int]) -> Surface:
    return Surface(size, 0, 32, _NO_ALPHA)


def has_alpha(surface: Surface) -> bool:
    return bool(surface.get_masks()[3])


def ready_to_blit(surface: Surface) -> Surface:
    """With its channels in the order that blits fastest."""
    return surface if surface.get_masks()[:3] == _NO_ALPHA[:3] else surface.convert_alpha()
