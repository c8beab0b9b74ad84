/* The network of game/ai/network/model.py, with its gradients. Python owns the memory (native.py).
   POINTS, the points in one unit of output, is defined by the file that includes this.

   Most of the time goes in fetching rows, and one position is much like the last. So the sums going forward and the
   blame coming back both touch only the slots that have changed. */
#include <math.h>

#define MIDDLE 32
#define BLOCK 128 /* the width is a multiple of this */
#define MAX_WIDTH 512
#define MAX_SLOTS 144
#define ROW_SCALE 128.0f
#define ROW_LIMIT (127 / ROW_SCALE)

#ifdef __AVX512BW__
#define VECTOR 64
#define WIDEN(bytes) (Wholes)_mm512_cvtepi8_epi16(_mm256_loadu_si256((const __m256i *)(bytes)))
#else
#define VECTOR 32
#define WIDEN(bytes) (Wholes)_mm256_cvtepi8_epi16(_mm_loadu_si128((const __m128i *)(bytes)))
#endif
typedef float Floats __attribute__((vector_size(VECTOR), aligned(4), may_alias));
typedef int16_t Wholes __attribute__((vector_size(VECTOR), aligned(2), may_alias));
enum { MIDDLE_PARTS = MIDDLE * sizeof(float) / VECTOR, BLOCK_PARTS = BLOCK * sizeof(int16_t) / VECTOR };

typedef struct {
    int64_t slots, width, families, steps;
    int32_t *family;             /* where each begins: the rows of a family differ only in the stage */
    int8_t *whole_rows;          /* [row][width], rounded as they will be shipped */
    float *rows, *row_gradients; /* [row][width] */
    float *row_squares;          /* [row][2]: running mean squares of its own gradient and its family's */
    uint8_t *touched;
    /* Weights, gradients and Adam's two moments. Each is middle[width][MIDDLE], skip[width], bias[MIDDLE], top[MIDDLE]. */
    float *dense, *dense_gradients, *means, *squares;
} Network;

typedef struct { uint16_t at[MAX_SLOTS]; } Rows; /* zero beyond the network's slots */

/* The last position summed. It begins as zeros, and is stale once the weights change. */
typedef struct { _Alignas(64) int16_t sums[MAX_WIDTH]; Rows rows; int begun; } Memo;

typedef struct { _Alignas(64) float units[MAX_WIDTH], middle[MIDDLE]; uint16_t index[MAX_WIDTH + 8]; int active; } Pass;

static inline int changed_slots(const Rows *now, const Rows *before, uint8_t *slots) {
    int found = 0;
    for (int at = 0; at < MAX_SLOTS; at += 48) {
        Bits same = 0;
        for (int k = 0; k < 48; k += 16) {
            __m256i equal = _mm256_cmpeq_epi16(_mm256_loadu_si256((const __m256i *)(now->at + at + k)),
                                               _mm256_loadu_si256((const __m256i *)(before->at + at + k)));
            same |= (Bits)_pext_u32(_mm256_movemask_epi8(equal), 0x55555555) << k;
        }
        for (Bits rest = ~same & ((1ULL << 48) - 1); rest; rest &= rest - 1) slots[found++] = at + __builtin_ctzll(rest);
    }
    return found;
}

/* Asks for the rows that `now` has and `before` has not, so that they come while other work is done. */
static inline void fetch_ahead(const Network *net, const Rows *now, const Rows *before) {
    uint8_t slots[MAX_SLOTS];
    for (int i = changed_slots(now, before, slots); i--;)
        for (int at = 0; at < net->width; at += 64) __builtin_prefetch(net->whole_rows + now->at[slots[i]] * net->width + at);
}

static void sum_rows(const Network *net, const Rows *rows, Memo *memo) {
    int width = net->width;
    if (!memo->begun) {
        for (int slot = 0; slot < net->slots; slot++)
            for (int i = 0; i < width; i++) memo->sums[i] += net->whole_rows[rows->at[slot] * width + i];
        memo->begun = 1;
    } else {
        uint8_t slots[MAX_SLOTS];
        int changed = changed_slots(rows, &memo->rows, slots);
        for (int at = 0; at < width; at += BLOCK) {
            Wholes sums[BLOCK_PARTS];
            for (int k = 0; k < BLOCK_PARTS; k++) sums[k] = ((Wholes *)(memo->sums + at))[k];
            for (int i = 0; i < changed; i++) {
                const int8_t *add = net->whole_rows + rows->at[slots[i]] * width + at;
                const int8_t *take = net->whole_rows + memo->rows.at[slots[i]] * width + at;
                for (int k = 0; k < BLOCK_PARTS; k++) sums[k] += WIDEN(add + k * VECTOR / 2) - WIDEN(take + k * VECTOR / 2);
            }
            for (int k = 0; k < BLOCK_PARTS; k++) ((Wholes *)(memo->sums + at))[k] = sums[k];
        }
    }
    memo->rows = *rows;
}

/* The places of the set bits in each byte. */
static __m128i SET_BITS[256];

__attribute__((constructor)) static void list_set_bits(void) {
    for (int byte = 0; byte < 256; byte++) {
        uint16_t places[8] = {0};
        for (int rest = byte, found = 0; rest; rest &= rest - 1) places[found++] = __builtin_ctz(rest);
        memcpy(&SET_BITS[byte], places, sizeof places);
    }
}

/* Most units are idle in any one position, so the middle layer reads only the active ones. */
static float forward(const Network *net, const Rows *rows, Memo *restrict memo, Pass *restrict pass) {
    sum_rows(net, rows, memo);
    const float *skip = net->dense + net->width * MIDDLE, *bias = skip + net->width, *top = bias + MIDDLE;
    int width = net->width & -BLOCK, active = 0;
    float value = 0;
    for (int i = 0; i < width; i++) {
        pass->units[i] = (memo->sums[i] > 0 ? memo->sums[i] : 0) * (1 / ROW_SCALE);
        value += pass->units[i] * skip[i];
    }
    for (int at = 0; at < width; at += 16) {
        __m256i positive = _mm256_cmpgt_epi16(*(__m256i *)(memo->sums + at), _mm256_setzero_si256());
        uint32_t bits = _pext_u32(_mm256_movemask_epi8(positive), 0x55555555);
        for (int k = 0; k < 16; k += 8) {
            uint8_t byte = bits >> k;
            _mm_storeu_si128((__m128i *)(pass->index + active), _mm_add_epi16(SET_BITS[byte], _mm_set1_epi16(at + k)));
            active += count(byte);
        }
    }
    pass->active = active;
    Floats parts[4][MIDDLE_PARTS] = {0};
#define FEED(part, unit) \
    for (int k = 0; k < MIDDLE_PARTS; k++) parts[part][k] += pass->units[unit] * ((const Floats *)(net->dense + (unit) * MIDDLE))[k]
    int i = 0;
    for (; i + 4 <= active; i += 4)
        for (int part = 0; part < 4; part++) FEED(part, pass->index[i + part]);
    for (; i < active; i++) FEED(0, pass->index[i]);
    for (int k = 0; k < MIDDLE_PARTS; k++)
        ((Floats *)pass->middle)[k] = parts[0][k] + parts[1][k] + parts[2][k] + parts[3][k] + ((const Floats *)bias)[k];
    for (int k = 0; k < MIDDLE; k++) {
        pass->middle[k] = pass->middle[k] > 0 ? pass->middle[k] : 0;
        value += pass->middle[k] * top[k];
    }
    return POINTS * value;
}

/* The gradient of the sums over a run of positions. A row is owed what has gathered since it took its slot.
   It begins as zeros, and must be settled. */
typedef struct { _Alignas(64) float total[MAX_WIDTH], since[MAX_SLOTS][MAX_WIDTH]; Rows rows; int begun; } Blame;

static inline void pay(Network *net, Blame *restrict blame, int slot) {
    int row = blame->rows.at[slot], width = net->width & -BLOCK;
    float *restrict gradients = net->row_gradients + row * width, *restrict since = blame->since[0] + slot * width;
    for (int i = 0; i < width; i++) {
        gradients[i] += blame->total[i] - since[i];
        since[i] = blame->total[i];
    }
    net->touched[row] = 1;
}

static void settle(Network *net, Blame *blame) {
    for (int slot = 0; blame->begun && slot < net->slots; slot++) pay(net, blame, slot);
}

static void backward(Network *net, const Rows *rows, const Pass *restrict pass, float error, Blame *restrict blame) {
    uint8_t slots[MAX_SLOTS];
    for (int i = blame->begun ? changed_slots(rows, &blame->rows, slots) : 0; i--;) pay(net, blame, slots[i]);
    blame->rows = *rows;
    blame->begun = 1;

    int64_t skip = net->width * MIDDLE, bias = skip + net->width, top = bias + MIDDLE;
    const float *restrict dense = net->dense;
    float *restrict gradients = net->dense_gradients, middle[MIDDLE];
    error /= POINTS;
    for (int k = 0; k < MIDDLE; k++) {
        middle[k] = pass->middle[k] > 0 ? error * dense[top + k] : 0;
        gradients[top + k] += error * pass->middle[k];
        gradients[bias + k] += middle[k];
    }
    for (int i = 0; i < pass->active; i++) {
        int64_t unit = pass->index[i];
        float through = error * dense[skip + unit];
        for (int k = 0; k < MIDDLE; k++) {
            through += middle[k] * dense[unit * MIDDLE + k];
            gradients[unit * MIDDLE + k] += pass->units[unit] * middle[k];
        }
        gradients[skip + unit] += error * pass->units[unit];
        blame->total[unit] += through;
    }
}

/* One step. A row moves by its own gradient and by its family's, so that what is learned at one stage of the
   hand carries to the others, and `pull` draws it toward the family's mean. */
void update(Network *net, float rate, float row_rate, float pull) {
    const float keep = 0.999f, floor = 1e-4f;
    int width = net->width & -BLOCK;
    float warm = 1 / (1 - powf(keep, ++net->steps));
    for (int family = 0; family < net->families; family++) {
        int first = net->family[family], last = net->family[family + 1], any = 0;
        for (int row = first; row < last; row++) {
            any |= net->touched[row];
            net->row_squares[2 * row] *= keep;
        }
        float *family_square = &net->row_squares[2 * first + 1];
        *family_square *= keep;
        if (!any) continue;
        float shared[MAX_WIDTH], mean[MAX_WIDTH], square = 0;
        for (int i = 0; i < width; i++) shared[i] = mean[i] = 0;
        for (int row = first; row < last; row++) {
            float *weights = net->rows + row * width, *gradients = net->row_gradients + row * width, own = 0;
            for (int i = 0; i < width; i++) mean[i] += weights[i];
            if (!net->touched[row]) continue;
            for (int i = 0; i < width; i++) own += gradients[i] * gradients[i];
            net->row_squares[2 * row] += (1 - keep) * own / width;
            float step = row_rate / (sqrtf(warm * net->row_squares[2 * row]) + floor);
            for (int i = 0; i < width; i++) {
                shared[i] += gradients[i];
                weights[i] -= step * gradients[i];
                gradients[i] = 0;
            }
            net->touched[row] = 0;
        }
        for (int i = 0; i < width; i++) square += shared[i] * shared[i];
        *family_square += (1 - keep) * square / width;
        float step = row_rate / (sqrtf(warm * *family_square) + floor), share = 0.9f * pull / (last - first);
        for (int i = 0; i < width; i++) shared[i] = share * mean[i] - step * shared[i];
        for (int row = first; row < last; row++) {
            float *restrict weights = net->rows + row * width;
            int8_t *restrict whole = net->whole_rows + row * width;
            for (int i = 0; i < width; i++) {
                float weight = (1 - pull) * weights[i] + shared[i];
                weight = weight < ROW_LIMIT ? weight : ROW_LIMIT;
                weights[i] = weight > -ROW_LIMIT ? weight : -ROW_LIMIT;
                whole[i] = (int32_t)rintf(ROW_SCALE * weights[i]);
            }
        }
    }
    for (int i = 0; i < width * (MIDDLE + 1) + 2 * MIDDLE; i++) {
        float gradient = net->dense_gradients[i];
        net->dense_gradients[i] = 0;
        net->means[i] += 0.1f * (gradient - net->means[i]);
        net->squares[i] += (1 - keep) * (gradient * gradient - net->squares[i]);
        net->dense[i] -= rate * net->means[i] / (sqrtf(warm * net->squares[i]) + 1e-6f);
    }
}

/* Gathers the gradient for positions with known values, and returns the sum of the squared errors. */
double fit(Network *net, const uint16_t *given, const float *targets, int positions) {
    double squares = 0;
    Rows rows = {0};
    Memo memo = {0};
    Blame blame = {0};
    for (int i = 0; i < positions; i++) {
        Pass pass;
        memcpy(rows.at, given + i * net->slots, net->slots * sizeof *given);
        float error = forward(net, &rows, &memo, &pass) - targets[i];
        backward(net, &rows, &pass, error, &blame);
        squares += error * error;
    }
    settle(net, &blame);
    return squares;
}

#define MAX_CHOICES 16

/* The same for groups of positions in which the first is the one to pick. Returns the surprise, in nats. */
double fit_choices(Network *net, const uint16_t *given, int groups, int size, float unit) {
    double surprise = 0;
    Rows rows[MAX_CHOICES] = {0};
    Memo memo = {0};
    Blame blame = {0};
    while (groups--) {
        Pass passes[MAX_CHOICES];
        double odds[MAX_CHOICES], total = 0;
        for (int i = 0; i < size; i++, given += net->slots) {
            memcpy(rows[i].at, given, net->slots * sizeof *given);
            total += odds[i] = exp(forward(net, &rows[i], &memo, &passes[i]) / unit);
        }
        for (int i = 0; i < size; i++) {
            backward(net, &rows[i], &passes[i], unit * (odds[i] / total - !i), &blame);
            if (!i) surprise -= log(odds[i] / total);
        }
    }
    settle(net, &blame);
    return surprise;
}
