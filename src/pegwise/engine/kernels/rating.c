// Rates many guesses by the sizes of the parts that they make. Each lane holds one guess.
#include "lanes.h"

enum { BATCH = 255 };  // the most codes that a byte can count
enum { PEGS = MOST_HOLES * MOST_HOLES * MOST_SYMBOLS };

typedef struct {
    int32_t knee, weight;  // a part costs `weight` for each code that it has beyond `knee`
} Bend;

typedef struct {
    Lanes earned[PEGS];        // the mark that each different peg earns
    Lanes code_marks[BATCH];   // the mark that each code of the batch gives
    Lanes sizes[MARK_VALUES];  // of the batch's parts, in the order of `marks`
    Wide sums[MARK_VALUES];    // the sizes of the parts over all batches, by mark
    Lanes highest;             // the highest mark in any batch
    uint8_t marks[MARK_VALUES];
    struct { uint8_t hole, symbol, before; } pegs[PEGS];
    uint16_t peg_id[MOST_HOLES][MOST_HOLES][MOST_SYMBOLS];  // from 1
} Rating;

KERNEL rating_scratch(void) { return scratch_size(Rating); }

// Lists the codes' different pegs, notes in `peg_ids` which ones each code has, and returns their number.
// That saves work, because a mark is the sum of what each peg earns, and there are few different pegs.
static int list_pegs(Rating *r, const uint8_t *codes, int code_count, int holes, uint16_t *peg_ids) {
    int found = 0;
    for (const uint8_t *code = codes; code < codes + code_count * holes; code += holes)
        for (int hole = 0; hole < holes; hole++) {
            int before = equal_pegs_before(code, hole);
            uint16_t *peg = &r->peg_id[hole][before][code[hole]];
            if (!*peg) {
                r->pegs[found].hole = hole, r->pegs[found].symbol = code[hole];
                r->pegs[found].before = before;
                *peg = ++found;
            }
            *peg_ids++ = *peg - 1;
        }
    return found;
}

// Marks a batch of codes. Lists the marks that may be among them, and returns how many those are.
INLINE int mark_batch(Rating *r, const uint16_t *peg_ids, int batch, int holes) {
    Lanes highest = 0, most_shared = 0, least_shared = EXACT_UNIT;
    for (int code = 0; code < batch; code++) {
        Lanes mark = 0;
        for (int hole = 0; hole < holes; hole++) mark += r->earned[*peg_ids++];
        r->code_marks[code] = mark;
        highest = larger(highest, mark);
        most_shared = larger(most_shared, mark % EXACT_UNIT);
        least_shared = smaller(least_shared, mark % EXACT_UNIT);
    }
    r->highest = larger(r->highest, highest);
    int parts = 0, least = __builtin_reduce_min(least_shared), most = __builtin_reduce_max(most_shared);
    for (int exact = __builtin_reduce_max(highest) / EXACT_UNIT; exact >= 0; exact--)
        for (int shared = larger(exact, least); shared <= most; shared++)
            if (exact != holes - 1 || shared != holes) r->marks[parts++] = exact * EXACT_UNIT + shared;
    return parts;
}

// Counts the batch's codes that give each mark. Taking four marks at a time keeps the processor busy, and any
// counts beyond `parts` go unread.
INLINE void count_part_sizes(Rating *r, int batch, int parts) {
    for (int part = 0; part < parts; part += 4) {
        Lanes sizes[4] = {0, 0, 0, 0};
        for (int code = 0; code < batch; code++)
            for (int i = 0; i < 4; i++) sizes[i] -= (Lanes)(r->code_marks[code] == r->marks[part + i]);
        for (int i = 0; i < 4; i++) r->sizes[part + i] = sizes[i];
    }
}

// Returns each guess's cost, where all the codes were in one batch.
INLINE Wide cost_from_sizes(Rating *r, int parts, const Bend *bend, const Bend *end, int largest_cost) {
    Lanes most = 0;
    for (int part = 0; part < parts; part++) most = larger(most, r->sizes[part]);
    Wide cost = widen(most) * largest_cost;
    for (int reach = __builtin_reduce_max(most); bend < end && bend->knee < reach; bend++) {
        Lanes beyond = 0, knee = (uint8_t)bend->knee;
        for (int part = 0; part < parts; part++) beyond += saturating_sub(r->sizes[part], knee);
        cost += widen(beyond) * bend->weight;
    }
    return cost;
}

// Returns each guess's cost over several batches, and resets the sums to 0 for the next guesses.
INLINE Wide cost_from_sums(Rating *r, int holes, const Bend *bends, const Bend *end, int largest_cost) {
    Wide cost = 0, most = 0;
    for (Wide *size = r->sums; size <= r->sums + win_mark(holes); *size++ = 0) {
        most = larger(most, *size);
        int reach = __builtin_reduce_max(*size);
        for (const Bend *bend = bends; bend < end && bend->knee < reach; bend++)
            cost += larger(*size - bend->knee, (Wide)0) * bend->weight;
    }
    return cost + most * largest_cost;
}

// Rates the guesses from `start` to `end`. `table` has a column for each guess, a row for each hole, and then
// a row of counts for each symbol, by its name in `names`. Beyond its bends, a guess costs `miss_cost` if it
// can't win, and `largest_cost` for each code of its largest part.
KERNEL rate(int32_t start, int32_t end, const uint8_t *table, int32_t guesses, const uint8_t *codes,
            int32_t code_count, int32_t holes, const uint8_t *names, const Bend *bends, int32_t bend_count,
            int32_t miss_cost, int32_t largest_cost, uint16_t *peg_ids, uint8_t *scratch, int32_t *costs) {
    Rating *r = aligned_scratch(scratch);
    int pegs = list_pegs(r, codes, code_count, holes, peg_ids);
    for (int first = start; first < end; first += WIDTH) {
        for (int peg = 0; peg < pegs; peg++) {
            int8_t name = names[r->pegs[peg].symbol], before = r->pegs[peg].before;
            Signed exact = deref(Signed, table + r->pegs[peg].hole * guesses + first) == name;
            Signed shared = deref(Signed, table + (holes + name) * guesses + first) > before;
            r->earned[peg] = (Lanes)((exact & EXACT_UNIT) - shared);
        }
        int parts = 0;
        r->highest = 0;
        for (int done = 0; done < code_count; done += BATCH) {
            int batch = smaller(code_count - done, (int)BATCH);
            parts = mark_batch(r, peg_ids + done * holes, batch, holes);
            count_part_sizes(r, batch, parts);
            if (code_count > BATCH)
                for (int part = 0; part < parts; part++) r->sums[r->marks[part]] += widen(r->sizes[part]);
        }
        Wide cost = code_count > BATCH ? cost_from_sums(r, holes, bends, bends + bend_count, largest_cost)
                                       : cost_from_sizes(r, parts, bends, bends + bend_count, largest_cost);
        deref(Wide, costs + first) = cost + (widen(r->highest != (uint8_t)win_mark(holes)) & miss_cost);
    }
    return end;
}
