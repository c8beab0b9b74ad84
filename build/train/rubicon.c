/* Self-play of Rubicon Bezique. A value is the game's worth, as in game/ai/rubicon/value.py. */
#include "rubicon_board.h"
#include "rubicon_solver.h"

enum { LED, LOST, WON, TO_LEAD, TO_ANSWER };

#define SIGHT(Number) struct { \
    struct { Number counts[2 * NEEDS + 32], broken[AIMS], score, brisques, lost; } me, them; \
    Number unseen[32], beating[32], led, trumps, situation, padding[7]; }
typedef SIGHT(int16_t) Sight;
typedef SIGHT(Lanes) Sights;
enum { SIGHT_SIZE = sizeof(Sight) / 2 };
_Static_assert(SIGHT_SIZE % LANES == 0, "a sight is turned over in whole squares");

#include "traced.h" /* SLOTS, POINTS and features(), which rubicon.py writes */

#define MAX_OPTIONS (HAND * (2 * AIMS + 1))
#define MAX_DECISIONS (3 * TRICKS)
#define READS_ENDINGS /* the game's search has no time for the solver, so the network learns its answers */

#include "selfplay.h"

static void deal(Board *board, Piles piles, double sevens) {
    int pack[128];
    for (int i = 0; i < 128; i++) {
        int place = random_bits() % (i + 1);
        pack[i] = i;
        pack[i] = pack[place];
        pack[place] = i;
    }
    *board = (Board){.trumps = NO_TRUMPS, .led = NO_FACE, .winner = -1, .tricks = TRICKS - 1};
    for (int i = 0; i < 2 * HAND; i++) board->side[i & 1].cards[i / 2] = 128 * (pack[i] & 31);
    for (int i = 0; i < 2 * TRICKS; i++) piles[i & 1][i / 2] = 128 * (pack[2 * HAND + i] & 31);
}

static void begin_lesson(const Network *net, Board *board) {}

static int mover(const Board *board) { return board->winner >= 0 ? board->winner : board->leader ^ (board->led != NO_FACE); }

static int in_play(const Board *board) { return board->tricks >= 0; }

static int add_declarations(const Board *board, Option *options) {
    const Side *side = &board->side[board->winner];
    int found = 1;
    options[0].after = *board;
    for (int ready = ready_melds(side, 0); ready; ready &= ready - 1) {
        int aim = __builtin_ctz(ready), ways[2] = {slots_for(side, aim, 1), slots_for(side, aim, 0)};
        for (int way = 0; way <= (ways[0] != ways[1]); way++) {
            options[found].after = *board;
            declare(&options[found++].after, aim, ways[way]);
        }
    }
    return found;
}

static int list_options(const Board *board, Option *options) {
    if (board->winner >= 0) return add_declarations(board, options);
    int seat = mover(board), found = 0;
    const int32_t *cards = board->side[seat].cards;
    for (int slot = 0; slot < HAND; slot++) {
        int twin = 0;
        for (int earlier = 0; earlier < slot; earlier++) twin |= cards[earlier] == cards[slot];
        if (twin) continue;
        Board after = *board;
        play(&after, seat, slot);
        if (after.winner == seat) found += add_declarations(&after, options + found);
        else options[found++].after = after;
    }
    return found;
}

static void look_at(const Board *board, int seat, Sight *sight) {
    for (int theirs = 0; theirs < 2; theirs++) {
        const Side *side = &board->side[seat ^ theirs];
        __auto_type seen = theirs ? &sight->them : &sight->me;
        add_up(side, theirs, seen->counts);
        *(Lanes *)seen->broken = ALL(side->broken) >> (Lanes){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15} & 1;
        seen->score = side->melded / 10, seen->brisques = side->taken / 10, seen->lost = side->lost;
    }
    for (int face = 0; face < 32; face++)
        sight->unseen[face] = 4 - board->gone[face] - sight->me.counts[2 * NEEDS + face] - sight->them.counts[2 * NEEDS + face];
    memcpy(sight->beating, BEATS[board->trumps][board->led], sizeof sight->beating);
    sight->led = board->led, sight->trumps = board->trumps;
    sight->situation = !in_play(board) ? TO_LEAD + (board->leader != seat) : board->winner < 0 ? LED : LOST + (board->winner == seat);
}

static void read_options(const Network *net, int seat, Option *options, int found) {
    static _Thread_local Sight each[LANES]; /* lanes that are not needed keep earlier positions, or zeros */
    static _Thread_local Rows rows[LANES];
    for (; found > 0; found -= LANES, options += LANES) {
        Sights sights;
        Lanes slots[(SLOTS + LANES - 1) / LANES * LANES] = {0};
        int lanes = at_most(found, LANES), tricks = options->after.tricks;
        for (int lane = 0; lane < lanes; lane++) look_at(&options[lane].after, seat, &each[lane]);
        for (int at = 0; at < SIGHT_SIZE; at += LANES)
            transpose((int16_t *)each + at, SIGHT_SIZE, (int16_t *)&sights + at * LANES, LANES);
        features(&sights, tricks < 0 ? 0 : tricks, slots);
        for (int at = 0; at < SLOTS; at += LANES) transpose((int16_t *)&slots[at], LANES, (int16_t *)rows + at, MAX_SLOTS);
        for (int lane = 0; lane < lanes; lane++) {
            const Side *me = &options[lane].after.side[seat], *them = &options[lane].after.side[!seat];
            options[lane].reading = (Reading){rows[lane], me->melded - them->melded, me->taken - them->taken, 80 + 35 * tricks};
        }
    }
}

static float value_of(const Network *net, const Reading *reading, Memo *memo, Pass *pass) {
    float lead = reading->gain + forward(net, &reading->rows, memo, pass), margin = lead + reading->brisques;
    return lead + 500 * margin / sqrtf(margin * margin + reading->spread * reading->spread);
}

static float outcome(const Network *net, const Board *board, int seat) { return seat ? -solve_for_worth(board) : solve_for_worth(board); }

static int ending_lead(const Board *board, int seat) {
    return outcome(NULL, board, seat) - board->side[seat].melded + board->side[!seat].melded;
}

static float stake(const Network *net) { return 0; }

static int best_points(const Board *board, int melds) {
    int best = 0;
    for (; melds; melds &= melds - 1)
        if (MELD_POINTS[board->trumps][__builtin_ctz(melds)] > best) best = MELD_POINTS[board->trumps][__builtin_ctz(melds)];
    return best;
}

float threat(const Board *board, int seat) {
    const Side *them = &board->side[!seat];
    int hidden = best_points(board, ready_melds(them, 0)) - best_points(board, ready_melds(them, 1));
    return (1 - 1.0f / (2 + 1.5f * board->tricks)) * hidden;
}

static float added_threat(const Network *net, const Board *board, int seat) { return threat(board, seat); }
