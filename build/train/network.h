/* The network of game/ai/network.py in floats, with its gradients. Python owns the memory (native.py). */
#include <immintrin.h>
#include <math.h>

#define MIDDLE 32
#define MAX_WIDTH 512
#define MAX_SLOTS 96
#define POINTS 100.0f /* in one unit of output */

typedef float Lane __attribute__((vector_size(32), aligned(4)));

typedef struct {
    int64_t slots, width, families, steps;
    int32_t *family;             /* where each begins: the rows of a family differ only in the stage */
    float *rows, *row_gradients; /* [row][width] */
    float *row_squares;          /* [row][2]: running mean squares of its own gradient and its family's */
    uint8_t *touched;
    /* Weights, gradients and Adam's two moments. Each is middle[width][MIDDLE], skip[width], bias[MIDDLE], top[MIDDLE]. */
    float *dense, *dense_gradients, *means, *squares;
} Network;

typedef struct { float sums[MAX_WIDTH], middle[MIDDLE]; int active, index[MAX_WIDTH + 8]; } Pass;

/* Sums the rows afresh, or from the sums of a like position. */
static void sum_rows(const Network *net, const uint16_t *rows, const uint16_t *like, const float *like_sums, float *sums) {
    const float *add[MAX_SLOTS], *take[MAX_SLOTS];
    int changed = 0;
    for (int slot = 0; slot < net->slots; slot++) {
        add[changed] = net->rows + rows[slot] * net->width;
        if (like) take[changed] = net->rows + like[slot] * net->width;
        changed += !like || rows[slot] != like[slot];
    }
    for (int at = 0; at < net->width; at += 64) {
        Lane lanes[8];
        for (int k = 0; k < 8; k++) lanes[k] = like ? ((const Lane *)(like_sums + at))[k] : (Lane){0};
        for (int i = 0; i < changed; i++) {
            for (int k = 0; k < 8; k++) lanes[k] += ((const Lane *)(add[i] + at))[k];
            if (like)
                for (int k = 0; k < 8; k++) lanes[k] -= ((const Lane *)(take[i] + at))[k];
        }
        for (int k = 0; k < 8; k++) ((Lane *)(sums + at))[k] = lanes[k];
    }
}

static float finish(const Network *net, Pass *pass) {
    const float *skip = net->dense + net->width * MIDDLE, *bias = skip + net->width, *top = bias + MIDDLE;
    Lane direct = {0}, even[4], odd[4] = {0};
    int active = 0;
    for (int at = 0; at < net->width; at += 64) {
        Bits positive = 0;
        for (int k = 0; k < 64; k += 8) {
            Lane sums = *(Lane *)(pass->sums + at + k);
            positive |= (Bits)_mm256_movemask_ps(_mm256_cmp_ps(sums, _mm256_setzero_ps(), _CMP_GT_OQ)) << k;
            direct += _mm256_max_ps(sums, _mm256_setzero_ps()) * *(const Lane *)(skip + at + k);
        }
        for (; positive; positive &= positive - 1) pass->index[active++] = at + __builtin_ctzll(positive);
    }
    pass->active = active;
    for (int k = 0; k < 4; k++) even[k] = ((const Lane *)bias)[k];
    for (int i = 0; i < active; i += 2) {
        int first = pass->index[i], second = i + 1 < active ? pass->index[i + 1] : 0;
        float a = pass->sums[first], b = i + 1 < active ? pass->sums[second] : 0;
        for (int k = 0; k < 4; k++) {
            even[k] += a * ((const Lane *)(net->dense + first * MIDDLE))[k];
            odd[k] += b * ((const Lane *)(net->dense + second * MIDDLE))[k];
        }
    }
    for (int k = 0; k < 4; k++) {
        ((Lane *)pass->middle)[k] = _mm256_max_ps(even[k] + odd[k], _mm256_setzero_ps());
        direct += ((Lane *)pass->middle)[k] * ((const Lane *)top)[k];
    }
    float value = 0;
    for (int k = 0; k < 8; k++) value += direct[k];
    return POINTS * value;
}

/* Adds the dense layers' gradient, and leaves the gradient of the sums in `back`. */
static void backward(Network *net, const Pass *pass, float error, float *back) {
    int64_t skip = net->width * MIDDLE, bias = skip + net->width, top = bias + MIDDLE;
    float *gradients = net->dense_gradients, middle[MIDDLE];
    error /= POINTS;
    for (int k = 0; k < MIDDLE; k++) {
        middle[k] = pass->middle[k] > 0 ? error * net->dense[top + k] : 0;
        gradients[top + k] += error * pass->middle[k];
        gradients[bias + k] += middle[k];
    }
    memset(back, 0, net->width * sizeof(float));
    for (int i = 0; i < pass->active; i++) {
        int unit = pass->index[i];
        float sum = pass->sums[unit];
        Lane through = {0};
        for (int k = 0; k < 4; k++) {
            through += ((Lane *)middle)[k] * ((Lane *)(net->dense + unit * MIDDLE))[k];
            ((Lane *)(gradients + unit * MIDDLE))[k] += sum * ((Lane *)middle)[k];
        }
        gradients[skip + unit] += error * sum;
        __m128 half = _mm256_castps256_ps128(through) + _mm256_extractf128_ps(through, 1);
        half += _mm_movehl_ps(half, half);
        back[unit] = error * net->dense[skip + unit] + half[0] + half[1];
    }
}

static inline void blame(Network *net, int row, const float *restrict back) {
    float *restrict gradients = net->row_gradients + row * net->width;
    for (int i = 0; i < net->width; i++) gradients[i] += back[i];
    net->touched[row] = 1;
}

/* One step. A row moves by its own gradient and by its family's, so that what is learned at one stage of the
   hand carries to the others, and `pull` draws it toward the family's mean. */
void update(Network *net, float rate, float row_rate, float pull) {
    const float keep = 0.999f, floor = 1e-4f;
    int width = net->width;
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
        for (int row = first; row < last; row++)
            for (int i = 0; i < width; i++) net->rows[row * width + i] = (1 - pull) * net->rows[row * width + i] + shared[i];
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
double fit(Network *net, const uint16_t *rows, const float *targets, int positions) {
    double squares = 0;
    for (int i = 0; i < positions; i++, rows += net->slots) {
        Pass pass;
        float back[MAX_WIDTH];
        sum_rows(net, rows, 0, 0, pass.sums);
        float error = finish(net, &pass) - targets[i];
        backward(net, &pass, error, back);
        for (int slot = 0; slot < net->slots; slot++) blame(net, rows[slot], back);
        squares += error * error;
    }
    return squares;
}
