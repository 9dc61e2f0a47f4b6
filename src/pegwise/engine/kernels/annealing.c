// Walks a population of codes at random, mostly towards the marks of some turns. Each lane holds one code.
// A code's distance is how far its marks are from the true ones, summed over the turns.
#include "lanes.h"

enum { MOVES_PER_CHECK = 8 };  // between two checks of which codes fit

// Every code makes the same kind of move at once, but reads its own random numbers, from these offsets.
typedef struct {
    int32_t hole, other;  // to swap; if they are one hole, it gets a new symbol
    int32_t symbols_start, slacks_start;
} Move;

typedef struct {
    Signed code[MOST_HOLES];
    Signed guesses[MOST_TURNS][MOST_HOLES];  // each peg in every lane
    Signed gaps[2 * MOST_TURNS];             // earned less wanted: the exact marks, then the shared ones
    Signed new_gaps[2 * MOST_TURNS];         // the gaps after the move that is being tried
} Walk;

KERNEL walking_scratch(void) { return scratch_size(Walk); }

INLINE Signed count_copies(const Signed *pegs, int holes, Signed symbol) {
    Signed found = 0;
    for (int hole = 0; hole < holes; hole++) found -= pegs[hole] == symbol;
    return found;
}

// Works out from scratch how far each code's marks are from the true marks.
static void compute_gaps(Walk *w, const uint8_t *marks, int turns, int holes) {
    for (int gap = 0; gap < 2 * turns; gap++) w->gaps[gap] = (int8_t)-marks[gap];
    for (int hole = 0; hole < holes; hole++) {
        Signed peg = w->code[hole], before = count_copies(w->code, hole, peg);
        for (int turn = 0; turn < turns; turn++) {
            w->gaps[turn] -= w->guesses[turn][hole] == peg;
            w->gaps[turns + turn] -= count_copies(w->guesses[turn], holes, peg) > before;
        }
    }
}

// Accepts the move in the `legal` lanes where it adds no more than `slack` to the distance, and returns them.
INLINE Signed accept_move(Walk *w, int gaps, Signed legal, Signed slack) {
    Signed added = 0;
    for (int gap = 0; gap < gaps; gap++) {
        Signed change =
            __builtin_elementwise_abs(w->new_gaps[gap]) - __builtin_elementwise_abs(w->gaps[gap]);
        added = __builtin_elementwise_add_sat(added, change);
    }
    Signed taken = legal & (added <= slack);
    for (int gap = 0; gap < gaps; gap++) w->gaps[gap] = taken ? w->new_gaps[gap] : w->gaps[gap];
    return taken;
}

// Makes one move in every lane where it is legal and adds no more than `slack` to the distance.
INLINE void try_move(Walk *w, Move move, Signed symbol, Signed slack, int turns, int holes, bool repeats,
                     bool leading_zero) {
    bool swaps = move.other != move.hole;
    Signed old = w->code[move.hole], new = swaps ? w->code[move.other] : symbol, legal = old != new;
    if (!leading_zero && move.hole == 0) legal &= new != 0;
    if (!leading_zero && swaps && move.other == 0) legal &= old != 0;
    for (int turn = 0; turn < turns; turn++) {
        Signed here = w->guesses[turn][move.hole], there = w->guesses[turn][move.other];
        w->new_gaps[turn] = w->gaps[turn] + (here == old) - (here == new);
        if (swaps) w->new_gaps[turn] += (there == new) - (there == old);
    }
    if (!swaps) {  // only a new symbol changes the shared marks
        Signed old_copies = count_copies(w->code, holes, old), new_copies = count_copies(w->code, holes, new);
        if (!repeats) legal &= new_copies == 0;
        for (int turn = 0; turn < turns; turn++)
            w->new_gaps[turns + turn] = w->gaps[turns + turn] +
                                        (count_copies(w->guesses[turn], holes, old) >= old_copies) -
                                        (count_copies(w->guesses[turn], holes, new) > new_copies);
    }
    Signed taken = accept_move(w, swaps ? turns : 2 * turns, legal, slack);
    w->code[move.other] = taken ? old : w->code[move.other];
    w->code[move.hole] = taken ? new : old;
}

// Tries each move on each code, and returns the number of checks. For each code it writes its distance, how
// many checks found that it fitted, and its pegs at the last of those.
// `codes` and `last_fits` have a row for each hole. `marks` has a row of exact marks and one of shared marks.
KERNEL walk(uint8_t *codes, int32_t population, int32_t holes, int32_t repeats, int32_t leading_zero,
            const uint8_t *guesses, const uint8_t *marks, int32_t turns, const Move *moves,
            int32_t move_count, const uint8_t *symbols, const uint8_t *slacks, uint8_t *scratch,
            int32_t *distances, int32_t *hits, uint8_t *last_fits) {
    Walk *w = aligned_scratch(scratch);
    for (int peg = 0; peg < turns * holes; peg++) w->guesses[peg / holes][peg % holes] = (int8_t)guesses[peg];
    for (int first = 0; first < population; first += WIDTH) {
        for (int hole = 0; hole < holes; hole++)
            w->code[hole] = deref(Signed, codes + hole * population + first);
        compute_gaps(w, marks, turns, holes);
        for (int made = 1; made <= move_count; made++) {
            Move move = moves[made - 1];
            try_move(w, move, deref(Signed, symbols + move.symbols_start + first),
                     deref(Signed, slacks + move.slacks_start + first), turns, holes, repeats, leading_zero);
            if (made % MOVES_PER_CHECK) continue;
            Signed misses = 0;
            for (int gap = 0; gap < 2 * turns; gap++) misses |= w->gaps[gap];
            deref(Wide, hits + first) -= widen(misses == 0);
            for (int hole = 0; hole < holes; hole++) {
                Signed *fit = (Signed *)(last_fits + hole * population + first);
                *fit = misses == 0 ? w->code[hole] : *fit;
            }
        }
        for (int gap = 0; gap < 2 * turns; gap++)
            deref(Wide, distances + first) += widen(__builtin_elementwise_abs(w->gaps[gap]));
        for (int hole = 0; hole < holes; hole++)
            deref(Signed, codes + hole * population + first) = w->code[hole];
    }
    return move_count / MOVES_PER_CHECK;
}
