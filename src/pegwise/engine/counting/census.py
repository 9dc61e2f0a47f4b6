"""Which codes fit some turns, and how many: listed where a search can finish, and otherwise sampled."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from pegwise.engine.counting.anneal import Sample, Schedule, anneal
from pegwise.engine.counting.codes import Clues, Codes, Shape, distinct, in_order, random_codes
from pegwise.engine.counting.dice import Dice
from pegwise.engine.counting.listing import list_codes
from pegwise.engine.counting.symmetry import standard_clues
from pegwise.engine.kernels.calls import LARGEST, Listing
from pegwise.engine.values import ALWAYS_EXACT

_ROOM = 2**16  # holds all of `amiga`
_SHORT_SEARCH, _LONG_SEARCH = 2_000_000, 12_000_000  # steps
_WITHIN_REACH = 1_000_000  # a long search hardly ever finishes if more codes than this fit
_GLANCE = Schedule(population=256, moves=128, enough=100)
_USUAL = Schedule(population=2048, moves=320, enough=6000)
_LAST_RESORTS = (Schedule(4096, 640, enough=1), Schedule(8192, 1024, enough=1))
_CLEAR_FALL = 2.5  # from one estimate to the next; sampling error can't undo such a fall


class Census(NamedTuple):
    """`codes` are all that fit, in order, or else a shuffled sample. There are none if none was found."""

    codes: Codes
    number: int
    is_exact: bool

    @property
    def complete(self) -> bool:
        return self.is_exact and self.number == len(self.codes)


@lru_cache(32)
def take_census(shape: Shape, clues: Clues) -> Census:
    if not clues and shape.size > _ROOM:
        return Census(distinct(random_codes(shape, _ROOM, Dice(0))), shape.size, True)
    listing = list_codes(shape, clues, _ROOM, _first_steps(shape))
    if not listing.complete and _sample(shape, clues).estimate < _WITHIN_REACH:
        listing = list_codes(shape, clues, _ROOM, _LONG_SEARCH)
    if listing.complete:
        codes = in_order(listing.codes) if listing.found <= _ROOM else Dice(0).shuffled(listing.codes)
        return Census(codes, listing.found, True)
    if len(codes := _sample(shape, clues).codes):
        return Census(codes, round(_falling_estimate(shape, clues)), False)
    return _last_resort(shape, clues, listing)


def second_sample(shape: Shape, clues: Clues) -> Codes:
    """Codes that fit, sampled afresh, since a guess looks too good on the sample that it was chosen on."""
    return anneal(shape, clues, _USUAL, seed=1).codes


def find_some(shape: Shape, clues: Clues, most: int) -> tuple[Codes, bool]:
    """Up to `most` codes that fit, and whether that is proved to be all. It stops as soon as it has them."""
    room = min(most + 1, shape.size)
    listing = list_codes(shape, clues, room, _first_steps(shape), stop_at=most + 1)
    codes = listing.codes
    if not listing.complete and len(codes) <= most:
        codes = distinct(np.concatenate([codes, anneal(shape, clues, _USUAL._replace(enough=room), 0).codes]))
    if not listing.complete and len(codes) <= most:
        listing = list_codes(shape, clues, room, _LONG_SEARCH, stop_at=most + 1)
        codes = distinct(np.concatenate([codes, listing.codes]))
    return codes[:most], listing.complete


def _first_steps(shape: Shape) -> int:
    return LARGEST if shape.size <= ALWAYS_EXACT else _SHORT_SEARCH


@lru_cache(64)
def _sample(shape: Shape, clues: Clues) -> Sample:
    return anneal(shape, clues, _USUAL, seed=0)


@lru_cache(64)
def _falling_estimate(shape: Shape, clues: Clues) -> float:
    """The estimate, but no more than it was a turn ago. Only a turn that told little needs that check."""
    estimate, earlier = _sample(shape, clues).estimate, standard_clues(shape, clues[:-1])
    if not earlier:
        return min(estimate, shape.size)
    if anneal(shape, earlier, _GLANCE, seed=0).estimate > _CLEAR_FALL * estimate:
        return estimate
    return min(estimate, _falling_estimate(shape, earlier) or estimate)


def _last_resort(shape: Shape, clues: Clues, listing: Listing) -> Census:
    """Sampling found nothing. The codes are few and well hidden, or there are none."""
    codes = listing.codes
    for seed, schedule in enumerate(_LAST_RESORTS, 2):
        if not len(codes):
            codes = anneal(shape, clues, schedule, seed).codes
    return Census(codes, max(len(codes), listing.found), False)
