// Counts the parts that many guesses make. Their sizes aren't needed, so one bit for each guess is enough.
//
// A row of the table has 32 bytes for each block of 256 guesses: guess 32 b + i is bit b of byte i.
// Row `hole * symbols + symbol` has the guesses with that symbol in that hole.
// Row `(holes + n) * symbols + symbol` has those with more than n of that symbol.
#include "lanes.h"

// Codes of the same symbols in different orders share as many pegs with any guess, so that is counted once.
// This stands in for a code's first row of shared marks where the next code's rows will serve.
enum { ANAGRAM_OF_NEXT = 0 };

// Sorts the guesses by how many of these rows they are in: `counted[n]` gets those that are in exactly n.
INLINE void count_rows(const uint8_t *block, const int32_t *rows, int holes, Lanes *counted) {
    counted[0] = 0xFF;
    for (int hole = 0; hole < holes; hole++) {  // at first, those that are in n or more
        Lanes row = deref(Lanes, block + rows[hole]);
        counted[hole + 1] = counted[hole] & row;
        for (int n = hole; n > 0; n--) counted[n] |= counted[n - 1] & row;
    }
    for (int n = 0; n < holes; n++) counted[n] &= ~counted[n + 1];
}

// Records in `seen`, for each mark, the guesses that get it from some code.
INLINE void record_marks(const uint8_t *block, const int32_t *rows, int code_count, int holes,
                         Lanes *restrict seen) {
    for (const int32_t *end = rows + 2 * holes * code_count; rows < end; rows += 2 * holes) {
        Lanes exact[MOST_HOLES + 1], more[MOST_HOLES + 1], shared[MOST_HOLES + 1];
        count_rows(block, rows, holes, exact);
        while (rows[holes] == ANAGRAM_OF_NEXT) {
            count_rows(block, rows += 2 * holes, holes, more);
            for (int n = 0; n <= holes; n++) exact[n] |= more[n];
        }
        count_rows(block, rows + holes, holes, shared);
        for (int placed = 0, mark = 0; placed <= holes; placed++)
            for (int all = placed; all <= holes; all++) seen[mark++] |= exact[placed] & shared[all];
    }
}

// Writes the scores of 8 guesses for each lane, and returns the highest.
INLINE int score_lanes(const uint8_t *block, const int32_t *rows, int code_count, int holes, Lanes *seen,
                       uint8_t *scores) {
    int marks = (holes + 1) * (holes + 2) / 2;
    for (int mark = 0; mark < marks; mark++) seen[mark] = 0;
    record_marks(block, rows, code_count, holes, seen);
    Lanes highest = 0;
    for (int bit = 0; bit < 8; bit++) {
        Lanes parts = 0, mask = (uint8_t)(1 << bit);
        for (int mark = 0; mark < marks; mark++) parts -= (Lanes)((seen[mark] & mask) == mask);
        Lanes score = parts + parts - (Lanes)((seen[marks - 1] & mask) == mask);
        deref(Lanes, scores + bit * BLOCK) = score;
        highest = larger(highest, score);
    }
    return __builtin_reduce_max(highest);
}

// Lists the rows that each code's exact marks are counted from, and then those for its shared marks.
static void list_rows(const uint8_t *codes, int code_count, int holes, int symbols, int length,
                      const uint8_t *names, int32_t *rows) {
    uint64_t last_hash = 0;
    for (const uint8_t *code = codes; code < codes + code_count * holes; code += holes, rows += 2 * holes) {
        uint64_t hash = 0;
        for (int hole = 0; hole < holes; hole++) {
            rows[hole] = (hole * symbols + names[code[hole]]) * length;
            rows[holes + hole] =
                ((holes + equal_pegs_before(code, hole)) * symbols + names[code[hole]]) * length;
            hash += scramble(code[hole] + 1);
        }
        if (hash == last_hash) rows[-holes] = ANAGRAM_OF_NEXT;
        last_hash = hash;
    }
}

KERNEL parts_scratch(void) { return scratch_size(Lanes[MARK_VALUES]); }

// Scores the blocks from `start` to `end`: 2 for each part that a guess makes, and 1 more if it could win.
// If a guess scores `enough`, it stops after that block and returns how many have scores; otherwise 0.
KERNEL score_parts(int32_t start, int32_t end, const uint8_t *table, int32_t length, int32_t symbols,
                   const uint8_t *codes, int32_t code_count, int32_t holes, const uint8_t *names,
                   int32_t enough, int32_t *rows, uint8_t *scratch, uint8_t *scores) {
    list_rows(codes, code_count, holes, symbols, length, names, rows);
    Lanes *seen = aligned_scratch(scratch);
    for (int block = start, highest = 0; block < end; block++) {
        for (int lane = 0; lane < BLOCK; lane += WIDTH) {
            const uint8_t *from = table + block * BLOCK + lane;
            uint8_t *to = scores + block * 8 * BLOCK + lane;
            // Told the number of holes, the compiler unrolls every loop, which is several times as fast.
            highest = larger(highest, holes == 4   ? score_lanes(from, rows, code_count, 4, seen, to)
                                      : holes == 5 ? score_lanes(from, rows, code_count, 5, seen, to)
                                      : holes == 6 ? score_lanes(from, rows, code_count, 6, seen, to)
                                                   : score_lanes(from, rows, code_count, holes, seen, to));
        }
        if (highest >= enough) return (block + 1) * 8 * BLOCK;
    }
    return 0;
}
