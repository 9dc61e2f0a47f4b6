"""Makes and caches the pictures of pegs, marks and icons. Sizes are in pixels.

pygame's curves are jagged, so round things are drawn large and scaled down, once for each size.
"""

import math
from functools import lru_cache
from io import BytesIO

import pygame

from pegwise.app.view.board import EXACT_ROW, MISPLACED_ROW
from pegwise.app.view.proofs import BadgeKind
from pegwise.app.view.views import Look, OnPegs
from pegwise.ui import icons, paint
from pegwise.ui.looks import BOARD_SCHEMES, SCHEMES, SHAPES, Colour
from pegwise.ui.paint import BLACK, WHITE, colour_of, mix, text_colour_on
from pegwise.ui.window import fonts
from pegwise.wording.sentence import Face

_OVERSAMPLING = 3
_SHADES = 24
_TAG_COLOUR = (28, 62, 170)  # behind the O and the X of a letter board
_AMIGA_PIXELS = 16  # across a peg of the Amiga look
_SMALLEST_PIXELATED = 30  # a smaller peg has no room to show those steps


def _oversized_surface(size: int, edge: Colour) -> pygame.Surface:
    """Return a clear square, several times `size` across, to be drawn on and then scaled down."""
    # The clear pixels have the edge's colour, which scaling would otherwise darken.
    surface = pygame.Surface((size * _OVERSAMPLING, size * _OVERSAMPLING), pygame.SRCALPHA)
    surface.fill((*edge, 0))
    return surface


@lru_cache(maxsize=256)
def disc(size: int, colour: Colour, thickness: int = 0) -> pygame.Surface:
    """Return a sprite of a filled circle or, with a thickness, of a ring."""
    large = _oversized_surface(size, colour)
    pygame.draw.circle(large, colour, large.get_rect().center, large.width / 2, thickness * _OVERSAMPLING)
    sprite = pygame.transform.smoothscale(large, (size, size))
    if not thickness:
        # Scaling rounds the colour down a little, which would show at a panel's corners.
        pygame.draw.circle(sprite, colour, (size / 2, size / 2), size / 2 - 1.5)
    return sprite


@lru_cache(maxsize=256)
def ball(size: int, colour: Colour) -> pygame.Surface:
    """Return a sprite of a ball lit from the top left. Its middle keeps the true colour, for a label."""
    rim = mix(colour, BLACK, 0.42)
    large = _oversized_surface(size, rim)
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
    """Return a sprite of a rounded square with a darker bottom edge, as behind a letter or digit."""
    edge = mix(colour, BLACK, 0.35)
    large = _oversized_surface(size, edge)
    box, corner = large.get_rect(), large.width // 5
    pygame.draw.rect(large, edge, box, border_radius=corner)
    pygame.draw.rect(large, colour, (0, 0, box.width, box.height * 0.93), border_radius=corner)
    return pygame.transform.smoothscale(large, (size, size))


def _pixelated_peg(size: int, colour: Colour, *, is_round: bool) -> pygame.Surface:
    """Return a sprite of a peg in the Amiga look: flat shades on a coarse grid, with its steps showing."""
    small = pygame.Surface((_AMIGA_PIXELS, _AMIGA_PIXELS), pygame.SRCALPHA)
    layers = (BLACK, (0, 0, 16, 16)), (mix(colour, BLACK, 0.35), (1, 1, 14, 14)), (colour, (1, 1, 13, 13))
    for shade, box in layers:
        (pygame.draw.ellipse if is_round else pygame.draw.rect)(small, shade, box)
    for glint in ((4, 3, 2, 1), (3, 4, 1, 2)) if is_round else ((1, 1, 13, 1), (1, 1, 1, 13)):
        small.fill(mix(colour, WHITE, 0.75), glint)
    scale = pygame.transform.scale if size >= _SMALLEST_PIXELATED else pygame.transform.smoothscale
    return scale(small, (size, size))


@lru_cache(maxsize=512)
def peg(
    face: Face, size: int, look: Look, on_pegs: OnPegs, is_out: bool = False, is_on_board: bool = False
) -> pygame.Surface:
    """Return a sprite of a coloured peg, a blank or a letter's tile. One ruled out is struck through."""
    scheme = (BOARD_SCHEMES if is_on_board else SCHEMES)[look]
    is_plain = look is Look.PSION and face.colour not in SHAPES  # a colour shows, since the game speaks of it
    sprite, ink = pygame.Surface((size, size), pygame.SRCALPHA), scheme.bright
    if face.colour == "blank" and look is Look.AMIGA:
        sprite = _pixelated_peg(size, scheme.raised, is_round=True)
    elif face.colour == "blank" and not is_plain:
        sprite.blit(disc(size, scheme.raised))
        sprite.blit(disc(size, scheme.edge, max(1, size // 22)))
    elif not is_plain:
        colour, ink = colour_of(face), text_colour_on(colour_of(face))
        if look in (Look.AMIGA, Look.PSION):
            sprite = _pixelated_peg(size, colour, is_round=bool(face.colour) and look is Look.AMIGA)
        else:
            sprite = ball(size, colour).copy() if face.colour else _tile(size, colour)
    if is_out:
        sprite = faded(sprite, 0.22)
        sprite.blit(icon(icons.STRIKE, size, scheme.edge, 1.5))
        ink = scheme.soft
    if is_plain or not face.colour or on_pegs is OnPegs.KEYS:
        share = 0.6 if face.colour else 0.76
        _draw_label(sprite, face.label, ink, 0.95 if is_plain else share)
    elif on_pegs is OnPegs.SHAPES and face.colour in SHAPES:
        corners = " ".join(f"{x},{y}" for x, y in SHAPES[face.colour])
        shape = _from_svg(f'<polygon points="{corners}" fill="rgb{ink}"/>', 100, max(round(size * 0.46), 1))
        sprite.blit(shape, shape.get_rect(center=sprite.get_rect().center))
    return sprite


@lru_cache(maxsize=32)
def hole(size: int, look: Look, is_round: bool) -> pygame.Surface:
    """Return a sprite of an empty hole in the board, with a shadow under its top and light on its foot."""
    scheme = BOARD_SCHEMES[look]
    if look is Look.PSION:
        sprite = pygame.Surface((size, size), pygame.SRCALPHA)
        sprite.fill(scheme.hole, (size * 0.15, size * 0.85, size * 0.7, max(size // 14, 2)))
        return sprite
    lip = mix(scheme.active, WHITE, 0.16)
    large = _oversized_surface(size, lip)
    side, corner = large.width, large.width // (2 if is_round else 5)
    depth = max(side // 28, _OVERSAMPLING)
    layers = (
        (lip, depth, 0, 0),
        (mix(scheme.hole, BLACK, 0.7), 0, depth, 0),
        (scheme.hole, 3 * depth, depth, depth),
    )
    for colour, top, foot, inset in layers:
        box = inset, top, side - 2 * inset, side - top - foot
        if is_round:
            pygame.draw.ellipse(large, colour, box)
        else:
            pygame.draw.rect(large, colour, box, border_radius=corner)
    if look is Look.AMIGA and size >= _SMALLEST_PIXELATED:
        return pygame.transform.scale(pygame.transform.smoothscale(large, (_AMIGA_PIXELS,) * 2), (size, size))
    return pygame.transform.smoothscale(large, (size, size))


@lru_cache(maxsize=256)
def faded(sprite: pygame.Surface, opacity: float) -> pygame.Surface:
    """Return a see-through copy of a sprite. `opacity` is from 0 to 1."""
    faint = sprite.copy()
    faint.fill((255, 255, 255, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    return faint


def _draw_label(sprite: pygame.Surface, text: str, ink: Colour, share: float) -> None:
    """Draw a peg's label in the middle of its sprite. `share` is the text's size over the sprite's."""
    size = sprite.width
    # A Q would look raised if it were centred with its tail.
    label, capital = (fonts.render(chars, round(size * share), ink, bold=True) for chars in (text, "H"))
    middle = label.get_bounding_rect().centerx, capital.get_bounding_rect().centery
    sprite.blit(label, (round(size / 2 - middle[0]), round(size * 0.49 - middle[1])))


def _from_svg(shapes: str, side: int, size: int) -> pygame.Surface:
    """Render SVG elements, which lie in a square `side` units across, as a sprite `size` pixels across."""
    svg = f'<svg width="{side}" height="{side}">{shapes}</svg>'
    return pygame.image.load_sized_svg(BytesIO(svg.encode()), (size, size))


@lru_cache(maxsize=128)
def icon(path: str, size: int, colour: Colour, thickness: float, is_filled: bool = False) -> pygame.Surface:
    """Return a sprite of one of the SVG paths in `icons`, drawn as a line."""
    pen = f'stroke="rgb{colour}" stroke-width="{thickness}" stroke-linecap="round" stroke-linejoin="round"'
    fill = f"rgb{colour}" if is_filled else "none"
    return _from_svg(f'<path d="{path}" fill="{fill}" {pen}/>', 24, size)


@lru_cache(maxsize=64)
def ring(size: int, colour: Colour, thickness: int, is_round: bool) -> pygame.Surface:
    """Return a sprite of an outline to go round a round peg, or round a letter's tile."""
    if is_round:
        return disc(size, colour, thickness)
    large = _oversized_surface(size, colour)
    pygame.draw.rect(large, colour, large.get_rect(), thickness * _OVERSAMPLING, large.width // 4)
    return pygame.transform.smoothscale(large, (size, size))


@lru_cache(maxsize=64)
def square(width: int, height: int, colour: Colour, background: Colour) -> pygame.Surface:
    """Return a sprite of a square of the notebook's grid. There are hundreds, so it is opaque for speed."""
    large = pygame.Surface((width * _OVERSAMPLING, height * _OVERSAMPLING))
    large.fill(background)
    pygame.draw.rect(large, colour, large.get_rect(), border_radius=min(large.size) // 5)
    return pygame.transform.smoothscale(large, (width, height))


@lru_cache(maxsize=64)
def mark(size: int, exact: bool, look: Look) -> pygame.Surface:
    """Return a sprite of a black (exact) or white mark, edged so that it shows on anything."""
    scheme = SCHEMES[look]
    if look is Look.AMIGA and size > _AMIGA_PIXELS:
        return _pixelated_peg(size, BLACK if exact else WHITE, is_round=True)
    black, white = (scheme.bright, scheme.field) if look is Look.PSION else (BLACK, WHITE)
    sprite = disc(size, scheme.tray if exact else mix(black, white, 0.25)).copy()
    inner = max(size - 2 * max(1, size // 20), 1)
    sprite.blit(disc(inner, black if exact else white), ((size - inner) // 2,) * 2)
    return sprite


@lru_cache(maxsize=64)
def mark_letters(letters: str, size: int, look: Look) -> pygame.Surface:
    """Return a sprite of a letter board's O, its X or both: light on dark, so as not to look like a peg."""
    scheme = SCHEMES[look]
    fill, ink = (scheme.bright, scheme.field) if look is Look.PSION else (_TAG_COLOUR, WHITE)
    sprite = pygame.Surface((round(size * (0.5 + 0.5 * len(letters))), size))
    sprite.fill(ink)
    sprite.fill(fill, sprite.get_rect().inflate(-2, -2))
    label = fonts.render(letters, round(size * 0.92), ink, bold=True)
    inked = label.get_bounding_rect()
    sprite.blit(label, ((sprite.width - inked.width) // 2, (size - inked.height) // 2), inked)
    return sprite


def sign_colour(look: Look) -> Colour:
    """Return the pale colour behind a ≠ or a bracket's label."""
    return SCHEMES[look].field if look is Look.PSION else SCHEMES[Look.DARK].gold


@lru_cache(maxsize=64)
def badge(kind: BadgeKind, size: int, look: Look, is_lettered: bool) -> pygame.Surface:
    """Return a sprite of a badge: the board's own mark, half of each mark, a cross or a ≠."""
    scheme, is_plain = SCHEMES[look], look is Look.PSION
    if kind in (BadgeKind.NOTHING, BadgeKind.NOT_HERE):
        is_cross = kind is BadgeKind.NOTHING
        sprite = disc(size, WHITE if is_cross and not is_plain else sign_colour(look)).copy()
        sprite.blit(disc(size, BOARD_SCHEMES[look].hole, max(size // 20, 1)))
        ink = paint.PEG_COLOURS["red"] if is_cross and not is_plain else BLACK
        path, thickness = (icons.CROSS, 3.6) if is_cross else (icons.NOT_EQUAL, 2.6)
        sign = icon(path, round(size * 0.8) or 1, ink, thickness)
        sprite.blit(sign, sign.get_rect(center=sprite.get_rect().center))
    elif is_lettered:
        letters = {BadgeKind.EXACT: EXACT_ROW, BadgeKind.MISPLACED: MISPLACED_ROW}
        sprite = mark_letters(letters.get(kind, EXACT_ROW + MISPLACED_ROW), size, look)
    else:
        # A piece of the tray stands behind the mark, since a black mark would be lost on a dark board.
        sprite, rim = disc(size + 2, scheme.tray).copy(), 1 + size // 10
        inner = max(sprite.width - 2 * rim, 1)
        sprite.blit(mark(inner, kind is BadgeKind.EXACT, look), (rim, rim))
        if kind is BadgeKind.MARKED:
            sprite.blit(mark(inner, True, look).subsurface(0, 0, inner // 2, inner), (rim, rim))
    return sprite


@lru_cache(maxsize=64)
def pie(size: int, faces: tuple[Face, ...]) -> pygame.Surface:
    """Return a sprite of a peg that has an equal slice of each face's colour."""
    angles = [math.tau * index / len(faces) for index in range(len(faces) + 1)]
    rim = [f"{50 + 48 * math.sin(angle):.1f} {50 - 48 * math.cos(angle):.1f}" for angle in angles]
    pen = f'stroke="rgb{SCHEMES[Look.DARK].edge}" stroke-width="2"'
    slices = (
        f'<path d="M50 50L{rim[index]}A48 48 0 0 1 {rim[index + 1]}z" fill="rgb{colour_of(face)}" {pen}/>'
        for index, face in enumerate(faces)
    )
    return _from_svg("".join(slices), 100, size)


def clear_caches() -> None:
    """Drop all cached pictures. Dragging the window's edge would otherwise keep hundreds of sizes."""
    for cached in (disc, ball, peg, hole, faded, icon, ring, square, mark, mark_letters, badge, pie):
        cached.cache_clear()
    fonts.render.cache_clear()


def app_icon(size: int) -> pygame.Surface:
    """Return the application's icon: four coloured pegs on a dark tile."""
    sprite = _tile(size, BOARD_SCHEMES[Look.DARK].panel)
    side, margin = round(size * 0.38), round(size * 0.09)
    for index, name in enumerate(("red", "yellow", "blue", "green")):
        left, top = (margin if is_first else size - margin - side for is_first in (index % 2 == 0, index < 2))
        sprite.blit(ball(side, paint.PEG_COLOURS[name]), (left, top))
    return sprite
