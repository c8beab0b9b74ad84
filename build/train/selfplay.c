/* Self-play. At each decision the best move and a few others are followed to the seat's next card on the same
   hidden cards, and the network learns mostly from the differences, in which the luck of the draw cancels. */
#include "board.h"
#include "solver.h"
#include "features.h"
#include "race.h"
#include "network.h"

#define MAX_OPTIONS (8 * MAX_DECLARATIONS)
#define MAX_TRIED 4
#define STAKE 400.0f /* the game in points, for a network that plays for it */

typedef struct {
    double trace;       /* TD(lambda) */
    double level;       /* the weight of an error common to all the moves tried, against 1 for their differences */
    double temperature; /* in points: how far below the best the other moves tried tend to be */
    double wander;      /* the chance that play goes on from one of those */
    double sevens;      /* the share of hands played with the seven of trumps */
    double focus;       /* in points: a move this far below the best has half the weight of its equal */
    int64_t tried;
} Recipe;

/* How a network's output becomes a value. For points it adds to `gain`. For the game, that sum over RACE_SCALE is the
   log odds of winning; and once the game is `over`, `gain` is the value. */
typedef struct { Rows rows; float gain; int over; } Reading;

/* A card, a declaration, or an answer that wins together with what it declares. */
typedef struct { Board after; float value; Reading reading; } Option;

typedef struct { const Network *net; Memo memo; } Player;

typedef struct {
    int tried, follows; /* follows: whether play went on from the best move */
    int seat, is_card;
    float best, weight, threat, targets[MAX_TRIED];
    Reading readings[MAX_TRIED];
} Lesson;

static _Thread_local uint64_t chance;

static uint64_t random_bits(void) { /* SplitMix64 */
    uint64_t bits = chance += 0x9E3779B97F4A7C15ULL;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9ULL;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBULL;
    return bits ^ bits >> 31;
}

static float uniform(void) { return ((random_bits() >> 41) + 0.5f) / (1 << 23); }

/* The highest of values plus this noise is a draw from their softmax. */
static float gumbel(void) { return -logf(-logf(uniform())); }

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

/* Mostly both seats near the target, and now and then one far from it. */
static void near_the_target(Board *board) {
    float kind = uniform(), finish = uniform();
    int far = random_bits() & 1;
    for (int seat = 0; seat < 2; seat++)
        board->side[seat].need = 10 + 10 * (random_bits() % (kind < 0.6f ? 25 : kind < 0.85f || seat != far ? 40 : 80));
    board->finish = finish < 0.8f ? BY_MELD : finish < 0.9f ? BY_COUNT : BY_TRICK;
}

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

/* Values each option, and returns the best. */
static int judge(Player *player, int seat, Option *options, int found) {
    int best = 0;
    for (int i = 0; i < found; i++) {
        read_position(player->net, &options[i].after, seat, &options[i].reading);
        fetch_ahead(player->net, &options[i].reading.rows, i ? &options[i - 1].reading.rows : &player->memo.rows);
    }
    for (int i = 0; i < found; i++) {
        Option *option = &options[i];
        Pass pass;
        option->value = value_of(player->net, &option->reading, &player->memo, &pass);
        if (option->value > options[best].value) best = i;
    }
    return best;
}

/* Makes the move, and draws if its maker has won the trick and so has declared. */
static void take(Board *board, const Option *option, int seat, const Piles piles) {
    *board = option->after;
    if (board->winner == seat) draw(board, piles);
}

static void move(Player players[2], Board *board, const Piles piles) {
    Option options[MAX_OPTIONS];
    int seat = mover(board), found = list_options(board, options);
    take(board, &options[found > 1 ? judge(&players[seat], seat, options, found) : 0], seat, piles);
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

/* Plays on from the option to the seat's next card, and returns whether there is one. */
static int to_next_card(Player players[2], Board *board, const Option *option, int seat, const Piles piles) {
    take(board, option, seat, piles);
    while (in_play(board) && (board->winner >= 0 || mover(board) != seat)) move(players, board, piles);
    return in_play(board);
}

/* The value that the seat finds at its next card, less the threat there. */
static float follow(Player players[2], const Option *option, int seat, const Piles piles) {
    const Network *net = players[seat].net;
    Board board;
    if (!to_next_card(players, &board, option, seat, piles)) return outcome(net, &board, seat);
    Option options[MAX_OPTIONS];
    return options[judge(&players[seat], seat, options, list_options(&board, options))].value - added_threat(net, &board, seat);
}

static double study(Network *net, const Lesson *lesson, float shift, float level, Memo *memo, Blame *blame) {
    Pass passes[MAX_TRIED];
    float errors[MAX_TRIED], mean = 0;
    double squares = 0;
    for (int i = 0; i < lesson->tried; i++) {
        errors[i] = value_of(net, &lesson->readings[i], memo, &passes[i]) - lesson->targets[i] - lesson->threat - shift;
        mean += errors[i] / lesson->tried;
    }
    for (int i = 0; i < lesson->tried; i++) {
        if (!lesson->readings[i].over)
            backward(net, &lesson->readings[i].rows, &passes[i], lesson->weight * (errors[i] - mean) + level * mean, blame);
        squares += (errors[i] - mean) * (errors[i] - mean) / lesson->tried;
    }
    return squares;
}

/* Picks the moves to try beside the best, follows them, and returns the one that play goes on from. */
static int prepare(Player players[2], const Recipe *recipe, Option *options, int found, const Piles piles, Lesson *lesson) {
    int picks[MAX_TRIED] = {judge(&players[lesson->seat], lesson->seat, options, found)};
    float keys[MAX_OPTIONS];
    /* Now and then any move at all, since the hints must value bad moves too. */
    float temperature = recipe->temperature * (uniform() < 0.15f ? 20 : 1);
    for (int i = 0; i < found; i++) keys[i] = options[i].value + temperature * gumbel();
    lesson->tried = at_most(found, recipe->tried);
    lesson->best = options[picks[0]].value;
    for (int i = 0; i < lesson->tried; i++) {
        for (int other = 0; i && other < found; other++)
            if (keys[other] > keys[picks[i]]) picks[i] = other;
        keys[picks[i]] = -1e9f;
        lesson->readings[i] = options[picks[i]].reading;
    }
    lesson->weight = 1 / (1 + (lesson->best - options[picks[1]].value) / recipe->focus);
    lesson->follows = uniform() >= recipe->wander;
    for (int i = lesson->follows; i < lesson->tried; i++)
        lesson->targets[i] = follow(players, &options[picks[i]], lesson->seat, piles);
    return picks[!lesson->follows];
}

/* Gathers the gradient of so many hands, and returns the mean squared error between moves. */
double learn(Network *net, const Recipe *recipe, uint64_t seed, int hands) {
    double squares = 0;
    int studied = 0;
    Player players[2] = {{net}, {net}};
    Blame blames[2] = {0};
    chance = seed;
    while (hands--) {
        Board board;
        Piles piles;
        Lesson lessons[72];
        Option options[MAX_OPTIONS];
        int taught = 0;
        deal(&board, piles, recipe->sevens);
        if (racing(net)) near_the_target(&board);
        while (in_play(&board)) {
            int seat = mover(&board), found = list_options(&board, options), pick = 0;
            if (found > 1) {
                lessons[taught] = (Lesson){.seat = seat, .is_card = board.winner < 0, .threat = added_threat(net, &board, seat)};
                pick = prepare(players, recipe, options, found, piles, &lessons[taught++]);
            }
            take(&board, &options[pick], seat, piles);
        }
        float end = outcome(net, &board, 0), next[2] = {end, racing(net) * STAKE - end}, surprise[2] = {0, 0};
        while (taught--) {
            Lesson *lesson = &lessons[taught];
            int seat = lesson->seat;
            if (lesson->follows) lesson->targets[0] = next[seat];
            float shift = lesson->follows ? recipe->trace * surprise[seat] : 0;
            squares += study(net, lesson, shift, recipe->level, &players[seat].memo, &blames[seat]);
            studied++;
            if (!lesson->is_card) continue;
            surprise[seat] = lesson->targets[0] + shift - (lesson->best - lesson->threat);
            next[seat] = lesson->best - lesson->threat;
        }
    }
    for (int seat = 0; seat < 2; seat++) settle(net, &blames[seat]);
    return squares / studied;
}

/* The first network's lead a hand on each deal, played from both seats. */
void match(const Network *first, const Network *second, uint64_t seed, int pairs, float *leads) {
    chance = seed;
    while (pairs--) {
        Board dealt;
        Piles piles;
        deal(&dealt, piles, 0);
        leads[pairs] = 0;
        for (int seat = 0; seat < 2; seat++) {
            Board board = dealt;
            Player players[2] = {{seat ? second : first}, {seat ? first : second}};
            while (board.tricks >= 0) move(players, &board, piles);
            leads[pairs] += outcome(first, &board, seat) / 2;
        }
    }
}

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

/* A move followed to the seat's next card: the parts of the lead (game/ai/evaluate.py) that were made in between. */
typedef struct { uint16_t rows[SLOTS], next[SLOTS]; float parts[4]; int32_t tricks; } Step;

static void step(Player players[2], const Board *before, const Option *option, int seat, const Piles piles, Step *out) {
    Board board;
    Option options[MAX_OPTIONS];
    *out = (Step){.tricks = before->tricks, .parts[1] = threat(before, seat)};
    memcpy(out->rows, option->reading.rows.at, sizeof out->rows);
    if (to_next_card(players, &board, option, seat, piles)) {
        const Option *best = &options[judge(&players[seat], seat, options, list_options(&board, options))];
        memcpy(out->next, best->reading.rows.at, sizeof out->next);
        out->parts[1] -= threat(&board, seat);
        board = best->after;
    } else {
        out->parts[3] = ending_lead(&board, seat);
    }
    const Side *from = option->after.side, *to = board.side;
    out->parts[0] = (int)(to[seat].melded - from[seat].melded);
    out->parts[1] -= (int)(to[!seat].melded - from[!seat].melded);
    out->parts[2] = (int)(to[seat].taken - from[seat].taken - to[!seat].taken + from[!seat].taken);
}

/* Plays hands, keeping two steps for each decision: the best move's and another's, on the same hidden cards. */
int compare(const Network *net, uint64_t seed, int hands, Step *steps) {
    Player players[2] = {{net}, {net}};
    int kept = 0;
    chance = seed;
    while (hands--) {
        Board board;
        Piles piles;
        Option options[MAX_OPTIONS];
        deal(&board, piles, 0.25);
        while (in_play(&board)) {
            int seat = mover(&board), found = list_options(&board, options), best = 0, other = 0;
            if (found > 1) {
                best = judge(&players[seat], seat, options, found);
                float top = -1e9f, key;
                for (int i = 0; i < found; i++)
                    if (i != best && (key = options[i].value + 20 * gumbel()) > top) top = key, other = i;
                step(players, &board, &options[best], seat, piles, &steps[kept++]);
                step(players, &board, &options[other], seat, piles, &steps[kept++]);
            }
            take(&board, &options[best], seat, piles);
        }
    }
    return kept;
}

/* The first layer's units for each position. */
void units(const Network *net, const uint16_t *given, int positions, float *out) {
    Rows rows = {0};
    Memo memo = {0};
    for (int i = 0; i < positions; i++) {
        memcpy(rows.at, given + i * net->slots, net->slots * sizeof *given);
        sum_rows(net, &rows, &memo);
        for (int k = 0; k < net->width; k++) *out++ = (memo.sums[k] > 0 ? memo.sums[k] : 0) / ROW_SCALE;
    }
}

void solve_all(const Bits *leaders, const Bits *others, int positions, float *leads) {
    for (int i = 0; i < positions; i++) leads[i] = solve(leaders[i], others[i]);
}

/* For the differential test: the mover's options, as their features, their values and the boards that play goes on from. */
int expand(const Network *net, const Board *board, const Piles piles, uint16_t *rows, float *values, Board *boards) {
    Option options[MAX_OPTIONS];
    int seat = mover(board), found = list_options(board, options);
    judge(&(Player){net}, seat, options, found);
    for (int i = 0; i < found; i++) {
        memcpy(rows + i * net->slots, options[i].reading.rows.at, net->slots * sizeof *rows);
        values[i] = options[i].value;
        take(&boards[i], &options[i], seat, piles);
    }
    return found;
}
