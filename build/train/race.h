/* A copy of game/ai/bitboard/race.py and game/ai/network/race_features.py, which explain it.
   tests/ai/test_trainer.py holds them together. */
#include <math.h>

#define RACE_SLOTS (SLOTS + 30)
#define RACE_SCALE 140.0f
#define LEAST_SPREAD 500.0f
#define SPREAD_A_POINT 18.5f

static inline int to_go(const Side *side) { return side->need - side->banked - side->melded - side->taken; }

static inline int half_left(const Board *board) { return 5 * count(~board->gone & BRISQUES) + 5; }

static inline float logistic(float odds) { return 1 / (1 + expf(-odds)); }

static inline float spread_between_hands(int own, int other) {
    return LEAST_SPREAD + SPREAD_A_POINT * ((own > 0 ? own : 0) + (other > 0 ? other : 0));
}

static float chance_between_hands(int own, int other) {
    if (own <= 0 || other <= 0) return own == other ? 0.5f : own < other;
    return logistic((other - own) / sqrtf(spread_between_hands(own, other)));
}

#define BAND(value, ...) band(value, (const int[]){__VA_ARGS__}, sizeof (const int[]){__VA_ARGS__} / sizeof(int))

static inline int band(int value, const int *tops, int size) {
    int passed = 0;
    for (int i = 0; i < size; i++) passed += value > tops[i];
    return passed;
}

/* `facts` and `first` are as `features` left them, and `rows` follow its own. */
static void race_features(const Board *board, int seat, const Facts *facts, uint16_t *rows) {
    int coarse = COARSE_STAGE[board->tricks], fine = FINE_STAGE[board->tricks], first = facts->rows, moment = facts->moment;
    int steps[2], grades[2], groups[2], slacks[2], gos[2];
    for (int i = 0; i < 2; i++) {
        const Side *side = &board->side[seat ^ i];
        int need = to_score(board, side);
        gos[i] = to_go(side);
        steps[i] = need <= 0 ? 0 : at_most((need - 1) / 10, 30) + BAND(need, 350, 400, 500, 10000);
        grades[i] = BAND(need, 10, 20, 40, 60, 80, 100, 160, 250, 500);
        groups[i] = BAND(need, 20, 40, 100, 250);
        slacks[i] = BAND(gos[i] - half_left(board), -60, -30, -10, 10, 30, 60, 120);
    }
    int by_trick = board->finish == BY_TRICK, both = 5 * groups[0] + groups[1];
    int ahead = (gos[1] - gos[0]) / 10, nearest = slacks[0] < slacks[1] ? slacks[0] : slacks[1];
    Bits mine = board->side[seat].held;
    const MeldCases *own = &facts->own, *other = &facts->other;
    FEATURE(1, 70, COARSE, 2 * steps[0] + by_trick);
    FEATURE(1, 70, COARSE, 2 * steps[1] + by_trick);
    FEATURE(1, 300, COARSE, (10 * moment + grades[0]) * 10 + grades[1]);
    FEATURE(1, 270, FLAT, (9 * moment + own->best) * 10 + grades[0]);
    FEATURE(1, 270, FLAT, (9 * moment + facts->worst) * 10 + grades[1]);
    FEATURE(1, 192, FINE, (8 * board->finish + slacks[0]) * 8 + slacks[1]);
    FEATURE(1, 75, COARSE, 3 * ((ahead < -12 ? -12 : at_most(ahead, 12)) + 12) + BAND(nearest, 2, 5));
    FEATURE(1, 125, FLAT, 5 * both + at_most(count(mine & TRUMPS), 4));
    FEATURE(1, 200, FLAT, (2 * both + by_trick) * 4 + at_most(count(mine & BRISQUES), 3));
    FEATURE(1, 250, FLAT, (2 * both + by_trick) * 5 + (moment == LED ? 1 + facts->dear : 0));
    FEATURE(4, 555, FLAT, 5 * own->marriage[i] + groups[0]);
    FEATURE(1, 220, FLAT, 5 * own->sequence + groups[0]);
    FEATURE(1, 500, FLAT, 5 * own->bezique + groups[0]);
    FEATURE(4, 700, FLAT, 5 * own->four[i] + groups[0]);
    FEATURE(4, 555, FLAT, 5 * other->marriage[i] + groups[1]);
    FEATURE(1, 220, FLAT, 5 * other->sequence + groups[1]);
    FEATURE(1, 500, FLAT, 5 * other->bezique + groups[1]);
    FEATURE(4, 700, FLAT, 5 * other->four[i] + groups[1]);
}
