/* A copy of value_features.py and meld_cases.py in game/ai/network, and bitboard/tells.py, which explain it.
   tests/ai/test_trainer.py holds them together. */

#define SLOTS 84
#define at_most(value, cap) ((int)(value) < (cap) ? (int)(value) : (cap))

enum { LED, LOST, WON };
enum { FLAT = 1, COARSE = 4, FINE = 8 };

static const uint8_t COARSE_STAGE[24] = {0, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3};
static const uint8_t FINE_STAGE[24] = {0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 6, 7, 7, 7, 7, 7, 7, 7};
static const uint8_t PAIR[9] = {0, 1, 2, 3, 4, 0, 5};
static const uint8_t TRIPLE[27] = {0, 1, 2, 3, 4, 0, 5, 0, 0, 6, 7, 0, 8, 0, 0, 0, 0, 0, 9};
static const int16_t GRADE_POINTS[9] = {0, 0, 20, 40, 60, 80, 100, 250, 500};
static const uint8_t FOUR_POWERS[4] = {JACK, QUEEN, KING, ACE};

static inline int pair(Bits first, Bits second, int face) {
    return PAIR[3 * count(first & FACE(face)) + count(second & FACE(face))];
}

static inline int triple(Bits first, Bits second, Bits third, int face) {
    return TRIPLE[9 * count(first & FACE(face)) + 3 * count(second & FACE(face)) + count(third & FACE(face))];
}

static inline int role(const Board *board, int face) {
    if (face == board->queen) return 16 + (face < 8);
    if (face == board->jack) return 18 + (face < 8);
    if (face == board->queen + 1 && face >= 8) return 20;
    return face < 8 ? face : 8 + (face & 7);
}

static inline int age(Bits tells, int tell) {
    static const uint8_t ages[9] = {1, 1, 2, 3, 3, 4, 4, 4, 0};
    return ages[__builtin_ctz((uint8_t)(tells >> 8 * tell) | 256)];
}

static inline Bits unbeaten(Bits others, int suit) {
    int top = 31 - __builtin_clz((faces(others) >> 8 * suit & 0xFF) | 1);
    return SUIT(suit) & ~(FACE(8 * suit + top) - FACE(0));
}

typedef uint8_t Faces __attribute__((vector_size(32)));

static inline Faces copies(Bits cards) {
    union { Bits words[4]; Faces faces; } spread;
    for (int suit = 0; suit < 4; suit++)
        spread.words[suit] = _pdep_u64(cards >> 8 * suit, RANK(0)) + _pdep_u64(cards >> (32 + 8 * suit), RANK(0));
    return spread.faces;
}

/* 10 * role + triple, for all the faces at once. */
static inline Faces face_cases(const Board *board, Bits mine, Bits known, Bits unseen) {
    static const Faces roles = {0, 1, 2,  3,  4,  5,  6,  7,  8, 9, 10, 11, 12, 13, 14, 15,
                                8, 9, 10, 11, 12, 13, 14, 15, 8, 9, 10, 11, 12, 13, 14, 15};
    Faces held = copies(mine), theirs = copies(known);
    Faces cases = 10 * roles + copies(unseen) + (theirs & 2) / 2 * 5 + (theirs & 1) * (3 - held) + (held & 1) * 6 + (held & 2) / 2 * 9;
    for (int face = board->queen; face <= board->queen + 1; face++) cases[face] += 10 * (role(board, face) - roles[face]);
    cases[board->jack] += 10 * (role(board, board->jack) - roles[board->jack]);
    return cases;
}

typedef struct { int marriage[4], sequence, bezique, four[4], best, ready, points; } MeldCases;

static inline __attribute__((always_inline)) MeldCases meld_cases(const Board *board, const Side *side, Bits held,
                                                                 Bits to_come) {
    MeldCases out = {.best = 0, .ready = 0};
    Bits fresh = held & fresh_for_melds(board, side), single = held & ~side->barred[MARRIAGE];
#define READY(test, grade) { int is = !!(test); out.ready += is; out.points += is * GRADE_POINTS[grade]; out.best = is * (grade) > out.best ? (grade) : out.best; }
    int royal = 0;
    for (int suit = 0; suit < 4; suit++) {
        int king = 8 * suit + KING, queen = king - 1;
        int both = single & FACE(king) && single & FACE(queen), new = !!(fresh & (FACE(king) | FACE(queen)));
        int state = both && !new ? 36 : 6 * pair(single, to_come, king) + pair(single, to_come, queen);
        out.marriage[suit] = 37 * (suit == 0 ? 0 : queen == board->queen ? 1 : 2) + state;
        READY(both && new, suit ? 2 : 3);
        if (suit == 0) royal = both && new;
    }
    uint32_t missing = RUN & ~faces(held & ~side->barred[SEQUENCE]);
    int gaps = count(missing), scarce = count(missing & ~(to_come & to_come >> 32));
    out.sequence = 2 * (missing & ~faces(to_come) ? 21 : gaps * (gaps + 1) / 2 + scarce) + royal;
    READY(!gaps && fresh & RUN, 7);
    Bits unused = held & ~side->barred[BEZIQUE], once = held & side->barred[BEZIQUE] & ~side->barred[DOUBLE];
    Bits queens = FACE(board->queen), jacks = FACE(board->jack);
    out.bezique = 10 * triple(unused, once, to_come, board->queen) + triple(unused, once, to_come, board->jack);
    if (board->table_melds && count(once & (queens | jacks)) == 4) out.bezique = 11 * TRIPLE[9 + 3];
    READY(unused & queens && unused & jacks && fresh & (queens | jacks), 3);
    READY(count((unused | once) & (queens | jacks)) == 4 && fresh & (queens | jacks), 8);
    for (int i = 0; i < 4; i++) {
        Bits rank = RANK(FOUR_POWERS[i]);
        int have = at_most(count(held & ~side->barred[FOUR] & rank), 4);
        out.four[i] = (5 * i + have) * 7 + at_most(count(to_come & rank), 6);
        READY(have == 4 && fresh & rank, 3 + i);
    }
    READY(board->seven_open && held & FACE(SEVEN), 1);
    return out;
}

/* What the race's features take from these. */
typedef struct { MeldCases own, other; int moment, dear, worst, rows; } Facts;

/* The position just after `seat` has moved, as that seat sees it. */
static Facts features(const Board *board, int seat, uint16_t *rows) {
    const Side *me = &board->side[seat], *them = &board->side[!seat];
    Bits mine = me->held, known = them->shown, unseen = ~(mine | known | board->gone | board->turn_up);
    Bits out = known | unseen, to_come = unseen | (board->seven_open ? board->turn_up : 0);
    int moment = board->winner < 0 ? LED : board->winner == seat ? WON : LOST;
    int coarse = COARSE_STAGE[board->tricks], fine = FINE_STAGE[board->tricks], first = 0;
#define FEATURE(slots, size, stages, value) \
    for (int i = 0; i < slots; i++) *rows++ = first + (value) * stages + (stages == FINE ? fine : stages == COARSE ? coarse : 0); \
    first += (size) * stages

    FEATURE(1, 72, FLAT, 24 * moment + board->tricks);
    Faces cases = face_cases(board, mine, known, unseen);
    FEATURE(32, 210, COARSE, cases[i]);
    FEATURE(4, 288, COARSE, ((6 * !i + pair(mine, out, 8 * i + ACE)) * 6 + pair(mine, out, 8 * i + TEN)) * 4
                              + at_most(count(mine & SUIT(i) & ~BRISQUES), 3));
    FEATURE(4, 140, COARSE, (7 * !i + at_most(count(mine & SUIT(i)), 6)) * 10 + at_most(count(out & SUIT(i)), 9));

    MeldCases own = meld_cases(board, me, mine, to_come), other = meld_cases(board, them, known, to_come);
    FEATURE(4, 111, FINE, own.marriage[i]);
    FEATURE(1, 44, FINE, own.sequence);
    FEATURE(1, 100, FINE, own.bezique);
    FEATURE(4, 140, FINE, own.four[i]);
    FEATURE(4, 111, COARSE, other.marriage[i]);
    FEATURE(1, 44, FINE, other.sequence);
    FEATURE(1, 100, COARSE, other.bezique);
    FEATURE(4, 140, COARSE, other.four[i]);
    FEATURE(1, 81, FINE, (9 * moment + own.best) * 3 + (own.ready > 1) + (own.ready > 2));

    int face = face_of(moment == LED ? me->played : them->played);
    FEATURE(1, 105, COARSE, 21 * (moment == LED ? 0 : moment + 2 * (board->leader == seat)) + role(board, face));
    Bits higher = (Bits)(0xFE << (face & 7) & 0xFF) * FACE(face & 24);
    int danger = (((2 * (face < 8) + ((face & 7) >= TEN)) * 5 + at_most(count(unseen & higher), 4)) * 2
                  + !!(known & higher)) * 2 + (face >= 8 && known & TRUMPS);
    FEATURE(1, 241, COARSE, moment == LED ? 3 * danger + (own.best > 0) + (own.best > 4) : 240);

    Bits low = ~TRUMPS & (RANK(SEVEN) | RANK(EIGHT) | RANK(NINE));
    FEATURE(1, 30, COARSE, 6 * at_most(count(mine & low), 4) + at_most(count(on_table(me)), 5));
    FEATURE(1, 30, COARSE, (5 * moment + at_most(me->streak, 4)) * 2 + them->fresh);
    FEATURE(1, 9, COARSE, count(known));
    int turned = face_of(board->turn_up);
    int seven = !board->seven_open ? 0 : mine & FACE(SEVEN) ? 3 : unseen & FACE(SEVEN) ? 2 : 1;
    FEATURE(1, 32, FINE, 4 * turned + seven);
    FEATURE(1, 24, FINE, 3 * turned + moment);
    int masters = count(mine & unbeaten(out, 0));
    FEATURE(1, 112, COARSE, (4 * at_most(count(mine & TRUMPS), 6) + at_most(masters, 3)) * 4
                              + at_most(count(known & TRUMPS), 3));

    int suit = face >> 3, dear = 2 * !suit + ((face & 7) >= TEN), led = moment == LED;
    Bits lower = higher & ~BRISQUES, tens = higher & RANK(TEN), aces = higher & RANK(ACE);
    int takers = (PAIR[3 * count(known & tens) + count(unseen & tens)] * 3 + count(out & aces)) * 4
                 + (known & lower ? 3 : at_most(count(unseen & lower), 2));
    FEATURE(1, 1153, COARSE, led * (1 + 72 * (8 * !suit + (face & 7)) + takers));
    FEATURE(1, 181, COARSE, led * (1 + ((5 * dear + age(them->tells, suit)) * 3 + count(unseen & tens)) * 3 + count(unseen & aces)));
    FEATURE(1, 150, COARSE, (5 * (led ? 2 + dear : moment - 1) + age(them->tells, LET_GO)) * 5 + age(them->tells, PARTED));

    FEATURE(4, 540, COARSE, (((5 * !i + at_most(count(mine & SUIT(i)), 4)) * 6 + at_most(count(out & SUIT(i)), 5)) * 3
                              + at_most(count(mine & SUIT(i) & BRISQUES), 2)) * 3 + at_most(count(mine & unbeaten(out, i)), 2));
    FEATURE(4, 648, COARSE, (((6 * !i + pair(mine, known, 8 * i + ACE)) * 6 + pair(mine, known, 8 * i + TEN)) * 3
                              + at_most(count(known & SUIT(i) & ~BRISQUES), 2)) * 3 + at_most(count(mine & SUIT(i) & ~BRISQUES), 2));
    int their_trumps = count(known & TRUMPS) + count(unseen & TRUMPS) * (8 - count(known)) / count(unseen);
    FEATURE(1, 252, FINE, (7 * at_most(count(mine & BRISQUES & ~TRUMPS), 5) + at_most(count(mine & TRUMPS), 6)) * 6
                            + at_most(their_trumps, 5));
    int worst = meld_cases(board, them, out, 0).best;
    FEATURE(1, 243, FINE, ((9 * moment + worst) * 3 + at_most(count(unseen & RUN), 2)) * 3 + at_most(count(known & RUN) / 2, 2));
    int spare = count(mine & TRUMPS) - count(faces(mine & ~me->barred[SEQUENCE] & RUN));
    FEATURE(1, 243, COARSE, ((9 * moment + own.best) * 3 + at_most(spare, 2)) * 3 + at_most(count(mine & RANK(ACE) & ~TRUMPS), 2));
    return (Facts){own, other, moment, dear, worst, first};
}
