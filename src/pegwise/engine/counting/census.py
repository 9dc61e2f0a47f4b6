"""Which codes fit some turns, and how many: listed where a search can finish, and otherwise sampled."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from pegwise.engine.counting.anneal import Sample, Schedule, anneal
from pegwise.engine.counting.codes import Clues, Codes, Shape, random_codes, sorted_codes, unique_codes
from pegwise.engine.counting.listing import list_codes
from pegwise.engine.counting.rng import Rng
from pegwise.engine.counting.symmetry import standard_clues
from pegwise.engine.kernels.calls import INT32_MAX
from pegwise.engine.values import EXACT_COUNT_LIMIT

_MOST_KEPT = 2**16  # codes, which holds all of `amiga`
_SHORT_SEARCH, _LONG_SEARCH = 2_000_000, 12_000_000  # steps
_WITHIN_REACH = 1_000_000  # a long search hardly ever finishes if more codes than this fit
_ROUGH = Schedule(population=256, moves=128, enough=100)
_USUAL = Schedule(population=2048, moves=320, enough=6000)
_LAST_RESORTS = (Schedule(4096, 640, enough=1), Schedule(8192, 1024, enough=1))
_CLEAR_FALL = 2.5  # the ratio of one estimate to the next that sampling error can't undo


class Census(NamedTuple):
    """The codes that fit some turns, and how many they are."""

    codes: Codes  # all of them in order, or a shuffled sample; empty if none was found
    size: int
    is_exact: bool  # whether `size` is a count and not an estimate

    @property
    def has_every_code(self) -> bool:
        return self.is_exact and self.size == len(self.codes)


@lru_cache(32)
def take_census(shape: Shape, clues: Clues) -> Census:
    """Count and list the codes that fit the clues or, if that takes too long, estimate and sample them."""
    if not clues and shape.size > _MOST_KEPT:
        return Census(unique_codes(random_codes(shape, _MOST_KEPT, Rng(0))), shape.size, True)
    listed = list_codes(shape, clues, _MOST_KEPT, _first_step_limit(shape))
    if not listed.is_complete and _cached_sample(shape, clues).estimate < _WITHIN_REACH:
        listed = list_codes(shape, clues, _MOST_KEPT, _LONG_SEARCH)
    if listed.is_complete:
        codes = sorted_codes(listed.codes) if listed.found <= _MOST_KEPT else Rng(0).shuffled(listed.codes)
        return Census(codes, listed.found, True)
    if len(codes := _cached_sample(shape, clues).codes):
        return Census(codes, round(_capped_estimate(shape, clues)), False)
    # Sampling found nothing, so the codes are few and well hidden, or there are none.
    codes = listed.codes
    for seed, schedule in enumerate(_LAST_RESORTS, 2):
        if not len(codes):
            codes = anneal(shape, clues, schedule, seed).codes
    return Census(codes, max(len(codes), listed.found), False)


def fresh_sample(shape: Shape, clues: Clues) -> Codes:
    """Return a sample of the codes that fit, drawn independently of the sample in the census."""
    return anneal(shape, clues, _USUAL, seed=1).codes


def find_some_codes(shape: Shape, clues: Clues, most: int) -> tuple[Codes, bool]:
    """Return the first `most` codes found to fit, and whether they are proved to be all that do."""
    room = min(most + 1, shape.size)
    listed = list_codes(shape, clues, room, _first_step_limit(shape), stop_at=most + 1)
    codes = listed.codes
    if not listed.is_complete and len(codes) <= most:
        sample = anneal(shape, clues, _USUAL._replace(enough=room), seed=0)
        codes = unique_codes(np.concatenate([codes, sample.codes]))
    if not listed.is_complete and len(codes) <= most:
        listed = list_codes(shape, clues, room, _LONG_SEARCH, stop_at=most + 1)
        codes = unique_codes(np.concatenate([codes, listed.codes]))
    return codes[:most], listed.is_complete


def _first_step_limit(shape: Shape) -> int:
    """Return how many steps the first search for codes may take, before sampling is tried."""
    return INT32_MAX if shape.size <= EXACT_COUNT_LIMIT else _SHORT_SEARCH


@lru_cache(64)
def _cached_sample(shape: Shape, clues: Clues) -> Sample:
    return anneal(shape, clues, _USUAL, seed=0)


@lru_cache(64)
def _capped_estimate(shape: Shape, clues: Clues) -> float:
    """Estimate how many codes fit, giving no more than the estimate of a turn ago."""
    estimate, earlier = _cached_sample(shape, clues).estimate, standard_clues(shape, clues[:-1])
    if not earlier:
        return min(estimate, shape.size)
    if anneal(shape, earlier, _ROUGH, seed=0).estimate > _CLEAR_FALL * estimate:
        return estimate  # only a turn that told little needs the dearer check
    return min(estimate, _capped_estimate(shape, earlier) or estimate)
