// Finds the codes that fit some turns: first how many of each symbol there are, then their order.
// Each lane holds one turn, so a peg is tested against them all at once. The stock is the pegs that have been
// chosen for the code but not yet put in a hole.
#include "lanes.h"

typedef uint8_t Turns __attribute__((ext_vector_type(MOST_TURNS)));
typedef uint64_t TurnWords __attribute__((ext_vector_type(MOST_TURNS / 8)));
#define any(turns) (__builtin_reduce_or((TurnWords)(turns)) != 0)

enum { MEMORY_BITS = 14 };

typedef struct {
    int32_t found, steps;  // steps are counted down, and the search stops when none is left
} Tally;

// A state is the marks that each turn is still owed, and the pegs left to earn them. Many paths lead to one
// state, so dead ends are remembered, by a 64-bit key that is a random-weighted sum of those numbers.
typedef struct {
    Turns exact;                                       // the exact marks that a code must earn
    Turns placed[MOST_HOLES][MOST_SYMBOLS];            // 1 where the guess has that symbol in that hole
    Turns placed_from[MOST_HOLES + 1][MOST_SYMBOLS];   // summed over that hole and the later ones
    Turns copies_from[MOST_SYMBOLS + 1];               // the guess's pegs of `order`'s symbols from there on
    Turns stock_lanes[MOST_SYMBOLS];                   // `stock`, in every lane
    uint64_t peg_key[MOST_HOLES][MOST_SYMBOLS], copies_key[MOST_SYMBOLS][MOST_HOLES + 1];
    uint64_t stock_key[MOST_SYMBOLS], dead_ends[1 << MEMORY_BITS];
    int32_t fewest_from[MOST_SYMBOLS + 1], most_from[MOST_SYMBOLS + 1];  // pegs that those symbols may fill
    uint8_t stock[MOST_SYMBOLS], code[MOST_HOLES];
    const uint8_t *order;
    const int32_t *counts, *allowed;
    uint8_t *codes;
    int32_t holes, room, stop_at;
    Tally tally;
} Search;

KERNEL listing_scratch(void) { return scratch_size(Search); }

INLINE bool may_continue(const Search *s) { return s->tally.steps > 0 && s->tally.found < s->stop_at; }
INLINE uint64_t *dead_end_slot(Search *s, uint64_t key) { return &s->dead_ends[key >> (64 - MEMORY_BITS)]; }
INLINE uint64_t random_weight(int kind, int number) {
    return scramble(0x9E3779B97F4A7C15 * (uint64_t)(kind << 16 | number));
}

// Stores the code that was found. Once the room is full it may replace another, so all are as likely to stay.
static void keep_code(Search *s) {
    int32_t index = s->tally.found++;
    if (index >= s->room) index = (scramble(index) >> 32) * s->tally.found >> 32;
    if (index < s->room)
        for (int hole = 0; hole < s->holes; hole++) s->codes[index * s->holes + hole] = s->code[hole];
}

// Fills the holes from this one on, out of the stock, so as to earn the exact marks `owed`.
static void arrange_pegs(Search *s, int hole, uint32_t in_stock, const Turns *owed, uint64_t key) {
    const Turns *later = s->placed_from[hole + 1];
    Turns reach = 0;  // the most that the later holes could earn
    for (uint32_t rest = in_stock; rest; rest &= rest - 1)
        reach += smaller(later[__builtin_ctz(rest)], s->stock_lanes[__builtin_ctz(rest)]);
    int32_t found = s->tally.found;
    for (uint32_t rest = in_stock & s->allowed[hole]; rest && may_continue(s); rest &= rest - 1) {
        int symbol = s->code[hole] = __builtin_ctz(rest);
        s->tally.steps--;
        // If more is earned than was owed, the difference wraps round to far beyond any reach.
        Turns left = *owed - s->placed[hole][symbol];
        if (any(saturating_sub(left, reach + (Turns)(later[symbol] >= s->stock_lanes[symbol])))) continue;
        uint64_t next = key - s->peg_key[hole][symbol] - s->stock_key[symbol];
        if (hole + 1 == s->holes) {
            keep_code(s);
        } else if (*dead_end_slot(s, next) != next) {
            s->stock_lanes[symbol] = --s->stock[symbol];
            arrange_pegs(s, hole + 1, s->stock[symbol] ? in_stock : in_stock ^ 1 << symbol, &left, next);
            s->stock_lanes[symbol] = ++s->stock[symbol];
        }
    }
    if (s->tally.found == found) *dead_end_slot(s, key) = key;
}

// Shares `empty` holes among the symbols from `index` on in the order, so as to earn the shared marks `owed`,
// and arranges each stock that does. Returns whether there was any such stock.
static bool choose_counts(Search *s, int index, int empty, const Turns *owed, uint64_t key,
                          uint32_t in_stock, uint64_t stock_key) {
    if (!empty) return arrange_pegs(s, 0, in_stock, &s->exact, stock_key), true;
    uint64_t state = key + random_weight(1, index << 4 | empty);
    if (*dead_end_slot(s, state) == state) return false;
    int symbol = s->order[index];
    Turns played = s->placed_from[0][symbol];
    bool found_any = false;
    for (uint8_t count = 0; count <= empty - s->fewest_from[index + 1] && may_continue(s); count++) {
        uint8_t rest = empty - count;
        if (!(s->counts[symbol] >> count & 1) || rest > s->most_from[index + 1]) continue;
        s->tally.steps--;
        Turns earned = smaller(played, (Turns)count), left = *owed - earned;
        // If a guess and the code have more of a symbol between them than there are holes, some must meet.
        if (any(saturating_sub(earned, *owed) | saturating_sub(played + count, s->exact + (uint8_t)s->holes)))
            break;
        if (any(saturating_sub(left, smaller(s->copies_from[index + 1], (Turns)rest)))) continue;
        s->stock_lanes[symbol] = s->stock[symbol] = count;
        found_any |= choose_counts(s, index + 1, rest, &left, key - s->copies_key[symbol][count],
                                   in_stock | (count > 0) << symbol,
                                   stock_key + count * s->stock_key[symbol]);
    }
    if (!found_any) *dead_end_slot(s, state) = state;
    return found_any;
}

// Fills in what the search needs to know of the guesses, and the weights of its keys.
static void fill_tables(Search *s, const uint8_t *guesses, int turns, int symbols) {
    for (int turn = 0; turn < turns; turn++)
        for (int hole = 0; hole < s->holes; hole++) {
            const uint8_t *guess = guesses + turn * s->holes;
            s->placed[hole][guess[hole]][turn] = 1;
            s->peg_key[hole][guess[hole]] += random_weight(2, turn);
            for (int count = equal_pegs_before(guess, hole) + 1; count <= s->holes; count++)
                s->copies_key[guess[hole]][count] += random_weight(3, turn);
        }
    for (int index = symbols - 1; index >= 0; index--) {
        int symbol = s->order[index];
        for (int hole = s->holes - 1; hole >= 0; hole--)
            s->placed_from[hole][symbol] = s->placed_from[hole + 1][symbol] + s->placed[hole][symbol];
        s->copies_from[index] = s->copies_from[index + 1] + s->placed_from[0][symbol];
        s->fewest_from[index] = s->fewest_from[index + 1] + __builtin_ctz(s->counts[symbol]);
        s->most_from[index] = s->most_from[index + 1] + 31 - __builtin_clz(s->counts[symbol]);
        s->stock_key[symbol] = random_weight(4, symbol);
    }
}

// Writes up to `room` codes that fit the turns, and returns whether the search reached its end.
// `marks` has a row of exact marks and a row of shared ones. `counts` has a bit for each number of times that
// a symbol may occur, and `allowed` a bit for each symbol that a hole may hold. With `exact_only`, shared
// marks are ignored, and counts only rule symbols out.
KERNEL list_codes(const uint8_t *guesses, const uint8_t *marks, int32_t turns, int32_t holes, int32_t symbols,
                  const uint8_t *order, const int32_t *counts, const int32_t *allowed, int32_t exact_only,
                  uint8_t *codes, int32_t room, int32_t stop_at, uint8_t *scratch, Tally *tally) {
    Search *s = aligned_scratch(scratch);
    s->order = order, s->counts = counts, s->allowed = allowed, s->codes = codes;
    s->holes = holes, s->room = room, s->stop_at = stop_at, s->tally = *tally;
    fill_tables(s, guesses, turns, symbols);
    Turns shared = 0;
    for (int turn = 0; turn < turns; turn++) s->exact[turn] = marks[turn], shared[turn] = marks[turns + turn];
    if (exact_only) {
        uint32_t in_stock = 0;
        for (int symbol = 0; symbol < symbols; symbol++) {
            in_stock |= (counts[symbol] > 1) << symbol;
            s->stock_lanes[symbol] = s->stock[symbol] = holes;
            s->stock_key[symbol] = random_weight(4, 0);  // none runs out, so all can share one key
        }
        arrange_pegs(s, 0, in_stock, &s->exact, random_weight(5, 0));
    } else {
        choose_counts(s, 0, holes, &shared, 0, 0, random_weight(5, 0));
    }
    *tally = s->tally;
    return may_continue(s);
}
