"""Round things. pygame's curves are jagged, so they are drawn large and scaled down, once for each size."""

from functools import lru_cache

import pygame

from pegwise.ui import paint
from pegwise.ui.paint import BLACK, WHITE, Colour, colour_of, ink_on, mix
from pegwise.ui.window import fonts
from pegwise.wording.sentence import Face

_OVER = 3
_SHADES = 24


def _large(size: int, edge: Colour) -> pygame.Surface:
    # Transparent, but of the edge's colour, which scaling would otherwise darken.
    surface = pygame.Surface((size * _OVER, size * _OVER), pygame.SRCALPHA)
    surface.fill((*edge, 0))
    return surface


@lru_cache(maxsize=256)
def disc(size: int, colour: Colour, thickness: int = 0) -> pygame.Surface:
    """A filled circle or, with a thickness, a ring."""
    large = _large(size, colour)
    pygame.draw.circle(large, colour, large.get_rect().center, large.width / 2, thickness * _OVER)
    sprite = pygame.transform.smoothscale(large, (size, size))
    if not thickness:
        # Scaling rounds the colour down a little, which would show at a panel's corners.
        pygame.draw.circle(sprite, colour, (size / 2, size / 2), size / 2 - 1.5)
    return sprite


@lru_cache(maxsize=256)
def ball(size: int, colour: Colour) -> pygame.Surface:
    """Lit from the top left. The middle keeps the true colour, for the label's sake."""
    rim = mix(colour, BLACK, 0.42)
    large = _large(size, rim)
    middle = large.width / 2
    for step in range(_SHADES + 1):
        share = step / _SHADES
        centre = middle * (1 - 0.09 * share), middle * (1 - 0.12 * share)
        pygame.draw.circle(large, mix(rim, colour, share**0.6), centre, middle * (1 - 0.26 * share))
    for step in range(_SHADES):
        share = step / _SHADES
        glint = middle * (0.56 - 0.02 * share), middle * (0.48 - 0.04 * share)
        pygame.draw.circle(large, mix(colour, WHITE, 0.75 * share**1.6), glint, middle * 0.25 * (1 - share))
    return pygame.transform.smoothscale(large, (size, size))


def _tile(size: int, colour: Colour) -> pygame.Surface:
    edge = mix(colour, BLACK, 0.35)
    large = _large(size, edge)
    box, corner = large.get_rect(), large.width // 5
    pygame.draw.rect(large, edge, box, border_radius=corner)
    pygame.draw.rect(large, colour, (0, 0, box.width, box.height * 0.93), border_radius=corner)
    return pygame.transform.smoothscale(large, (size, size))


@lru_cache(maxsize=512)
def peg(face: Face, size: int) -> pygame.Surface:
    """A coloured peg, a blank, or a letter's tile, with its key on it."""
    ink = paint.BRIGHT if face.colour == "blank" else ink_on(colour_of(face))
    return _labelled(_bare_peg(face, size), face, ink)


def _bare_peg(face: Face, size: int) -> pygame.Surface:
    colour = colour_of(face)
    if face.colour != "blank":
        return ball(size, colour).copy() if face.colour else _tile(size, colour)
    sprite = disc(size, colour).copy()
    sprite.blit(disc(size, paint.SOFT, max(1, size // 28)))
    return sprite


def _labelled(sprite: pygame.Surface, face: Face, ink: Colour) -> pygame.Surface:
    size = sprite.width
    label = fonts.render(face.label, round(size * (0.6 if face.colour else 0.76)), ink, bold=True)
    inked = label.get_bounding_rect()
    # A tile's Q would look raised if it were centred with its tail.
    top = fonts.render("H", round(size * (0.6 if face.colour else 0.76)), ink, bold=True).get_bounding_rect()
    sprite.blit(label, (round(size / 2 - inked.left - inked.width / 2), round(size * 0.49 - top.centery)))
    return sprite


@lru_cache(maxsize=64)
def stroke(size: int, colour: Colour) -> pygame.Surface:
    """From bottom left to top right."""
    large = _large(size, colour)
    side, half = large.width, max(large.width / 18, _OVER)
    corners = (0, side - half), (side - half, 0), (side, half), (half, side)
    pygame.draw.polygon(large, colour, corners)
    return pygame.transform.smoothscale(large, (size, size))


@lru_cache(maxsize=64)
def cross(size: int, colour: Colour) -> pygame.Surface:
    sprite = stroke(size, colour).copy()
    sprite.blit(pygame.transform.flip(sprite, True, False))
    return sprite


@lru_cache(maxsize=64)
def arrow(size: int, colour: Colour, degrees: int) -> pygame.Surface:
    """It points right, before it is turned anticlockwise."""
    large = _large(size, colour)
    side = large.width
    pygame.draw.polygon(large, colour, ((side * 0.2, 0), (side * 0.9, side / 2), (side * 0.2, side)))
    return pygame.transform.rotate(pygame.transform.smoothscale(large, (size, size)), degrees)


@lru_cache(maxsize=256)
def struck_peg(face: Face, size: int) -> pygame.Surface:
    """Dimmed and struck through, with its key still legible."""
    sprite = _bare_peg(face, size)
    sprite.fill((255, 255, 255, 56), special_flags=pygame.BLEND_RGBA_MULT)
    line = stroke(max(round(size * 0.8), 1), paint.NO_MARK)
    sprite.blit(line, line.get_rect(center=sprite.get_rect().center))
    return _labelled(sprite, face, paint.SOFT)


@lru_cache(maxsize=64)
def ring(size: int, colour: Colour, thickness: int, is_round: bool) -> pygame.Surface:
    """To go round a peg, or round a letter's tile."""
    if is_round:
        return disc(size, colour, thickness)
    large = _large(size, colour)
    pygame.draw.rect(large, colour, large.get_rect(), thickness * _OVER, large.width // 4)
    return pygame.transform.smoothscale(large, (size, size))


@lru_cache(maxsize=64)
def square(width: int, height: int, colour: Colour, ground: Colour) -> pygame.Surface:
    """Of the notebook's grid, which has hundreds. It is opaque, since that is far quicker to draw."""
    large = pygame.Surface((width * _OVER, height * _OVER))
    large.fill(ground)
    pygame.draw.rect(large, colour, large.get_rect(), border_radius=min(large.size) // 5)
    return pygame.transform.smoothscale(large, (width, height))


@lru_cache(maxsize=64)
def mark(size: int, exact: bool) -> pygame.Surface:
    """A black or a white marker, ringed in the other colour so that it shows on anything."""
    sprite = disc(size, mix(WHITE, BLACK, 0.2) if exact else BLACK).copy()
    inner = max(size - 2 * max(1, size // 16), 1)
    sprite.blit(ball(inner, BLACK) if exact else disc(inner, WHITE), ((size - inner) // 2,) * 2)
    return sprite


def forget() -> None:
    """Dragging a window's edge would otherwise keep every picture in hundreds of sizes."""
    for cached in (disc, ball, peg, stroke, cross, arrow, struck_peg, ring, square, mark, fonts.render):
        cached.cache_clear()


def icon(size: int) -> pygame.Surface:
    sprite = _tile(size, paint.PANEL)
    side, margin = round(size * 0.38), round(size * 0.09)
    for at, name in enumerate(("red", "yellow", "blue", "green")):
        left, top = (margin if near else size - margin - side for near in (at % 2 == 0, at < 2))
        sprite.blit(ball(side, paint.PEGS[name]), (left, top))
    return sprite
