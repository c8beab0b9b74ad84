/* Self-play, for any form. At each decision the best move and a few others are followed to the seat's next card on the
   same hidden cards, and the network learns mostly from the differences, in which the luck of the draw cancels.

   A form's file defines Board, Piles, SLOTS, MAX_OPTIONS and MAX_DECISIONS, includes this, and then defines what is
   declared below. A Board has `tricks`, `winner`, and two sides with `melded` and `taken`. */
#include "network.h"

#define MAX_TRIED 4

typedef struct {
    double trace;       /* TD(lambda) */
    double level;       /* the weight of an error common to all the moves tried, against 1 for their differences */
    double temperature; /* in points: how far below the best the other moves tried tend to be */
    double wander;      /* the chance that play goes on from one of those */
    double sevens;      /* the share of hands played with the seven of trumps */
    double focus;       /* in points: a move this far below the best has half the weight of its equal */
    int64_t tried;
} Recipe;

/* What `value_of` needs. The network's output adds to `gain`, and once the game is `over`, `gain` is the value. */
typedef struct { Rows rows; float gain, brisques, spread; int over; } Reading;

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

static void deal(Board *board, Piles piles, double sevens);
static void begin_lesson(const Network *net, Board *board); /* may move a deal to where this network has most to learn */
static int mover(const Board *board);
static int in_play(const Board *board);
static int list_options(const Board *board, Option *options);
static void draw(Board *board, const Piles piles);
static void read_options(const Network *net, int seat, Option *options, int found);
static float value_of(const Network *net, const Reading *reading, Memo *memo, Pass *pass);
static int ending_lead(const Board *board, int seat);
static float outcome(const Network *net, const Board *board, int seat);
static float stake(const Network *net); /* the sum of the two seats' outcomes */
float threat(const Board *board, int seat);
static float added_threat(const Network *net, const Board *board, int seat);

/* Values each option, and returns the best. */
static int judge(Player *player, int seat, Option *options, int found) {
    int best = 0;
    read_options(player->net, seat, options, found);
    for (int i = 0; i < found; i++)
        fetch_ahead(player->net, &options[i].reading.rows, i ? &options[i - 1].reading.rows : &player->memo.rows);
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
        Lesson lessons[MAX_DECISIONS];
        Option options[MAX_OPTIONS];
        int taught = 0;
        deal(&board, piles, recipe->sevens);
        begin_lesson(net, &board);
        while (in_play(&board)) {
            int seat = mover(&board), found = list_options(&board, options), pick = 0;
            if (found > 1) {
                lessons[taught] = (Lesson){.seat = seat, .is_card = board.winner < 0, .threat = added_threat(net, &board, seat)};
                pick = prepare(players, recipe, options, found, piles, &lessons[taught++]);
            }
            take(&board, &options[pick], seat, piles);
        }
        float end = outcome(net, &board, 0), next[2] = {end, stake(net) - end}, surprise[2] = {0, 0};
#ifdef READS_ENDINGS
        for (int seat = 0; seat < 2; seat++) {
            options->after = board;
            read_options(net, seat, options, 1);
            Lesson ending = {.tried = 1, .targets = {next[seat]}, .readings = {options->reading}};
            study(net, &ending, 0, 1, &players[seat].memo, &blames[seat]);
        }
#endif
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

/* Plays each board to its end, and gives what came of it for seat 0. */
void outcomes(const Network *net, int hands, Board *boards, const Piles *piles, float *results) {
    Player players[2] = {{net}, {net}};
    for (int i = 0; i < hands; i++) {
        while (in_play(&boards[i])) move(players, &boards[i], piles[i]);
        results[i] = outcome(net, &boards[i], 0);
    }
}

/* A move followed to the seat's next card: the parts of the lead (game/ai/evaluate.py) that were made in between. */
typedef struct { uint16_t rows[SLOTS], next[SLOTS]; float parts[4], threat; int32_t tricks; } Step;

static void step(Player players[2], const Board *before, const Option *option, int seat, const Piles piles, Step *out) {
    Board board;
    Option options[MAX_OPTIONS];
    *out = (Step){.tricks = before->tricks, .parts[1] = threat(before, seat), .threat = threat(before, seat)};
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
                    if (i != best && (key = options[i].value + POINTS / 5 * gumbel()) > top) top = key, other = i;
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
