"""Round things. pygame's curves are jagged, so they are drawn large and scaled down, once for each size."""

from functools import lru_cache
from io import BytesIO

import pygame

from pegwise.app.view.looks import Look, OnPegs
from pegwise.ui import paint
from pegwise.ui.looks import SCHEMES, SHAPES, Colour
from pegwise.ui.paint import BLACK, WHITE, colour_of, ink_on, mix
from pegwise.ui.window import fonts
from pegwise.wording.sentence import Face

_OVER = 3
_SHADES = 24
_CHUNKS = 16  # across a peg of the Amiga look
_SMALLEST_CHUNKY = 30  # pixels: a smaller peg has no room for them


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


def _chunky(size: int, colour: Colour, *, is_round: bool) -> pygame.Surface:
    """A few flat shades on a coarse grid, scaled up with its steps showing."""
    small = pygame.Surface((_CHUNKS, _CHUNKS), pygame.SRCALPHA)
    layers = (BLACK, (0, 0, 16, 16)), (mix(colour, BLACK, 0.35), (1, 1, 14, 14)), (colour, (1, 1, 13, 13))
    for shade, box in layers:
        (pygame.draw.ellipse if is_round else pygame.draw.rect)(small, shade, box)
    for glint in ((4, 3, 2, 1), (3, 4, 1, 2)) if is_round else ((1, 1, 13, 1), (1, 1, 1, 13)):
        small.fill(mix(colour, WHITE, 0.75), glint)
    scale = pygame.transform.scale if size >= _SMALLEST_CHUNKY else pygame.transform.smoothscale
    return scale(small, (size, size))


@lru_cache(maxsize=512)
def peg(face: Face, size: int, look: Look, on_pegs: OnPegs, is_out: bool = False) -> pygame.Surface:
    """A coloured peg, a blank, or a letter's tile. One that is out is faint and struck through."""
    scheme, is_plain = SCHEMES[look], look is Look.PSION
    sprite, ink = pygame.Surface((size, size), pygame.SRCALPHA), scheme.bright
    if face.colour == "blank" and not is_plain:
        sprite.blit(disc(size, scheme.edge, max(1, size // 22)))
    elif not is_plain:
        colour, ink = colour_of(face), ink_on(colour_of(face))
        if look is Look.AMIGA:
            sprite = _chunky(size, colour, is_round=bool(face.colour))
        else:
            sprite = ball(size, colour).copy() if face.colour else _tile(size, colour)
    if is_out:
        sprite = faded(sprite, 0.22)
        sprite.blit(icon("M4 20L20 4", size, scheme.edge, 1.5))
        ink = scheme.soft
    if is_plain or not face.colour or on_pegs is OnPegs.KEYS:
        _write_on(sprite, face.label, ink, 0.95 if is_plain else 0.6 if face.colour else 0.76)
    elif on_pegs is OnPegs.SHAPES and face.colour in SHAPES:
        corners = " ".join(f"{x},{y}" for x, y in SHAPES[face.colour])
        shape = _from_svg(f'<polygon points="{corners}" fill="rgb{ink}"/>', 100, max(round(size * 0.46), 1))
        sprite.blit(shape, shape.get_rect(center=sprite.get_rect().center))
    return sprite


@lru_cache(maxsize=256)
def faded(sprite: pygame.Surface, opacity: float) -> pygame.Surface:
    faint = sprite.copy()
    faint.fill((255, 255, 255, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    return faint


def _write_on(sprite: pygame.Surface, key: str, ink: Colour, share: float) -> None:
    size = sprite.width
    # A Q would look raised if it were centred with its tail.
    label, model = (fonts.render(text, round(size * share), ink, bold=True) for text in (key, "H"))
    middle = label.get_bounding_rect().centerx, model.get_bounding_rect().centery
    sprite.blit(label, (round(size / 2 - middle[0]), round(size * 0.49 - middle[1])))


def _from_svg(shapes: str, side: int, size: int) -> pygame.Surface:
    svg = f'<svg width="{side}" height="{side}">{shapes}</svg>'
    return pygame.image.load_sized_svg(BytesIO(svg.encode()), (size, size))


@lru_cache(maxsize=128)
def icon(path: str, size: int, colour: Colour, thickness: float) -> pygame.Surface:
    """The line of an SVG path in a square of 24."""
    pen = f'stroke="rgb{colour}" stroke-width="{thickness}" stroke-linecap="round" stroke-linejoin="round"'
    return _from_svg(f'<path d="{path}" fill="none" {pen}/>', 24, size)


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
def mark(size: int, exact: bool, look: Look) -> pygame.Surface:
    """Black or white, ringed in the other colour so that it shows on anything."""
    scheme = SCHEMES[look]
    black, white = (scheme.bright, scheme.field) if look is Look.PSION else (BLACK, WHITE)
    sprite = disc(size, mix(white, black, 0.2) if exact else black).copy()
    inner = max(size - 2 * max(1, size // 14), 1)
    sprite.blit(disc(inner, black if exact else white), ((size - inner) // 2,) * 2)
    return sprite


def forget() -> None:
    """Dragging a window's edge would otherwise keep every picture in hundreds of sizes."""
    for cached in (disc, ball, peg, faded, icon, ring, square, mark, fonts.render):
        cached.cache_clear()


def emblem(size: int) -> pygame.Surface:
    sprite = _tile(size, SCHEMES[Look.DARK].panel)
    side, margin = round(size * 0.38), round(size * 0.09)
    for at, name in enumerate(("red", "yellow", "blue", "green")):
        left, top = (margin if near else size - margin - side for near in (at % 2 == 0, at < 2))
        sprite.blit(ball(side, paint.PEGS[name]), (left, top))
    return sprite
