// Splits codes into parts by the mark that a guess gets.
#include "lanes.h"

typedef struct {
    uint16_t holes_with[MOST_SYMBOLS];  // a bit for each hole
} Guess;

typedef struct {
    int32_t mark, start, end;
    int32_t symbols;  // a bit for each that is in one of the part's codes
    int32_t total;    // the fewest guesses that crack them all, or 0 if that takes a search
} Part;

INLINE Guess prepare_guess(const uint8_t *pegs, int holes) {
    Guess guess = {0};
    for (int hole = 0; hole < holes; hole++) guess.holes_with[pegs[hole]] |= 1 << hole;
    return guess;
}

INLINE int mark_of(const uint8_t *code, const Guess *guess, int holes) {
    int mark = 0, matched = 0;
    for (int hole = 0; hole < holes; hole++) {
        int alike = guess->holes_with[code[hole]], unmatched = alike & ~matched;
        mark += (alike >> hole & 1) * EXACT_UNIT + (unmatched != 0);
        matched |= unmatched & -unmatched;
    }
    return mark;
}

// Writes the mark that each code gives the guess.
KERNEL mark_all(const uint8_t *codes, int32_t count, int32_t holes, const uint8_t *pegs, uint8_t *marks) {
    Guess guess = prepare_guess(pegs, holes);
    for (int code = 0; code < count; code++) marks[code] = mark_of(codes + code * holes, &guess, holes);
    return count;
}

// Returns the fewest guesses that crack n codes, or 0 if finding that takes a search. If one code tells them
// all apart, they take 2n - 1. If one does so but for a pair, they take 2n, which no other guess can beat.
KERNEL obvious_total(const uint8_t *codes, int32_t count, int32_t holes) {
    if (count <= 2) return 2 * count - 1;
    if (count > (holes + 1) * (holes + 2) / 2) return 0;  // more codes than marks
    uint8_t seen_by[MARK_VALUES] = {0};
    int fewest = 2;
    for (int tried = 0; tried < count && fewest; tried++) {
        Guess guess = prepare_guess(codes + tried * holes, holes);
        int clashes = 0;
        for (int code = 0; code < count && clashes < fewest; code++) {
            int mark = mark_of(codes + code * holes, &guess, holes);
            clashes += seen_by[mark] == tried + 1;
            seen_by[mark] = tried + 1;
        }
        fewest = clashes;
    }
    return fewest < 2 ? 2 * count - 1 + fewest : 0;
}

// Copies the codes to `ordered` by mark, describes each part, and returns how many parts there are.
KERNEL split_codes(const uint8_t *codes, int32_t count, int32_t holes, const uint8_t *pegs, uint8_t *marks,
                   uint8_t *ordered, Part *parts) {
    int32_t sizes[MARK_VALUES], found = 0;
    uint8_t part_with[MARK_VALUES];
    mark_all(codes, count, holes, pegs, marks);
    for (int mark = 0; mark <= win_mark(holes); mark++) sizes[mark] = 0;
    for (int code = 0; code < count; code++) sizes[marks[code]]++;
    for (int mark = 0, start = 0; start < count; start += sizes[mark++]) {
        part_with[mark] = found;
        if (sizes[mark]) parts[found++] = (Part){.mark = mark, .start = start, .end = start};
    }
    for (int code = 0; code < count; code++) {
        Part *part = &parts[part_with[marks[code]]];
        uint8_t *copy = ordered + part->end++ * holes;
        for (int hole = 0; hole < holes; hole++)
            part->symbols |= 1 << (copy[hole] = codes[code * holes + hole]);
    }
    for (Part *part = parts; part < parts + found; part++)
        part->total = obvious_total(ordered + part->start * holes, part->end - part->start, holes);
    return found;
}

// Writes a hash for each guess. Two guesses get the same hash if they make the same parts and win on the same
// code. A guess that neither splits the codes nor wins gets 0.
KERNEL hash_splits(const uint8_t *codes, int32_t count, int32_t holes, const uint8_t *guesses, int32_t tried,
                   uint64_t *hashes) {
    for (int index = 0; index < tried; index++) {
        Guess guess = prepare_guess(guesses + index * holes, holes);
        uint8_t names[MARK_VALUES] = {0}, parts = 0;  // parts are named 1, 2, 3... as they first appear
        uint64_t hash = 0;
        names[win_mark(holes)] = MARK_VALUES;
        for (int code = 0; code < count; code++) {
            int mark = mark_of(codes + code * holes, &guess, holes);
            parts += !names[mark];
            names[mark] = names[mark] ? names[mark] : parts;
            hash = scramble(hash + names[mark] - 1);
        }
        hashes[index] = hash;
    }
    return tried;
}
