/* Rubicon's phase 1, laid out as in game/ai/rubicon/board.py. tests/ai/test_rubicon.py holds the two together. */
#include <immintrin.h>
#include <stdint.h>
#include <string.h>

#include "lanes.h"

typedef uint64_t Bits;
#define count __builtin_popcountll
static inline int at_most(int number, int most) { return number < most ? number : most; }

enum { HAND = 9, AIMS = 16, NEEDS = 40, NO_FACE = 32, NO_CARD = 128 * NO_FACE, NO_TRUMPS = 4, TRICKS = 55, TEN = 6 };

/* The tables of game/ai/rubicon/codes.py, which rubicon.py fills. */
int16_t BEARS[NO_CARD + 1], BREAKS[NO_CARD + 1], NEED_MET[NO_CARD + 1][AIMS], COUNTS[NO_CARD + 1][2 * NEEDS + 32];
int16_t AIM_OF_NEED[NEEDS], NUMBER[NEEDS], MARK[AIMS], MELD_POINTS[NO_TRUMPS + 1][AIMS], BEATS[NO_TRUMPS + 1][NO_FACE + 1][32];

typedef struct { int32_t cards[HAND], broken, melded, taken, lost; } Side;
typedef struct { Side side[2]; int32_t gone[32], trumps, led, leader, winner, tricks; } Board;
typedef uint16_t Piles[2][TRICKS]; /* each seat's draws, by the tricks left */

static inline int is_brisque(int face) { return (face & 7) >= TEN; }

static inline void add_up(const Side *side, int table_only, int16_t *restrict counts) {
    Lanes sums[(2 * NEEDS + 32) / LANES] = {0};
    for (int slot = 0; slot < HAND; slot++) {
        int card = !table_only || side->cards[slot] & 127 ? side->cards[slot] : NO_CARD;
        for (int i = 0; i < sizeof sums / sizeof *sums; i++) sums[i] += ((Lanes *)COUNTS[card])[i];
    }
    for (int i = 0; i < sizeof sums / sizeof *sums; i++) ((Lanes *)counts)[i] = sums[i];
}

/* A bit for each meld that the side could declare. */
static int ready_melds(const Side *side, int table_only) {
    int16_t counts[2 * NEEDS + 32];
    int short_of = 0;
    add_up(side, table_only, counts);
    for (int need = 0; need < NEEDS; need++) {
        int aim = AIM_OF_NEED[need];
        short_of |= (counts[need] + counts[NEEDS + need] * (side->broken >> aim & 1) < NUMBER[need]) << aim;
    }
    return ~short_of & 0xFFFF;
}

static void play(Board *board, int seat, int slot) {
    Side *side = &board->side[seat];
    int card = side->cards[slot], face = card >> 7, borne = 0;
    side->cards[slot] = NO_CARD;
    for (int i = 0; i < HAND; i++) borne |= BEARS[side->cards[i]];
    side->broken = (side->broken | BREAKS[card]) & borne & 0xFFFF;
    board->gone[face]++;
    if (seat == board->leader) {
        board->led = face;
        return;
    }
    board->winner = BEATS[board->trumps][board->led][face] ? seat : !seat;
    board->side[board->winner].taken += 10 * (is_brisque(face) + is_brisque(board->led));
    board->led = NO_FACE;
}

/* The slots to declare a meld with, as bits. Cards on the table come before concealed ones, and those that have been
   in this meld come first of all if `mending`, and otherwise last. */
static int slots_for(const Side *side, int aim, int mending) {
    int found[NEEDS + 1] = {0}, slots = 0;
    for (int turn = 0; turn < 4; turn++)
        for (int slot = 0; slot < HAND; slot++) {
            int card = side->cards[slot], need = NEED_MET[card][aim], own = card & MARK[aim];
            if (!need || (own && !(side->broken >> aim & 1)) || found[need] == NUMBER[need - 1]) continue;
            if (turn == (own ? 3 * !mending : card & 127 ? 1 : 2)) found[need]++, slots |= 1 << slot;
        }
    return slots;
}

static void declare(Board *board, int aim, int slots) {
    Side *side = &board->side[board->winner];
    side->melded += MELD_POINTS[board->trumps][aim];
    if (board->trumps == NO_TRUMPS && aim < 8) board->trumps = aim & 3;
    for (int slot = 0; slot < HAND; slot++)
        if (slots >> slot & 1) {
            if (side->cards[slot] & MARK[aim]) side->broken &= ~(1 << aim);
            side->cards[slot] |= MARK[aim];
        }
}

static void draw(Board *board, const Piles piles) {
    for (int seat = 0; seat < 2; seat++) {
        Side *side = &board->side[seat];
        side->lost = seat == board->winner ? 0 : side->lost + 1;
        for (int slot = 0; slot < HAND; slot++) {
            if (side->cards[slot] == NO_CARD) side->cards[slot] = piles[seat][board->tricks];
            if (!board->tricks) side->cards[slot] &= ~127, side->broken = 0;
        }
    }
    board->leader = board->winner;
    board->winner = -1;
    board->tricks--;
}
