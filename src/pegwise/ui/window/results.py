"""Lays out the blocks of a game's result."""

import math
from functools import partial

from pygame import FRect

from pegwise.app.view.board import Board
from pegwise.app.view.page import MOST_STARS, Distribution, Figures, Outcome, SideBySide
from pegwise.ui import icons, paint
from pegwise.ui.looks import BOARD_SCHEMES
from pegwise.ui.window import sprites
from pegwise.ui.window.animations import ARRIVAL
from pegwise.ui.window.board import draw_board_picture
from pegwise.ui.window.drawables import Drawable, lay_out_text, stack
from pegwise.ui.window.layout import FEW_COLUMNS, picture_height
from pegwise.ui.window.painter import Painter
from pegwise.ui.window.shapes import Coords, centred_box, offset_in_row, split_row
from pegwise.wording.sentence import Pegs, parts_of

_SPARKS = 21  # how many fly out from a cracked code
_CHART_HEIGHT = 150
_TALLEST_BOARD = 380


def lay_out_board(painter: Painter, board: Board) -> Drawable:
    """Lay out a picture of a board. A short game has some unplayed columns, to fill it out."""
    if board.winning_column is not None:
        board = board._replace(columns=max(board.columns, min(FEW_COLUMNS, board.spelling.rules.guess_limit)))
    height = min(picture_height(board, 60), _TALLEST_BOARD)
    return Drawable(height, partial(draw_board_picture, painter, board))


def lay_out_outcome(painter: Painter, block: Outcome, width: float) -> Drawable:
    """Lay out a banner of how a game ended: any stars, its secret, which hops if cracked, and words."""
    faces = [face for part in parts_of(block.code) if isinstance(part, Pegs) for face in part.faces]
    scheme, room = BOARD_SCHEMES[painter.look], width - 40
    pitch = min(room / len(faces), 110 if block.stars else 84) if faces else 0

    def draw_stars(box: FRect) -> None:
        for star in range(MOST_STARS):
            centre = box.centerx + offset_in_row(star, MOST_STARS, 120), box.centery
            is_earned = star < (block.stars or 0) * painter.animations.progress(ARRIVAL, 0.45, is_even=True)
            colour = scheme.gold if is_earned else scheme.hole
            sprite = sprites.icon(icons.STAR, painter.pixels(box.height), colour, 1.5, is_filled=True)
            painter.draw_sprite(sprite, centre)

    def draw_secret(box: FRect) -> None:
        if block.is_won:
            _draw_sparks(painter, box.center, box.width / 2)
        for hole, face in enumerate(faces):
            progress = painter.animations.progress(ARRIVAL, 0.3, 0.18 * hole / len(faces))
            y = box.centery - 12 * block.is_won * math.sin(math.pi * progress)
            painter.draw_peg(face, (box.centerx + offset_in_row(hole, len(faces), pitch), y), pitch * 0.9)

    size = 42 if faces and not block.stars else 56
    headline = lay_out_text(painter, block.headline, room, size, scheme.bright, bold=True, align="center")
    remark = lay_out_text(painter, block.remark, room, 28 if block.stars else 21, scheme.soft, align="center")
    stars = [Drawable(120, draw_stars)] if block.stars else []
    content = stack([*stars, Drawable(pitch, draw_secret), headline, remark], 12 if stars else 2)

    def draw_banner(box: FRect) -> None:
        painter.draw_slab(box)
        with painter.styled(on_board=True):
            content.draw(centred_box(box.center, room, content.height))

    return Drawable(content.height + 32, draw_banner)


def _draw_sparks(painter: Painter, centre: Coords, reach: float) -> None:
    """Draw the sparks that fly out from a cracked secret, as far as their animation has got."""
    flown = painter.animations.progress(ARRIVAL, 0.48)
    for spark in range(_SPARKS if flown < 1 else 0):
        angle, distance = spark * math.tau / _SPARKS, flown * (0.7 + 0.3 * (spark % 2))
        x = centre[0] + reach * distance * math.cos(angle)
        y = centre[1] + reach * distance * math.sin(angle) / 2
        colour = paint.colour_of(paint.LOGO[spark % len(paint.LOGO)])
        painter.draw_dot((x, y), 4 + 16 * (1 - flown), painter.scheme.bar if painter.is_retro else colour)


def lay_out_side_by_side(painter: Painter, block: SideBySide) -> Drawable:
    """Lay out each game's board, with its caption at its head."""
    scheme, columns = BOARD_SCHEMES[painter.look], max(game.board.columns for game in block.games)

    def draw_boards(box: FRect) -> None:
        slabs = split_row(box, len(block.games), 14)
        for (caption, board, is_winner), slab in zip(block.games, slabs, strict=True):
            painter.draw_slab(slab)
            head = slab.centerx, slab.top + 32
            under = FRect(slab.left, slab.top + 44, slab.width, slab.height - 44)
            colour = scheme.gold if is_winner else scheme.bright
            painter.draw_text(caption, head, 26, colour, align="center", bold=True, room=slab.width - 24)
            if board.turns:
                draw_board_picture(painter, board._replace(columns=columns), under, has_slab=False)
            else:
                inside = under.inflate(-40, 0)
                painter.draw_paragraph(block.if_no_turns, inside, 21, scheme.soft, align="center")

    return Drawable(lay_out_board(painter, block.games[0].board).height + 44, draw_boards)


def lay_out_figures(painter: Painter, block: Figures, width: float) -> Drawable:
    """Lay out a row of large numbers, each over its label."""
    scheme, pitch = painter.scheme, width / max(len(block.figures), 1)
    labels = [
        lay_out_text(painter, label, pitch - 8, 20, scheme.soft, align="center") for _, label in block.figures
    ]

    def draw_figures(box: FRect) -> None:
        for index, (figure, _) in enumerate(block.figures):
            centre = box.left + (index + 0.5) * pitch, box.top + 22
            painter.draw_text(figure or "–", centre, 36, scheme.bright, align="center", bold=True, room=pitch)
            labels[index].draw_at(box.left + index * pitch + 4, box.top + 44)

    return Drawable(max((44 + label.height for label in labels), default=0), draw_figures)


def lay_out_distribution(painter: Painter, block: Distribution, width: float) -> Drawable:
    """Lay out a chart of upright bars under its caption, each between its figure and its label."""
    scheme, most = painter.scheme, max(bar.size for bar in block.bars) or 1

    def draw_bars(box: FRect) -> None:
        for index, place in enumerate(split_row(box, len(block.bars), 6)):
            (label, size, text), height = block.bars[index], box.height - 52
            bar = FRect(0, 0, min(place.width, 72), max(height * size / most, 3))
            bar.midbottom = place.centerx, box.bottom - 26
            colour = scheme.go if index == block.lit else paint.mix(scheme.bar, scheme.panel, 0.4)
            painter.draw_rect(bar, colour, 6)
            write = partial(painter.draw_text, size=18, align="center", bold=index == block.lit)
            write(text, (bar.centerx, bar.top - 13), colour=scheme.bright)
            write(label, (bar.centerx, bar.bottom + 15), colour=scheme.soft)

    caption = lay_out_text(painter, block.label, width, 20, scheme.soft)
    return stack([caption, Drawable(_CHART_HEIGHT, draw_bars)])
