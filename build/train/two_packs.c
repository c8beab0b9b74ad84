/* Self-play of the two-pack game. */
#include "board.h"
#include "solver.h"
#include "features.h"
#include "race.h"

#define POINTS 100.0f
#define MAX_OPTIONS (8 * MAX_DECLARATIONS)
#define MAX_DECISIONS 72
#define STAKE 400.0f /* the game in points, for a network that plays for it */

#include "selfplay.h"

static void deal(Board *board, Piles piles, double sevens) {
    int pack[64];
    for (int i = 0; i < 64; i++) {
        int place = random_bits() % (i + 1);
        pack[i] = i;
        pack[i] = pack[place];
        pack[place] = i;
    }
    /* The turn-up's suit becomes suit 0. Spades and diamonds are suits 0 and 1 before that. */
    int trumps = pack[63] & 24;
    *board = (Board){.turn_up = 1ULL << (pack[63] ^ trumps), .seven_open = uniform() < sevens,
                     .queen = QUEEN ^ trumps, .jack = (8 + JACK) ^ trumps, .tricks = 23, .winner = -1};
    for (int i = 0; i < 16; i++) board->side[i & 1].held |= 1ULL << (pack[i] ^ trumps);
    for (int i = 0; i < 47; i++) piles[i & 1][(i + 1) / 2] = 1ULL << (pack[16 + i] ^ trumps);
}

static inline int mover(const Board *board) {
    return board->winner >= 0 ? board->winner : board->leader ^ !!board->side[board->leader].played;
}

static inline int lead_of(const Board *board, int seat) {
    const Side *me = &board->side[seat], *them = &board->side[!seat];
    return me->melded + me->taken - them->melded - them->taken;
}

static inline int racing(const Network *net) { return net->slots == RACE_SLOTS; }

static inline int in_play(const Board *board) { return board->tricks >= 0 && !decided(board); }

static float stake(const Network *net) { return racing(net) * STAKE; }

/* A race has mostly both seats near the target, and now and then one far from it. */
static void begin_lesson(const Network *net, Board *board) {
    if (!racing(net)) return;
    float kind = uniform(), finish = uniform();
    int far = random_bits() & 1;
    for (int seat = 0; seat < 2; seat++)
        board->side[seat].need = 10 + 10 * (random_bits() % (kind < 0.6f ? 25 : kind < 0.85f || seat != far ? 40 : 80));
    board->finish = finish < 0.8f ? BY_MELD : finish < 0.9f ? BY_COUNT : BY_TRICK;
}

/* In a race, the points over RACE_SCALE are the log odds of winning. */
static inline float value_of(const Network *net, const Reading *reading, Memo *memo, Pass *pass) {
    if (reading->over) return reading->gain;
    float points = reading->gain + forward(net, &reading->rows, memo, pass);
    return racing(net) ? STAKE * logistic(points / RACE_SCALE) : points;
}

static void read_position(const Network *net, const Board *board, int seat, Reading *reading) {
    *reading = (Reading){.gain = lead_of(board, seat), .over = decided(board)};
    Facts facts = features(board, seat, reading->rows.at);
    if (reading->over) reading->gain = (to_score(board, &board->side[seat]) <= 0) * (racing(net) ? STAKE : 1e4f);
    if (reading->over || !racing(net)) return;
    race_features(board, seat, &facts, reading->rows.at + SLOTS);
    reading->gain = to_go(&board->side[!seat]) - to_go(&board->side[seat]);
}

static void read_options(const Network *net, int seat, Option *options, int found) {
    for (int i = 0; i < found; i++) read_position(net, &options[i].after, seat, &options[i].reading);
}

static int add_declarations(const Board *board, Option *options) {
    Declaration made[MAX_DECLARATIONS];
    int found = declarations(board, board->winner, made);
    for (int i = 0; i < found; i++) {
        options[i].after = *board;
        declare(&options[i].after, made[i]);
    }
    return found;
}

static int list_options(const Board *board, Option *options) {
    if (board->winner >= 0) return add_declarations(board, options);
    int seat = mover(board), found = 0;
    EACH(card, board->side[seat].held & ~duplicates(&board->side[seat])) {
        Board after = *board;
        play(&after, seat, card);
        if (after.winner == seat && !decided(&after)) found += add_declarations(&after, options + found);
        else options[found++].after = after;
    }
    return found;
}

static int ending_lead(const Board *board, int seat) {
    int ending = solve(board->side[board->leader].held, board->side[!board->leader].held);
    return board->leader == seat ? ending : -ending;
}

static float outcome(const Network *net, const Board *board, int seat) {
    const Side *me = &board->side[seat], *them = &board->side[!seat];
    if (!racing(net)) return lead_of(board, seat) + ending_lead(board, seat);
    if (decided(board)) return STAKE * (to_score(board, me) <= 0);
    int half = half_left(board), lead = ending_lead(board, seat) / 2;
    return STAKE * chance_between_hands(to_go(me) - half - lead, to_go(them) - half + lead);
}

/* As in game/ai/network/threat.py, which says why it is added to every target. */
float threat(const Board *board, int seat) {
    const Side *them = &board->side[!seat];
    return (1 - 1.0f / (2 + 1.5f * board->tricks)) * meld_cases(board, them, them->held, 0).points;
}

static float added_threat(const Network *net, const Board *board, int seat) { return racing(net) ? 0 : threat(board, seat); }

/* Plays hands, keeping each player's cards for phase 2. */
void watch(const Network *net, uint64_t seed, int hands, Bits *leaders, Bits *others) {
    Player players[2] = {{net}, {net}};
    chance = seed;
    for (int i = 0; i < hands; i++) {
        Board board;
        Piles piles;
        deal(&board, piles, 0);
        while (board.tricks >= 0) move(players, &board, piles);
        leaders[i] = board.side[board.leader].held;
        others[i] = board.side[!board.leader].held;
    }
}

/* Plays hands, keeping every position that has a choice in it. Each player errs by its own share of `carelessness`. */
int record(const Network *net, uint64_t seed, int hands, float carelessness, Board *boards) {
    Player players[2] = {{net}, {net}};
    int kept = 0;
    chance = seed;
    while (hands--) {
        Board board;
        Piles piles;
        Option options[MAX_OPTIONS];
        float temperatures[2] = {carelessness * uniform() * uniform(), carelessness * uniform() * uniform()};
        deal(&board, piles, 0.25);
        while (board.tricks >= 0) {
            int seat = mover(&board), found = list_options(&board, options), pick = 0;
            if (found > 1) {
                boards[kept++] = board;
                judge(&players[seat], seat, options, found);
                for (int i = 0; i < found; i++) {
                    options[i].value += temperatures[seat] * gumbel();
                    if (options[i].value > options[pick].value) pick = i;
                }
            }
            take(&board, &options[pick], seat, piles);
        }
    }
    return kept;
}

void deal_all(uint64_t seed, int hands, double sevens, Board *boards, Piles *piles) {
    chance = seed;
    for (int i = 0; i < hands; i++) deal(&boards[i], piles[i], sevens);
}

/* Plays each board to the end of phase 1 or of the game. `endings` gets seat 0's lead in phase 2. */
void play_out(const Network *first, const Network *second, int hands, Board *boards, const Piles *piles, int32_t *endings) {
    Player players[2] = {{first}, {second}};
    for (int i = 0; i < hands; i++) {
        while (in_play(&boards[i])) move(players, &boards[i], piles[i]);
        endings[i] = decided(&boards[i]) ? 0 : ending_lead(&boards[i], 0);
    }
}

void solve_all(const Bits *leaders, const Bits *others, int positions, float *leads) {
    for (int i = 0; i < positions; i++) leads[i] = solve(leaders[i], others[i]);
}
