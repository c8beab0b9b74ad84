/* Phase 1 on bitboards, laid out as in game/ai/bitboard/board.py. tests/ai/test_trainer.py holds it to the rules. */
#include <immintrin.h>
#include <stdint.h>
#include <string.h>

typedef uint64_t Bits; /* bit = 32 * copy + 8 * suit + power; suit 0 is trumps */

enum { SEVEN, EIGHT, NINE, JACK, QUEEN, KING, TEN, ACE };
enum { MARRIAGE, FOUR, BEZIQUE, DOUBLE, SEQUENCE, KINDS };
enum { BY_COUNT, BY_MELD, BY_TRICK }; /* finishes */
enum { LET_GO = 4, PARTED }; /* tells, after one for each suit */

#define FACE(face) (0x100000001ULL << (face))
#define SUIT(suit) (0xFF000000FFULL << 8 * (suit))
#define RANK(power) (0x0101010101010101ULL << (power))
#define TRUMPS SUIT(0)
#define BRISQUES (RANK(ACE) | RANK(TEN))
#define COURTS (RANK(KING) | RANK(QUEEN) | RANK(JACK))
#define RUN 0xF8000000F8ULL /* the cards of a sequence */
#define count __builtin_popcountll
#define lowest(bits) ((bits) & -(bits))
#define face_of(card) (__builtin_ctzll(card) & 31)
#define EACH(card, bits) for (Bits card##s_ = (bits), card; (card = lowest(card##s_)); card##s_ ^= card)

typedef struct {
    Bits held, shown; /* shown: on the table, or seen to enter the hand */
    Bits barred[KINDS];
    Bits streak; /* tricks won in a row before this one */
    Bits fresh;  /* whether it declared after the last trick that it won */
    Bits played; /* its card in this trick */
    Bits earlier; /* and in the last */
    Bits tells;  /* what its play has given away in the last eight tricks */
    Bits melded, taken; /* points since the board was set up: in melds and sevens, and in brisques */
    Bits need, banked;  /* at that time: points short of the target, and brisques won but not yet scored */
} Side;

typedef struct {
    Side side[2];
    Bits gone, turn_up, seven_open, finish;
    int64_t queen, jack; /* the faces of a bezique */
    int64_t tricks;      /* of phase 1, after this one */
    int64_t leader, winner; /* the winner is -1 until the trick is complete */
    int64_t seven_when_played, table_melds;
} Board;

/* `cards` is 0 for a pass, and `kind` is KINDS for the seven. */
typedef struct { Bits cards; int32_t kind, points; } Declaration;
#define MAX_DECLARATIONS 64

static inline Bits twins(Bits bits) { return bits << 32 | bits >> 32; }

static inline Bits on_table(const Side *side) {
    return side->held & (side->barred[MARRIAGE] | side->barred[FOUR] | side->barred[BEZIQUE]);
}

/* A meld needs at least one of these cards. */
static inline Bits fresh_for_melds(const Board *board, const Side *side) { return board->table_melds ? ~0ULL : ~on_table(side); }

#define OUT_OF_REACH (1 << 20)

static inline int to_score(const Board *board, const Side *side) {
    return board->finish == BY_COUNT ? OUT_OF_REACH : side->need - side->melded - (board->finish == BY_TRICK) * side->taken;
}

static inline int decided(const Board *board) { return to_score(board, board->side) <= 0 || to_score(board, board->side + 1) <= 0; }

static inline int beats(int face, int led) { return face >> 3 == led >> 3 ? face > led : face < 8; }

/* Second copies that differ in nothing from a first copy in the same hand. */
static inline Bits duplicates(const Side *side) {
    Bits same = side->held & side->held << 32;
    for (int kind = 0; kind < KINDS; kind++) same &= ~(side->barred[kind] ^ side->barred[kind] << 32);
    return same;
}

static int declarations(const Board *board, int seat, Declaration *out) {
    static const int four_points[8] = {[JACK] = 40, [QUEEN] = 60, [KING] = 80, [ACE] = 100};
    const Side *side = &board->side[seat];
    Bits fresh = fresh_for_melds(board, side), second = duplicates(side);
    int found = 0;
    out[found++] = (Declaration){0, 0, 0};
#define FREE(kind) (side->held & ~side->barred[kind])
#define OFFER(cards, kind, points) \
    if ((cards) & fresh && !(((cards) & second) >> 32 & ~(cards))) out[found++] = (Declaration){cards, kind, points}
    for (int suit = 0; suit < 4; suit++)
        EACH(king, FREE(MARRIAGE) & FACE(8 * suit + KING))
            EACH(queen, FREE(MARRIAGE) & FACE(8 * suit + QUEEN)) OFFER(king | queen, MARRIAGE, suit ? 20 : 40);
    EACH(queen, FREE(BEZIQUE) & FACE(board->queen))
        EACH(jack, FREE(BEZIQUE) & FACE(board->jack)) OFFER(queen | jack, BEZIQUE, 40);
    Bits all = FACE(board->queen) | FACE(board->jack);
    if ((FREE(DOUBLE) & all) == all) OFFER(all, DOUBLE, 500);
    Bits run = FREE(SEQUENCE) & RUN;
    if ((run | twins(run)) == RUN)
        for (Bits cards = run; cards; cards = (cards - 1) & run)
            if (count(cards) == 5 && (cards | twins(cards)) == RUN) OFFER(cards, SEQUENCE, 250);
    for (int power = JACK; power <= ACE; power++) {
        Bits rank = FREE(FOUR) & RANK(power);
        if (power != TEN && count(rank) >= 4)
            for (Bits cards = rank; cards; cards = (cards - 1) & rank)
                if (count(cards) == 4) OFFER(cards, FOUR, four_points[power]);
    }
    Bits sevens = side->held & FACE(SEVEN);
    if (board->seven_open && sevens) out[found++] = (Declaration){lowest(sevens), KINDS, 10};
    return found;
}

/* A card seen to enter a hand is known only until its like comes out. */
static inline void bring_out(Side *side, Bits cards) {
    Bits table = on_table(side);
    side->shown &= ~(twins(cards & ~side->shown) & ~table);
    side->shown |= cards;
}

static void play(Board *board, int seat, Bits card) {
    Side *side = &board->side[seat];
    int dear = !!(card & (BRISQUES | (COURTS & ~on_table(side))));
    bring_out(side, card);
    side->held ^= card;
    side->shown ^= card;
    side->played = card;
    board->gone |= card;
    if (board->seven_when_played && card & FACE(SEVEN)) side->melded += 10;
    if (seat == board->leader) {
        side->tells |= (Bits)dear << 8 * PARTED;
        return;
    }
    Bits led = board->side[!seat].played;
    board->winner = beats(face_of(card), face_of(led)) ? seat : !seat;
    if (!decided(board)) board->side[board->winner].taken += 10 * count((card | led) & BRISQUES);
    int suit = face_of(led) >> 3, lost = board->winner != seat;
    side->tells |= (Bits)(!(led & RANK(ACE)) && (lost || !(card & BRISQUES & SUIT(suit)))) << 8 * suit
                 | (Bits)(lost && led & BRISQUES & ~TRUMPS) << 8 * LET_GO | (Bits)(lost && dear) << 8 * PARTED;
}

static void declare(Board *board, Declaration made) {
    Side *side = &board->side[board->winner];
    side->fresh = made.points > 0;
    side->melded += made.points;
    if (made.kind < KINDS) {
        bring_out(side, made.cards);
        side->barred[made.kind] |= made.cards;
        if (made.kind == SEQUENCE) side->barred[MARRIAGE] |= made.cards;
        if (made.kind == DOUBLE) side->barred[BEZIQUE] |= made.cards;
    } else if (board->turn_up & FACE(SEVEN)) {
        side->shown |= made.cards;
        board->seven_open = 0;
    } else {
        side->held ^= made.cards | board->turn_up;
        side->shown |= board->turn_up;
        board->turn_up = made.cards;
        if (board->seven_when_played) board->seven_open = 0;
    }
}

/* Each seat draws from a pile of its own. That is as fair as one stock, and lets two lines of play be
   compared on the same draws whoever wins the tricks. piles[0][0] is the last face-down card. */
typedef Bits Piles[2][24];

static void draw(Board *board, const Piles piles) {
    for (int seat = 0; seat < 2; seat++) {
        Side *side = &board->side[seat];
        int won = seat == board->winner;
        side->held |= board->tricks ? piles[seat][board->tricks] : won ? piles[0][0] : board->turn_up;
        side->streak = won ? side->streak + 1 : 0;
        side->earlier = side->played;
        side->played = 0;
        side->tells = side->tells << 1 & ~RANK(0);
    }
    board->leader = board->winner;
    board->winner = -1;
    board->tricks--;
}
