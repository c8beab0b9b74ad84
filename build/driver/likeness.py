"""How far two pictures differ, to an eye that forgives a pixel's shift and another way of filtering."""

import numpy as np
import pygame

PATCH = 8  # pixels


def unlike_share(first, second, tolerance=40):
    """The share of patches whose mean colours differ by more than the tolerance, of 255."""
    assert first.size == second.size
    size = first.width // PATCH, first.height // PATCH
    one, other = (pygame.surfarray.array3d(pygame.transform.smoothscale(each, size)) for each in (first, second))
    return float((np.abs(one.astype(int) - other).max(axis=2) > tolerance).mean())
