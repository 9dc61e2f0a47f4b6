"""Which codes fit some turns, and how many: listed where a search can finish, and otherwise sampled."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from pegwise.engine.anneal import Effort, Sample, anneal
from pegwise.engine.backtrack import NO_END, Listing, backtrack
from pegwise.engine.codes import Clues, Codes, Shape, distinct, random_codes
from pegwise.engine.kernels import warm_up
from pegwise.engine.symmetry import standard_clues

ALWAYS_EXACT = 10_000_000  # boards of up to this many codes are searched to the end
_ROOM = 2**16  # holds all of `amiga`
_SHORT_SEARCH, _LONG_SEARCH = 3_000_000, 25_000_000  # steps; a million take about 12 ms
_WITHIN_REACH = 1_000_000  # a long search hardly ever finishes if more codes than this fit
_GLANCE = Effort(population=200, moves=100, enough=100)
_USUAL = Effort(population=1000, moves=300, enough=2500)
_LAST_RESORTS = (Effort(2000, 600, enough=1), Effort(3000, 1000, enough=1))
_CLEAR_FALL = 2.5  # from one estimate to the next; chance doesn't undo such a fall


class Census(NamedTuple):
    """`codes` are all that fit or, in random order, a sample of them. There are none if none was found."""

    codes: Codes
    number: int
    is_exact: bool

    @property
    def complete(self) -> bool:
        return self.is_exact and self.number == len(self.codes)


@lru_cache(32)
def take_census(shape: Shape, clues: Clues) -> Census:
    warm_up()
    if not clues and shape.size > _ROOM:
        return Census(distinct(random_codes(shape, _ROOM, np.random.default_rng(0))), shape.size, True)
    listing = backtrack(shape, clues, _ROOM, _first_steps(shape))
    if not listing.complete and _sample(shape, clues).estimate < _WITHIN_REACH:
        listing = backtrack(shape, clues, _ROOM, _LONG_SEARCH)
    if listing.complete:
        codes = (
            listing.codes if listing.found <= _ROOM else np.random.default_rng(0).permutation(listing.codes)
        )
        return Census(codes, listing.found, True)
    if len(codes := _sample(shape, clues).codes):
        return Census(codes, round(_falling_estimate(shape, clues)), False)
    return _last_resort(shape, clues, listing)


def second_sample(shape: Shape, clues: Clues) -> Codes:
    """Codes that fit, found apart from the census's. A guess that was tuned to one sample flatters it."""
    return anneal(shape, clues, _USUAL, seed=1).codes


def find_some(shape: Shape, clues: Clues, most: int) -> tuple[Codes, bool]:
    """Up to `most` codes that fit, and whether that is proved to be all. It stops as soon as it has them."""
    warm_up()
    room = min(most + 1, shape.size)
    listing = backtrack(shape, clues, room, _first_steps(shape), stop_at=most + 1)
    codes = listing.codes
    if not listing.complete and len(codes) <= most:
        codes = distinct(np.concatenate([codes, anneal(shape, clues, _USUAL._replace(enough=room), 0).codes]))
    if not listing.complete and len(codes) <= most:
        listing = backtrack(shape, clues, room, _LONG_SEARCH, stop_at=most + 1)
        codes = distinct(np.concatenate([codes, listing.codes]))
    return codes[:most], listing.complete


def _first_steps(shape: Shape) -> int:
    return NO_END if shape.size <= ALWAYS_EXACT else _SHORT_SEARCH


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
    for seed, effort in enumerate(_LAST_RESORTS, 2):
        if not len(codes):
            codes = anneal(shape, clues, effort, seed).codes
    return Census(codes, max(len(codes), listing.found), False)
