/* One number for each of several positions, so that their features are worked out together. */
#define LANES 16
typedef int16_t Lanes __attribute__((vector_size(2 * LANES), aligned(2), may_alias));

#define ALL(number) ((Lanes){0} + (int16_t)(number))
#define LEAST(first, second) (Lanes)_mm256_min_epi16((__m256i)(first), (__m256i)(second))
#define MOST(first, second) (Lanes)_mm256_max_epi16((__m256i)(first), (__m256i)(second))

static __attribute__((noinline)) Lanes look_up(const int16_t *table, Lanes places) {
    for (int lane = 0; lane < LANES; lane++) places[lane] = table[places[lane]];
    return places;
}

/* Turns a square of numbers over, from a row for each position to a lane for each, or back. Strides are in numbers. */
static inline void transpose(const int16_t *from, int from_stride, int16_t *to, int to_stride) {
    Lanes rows[LANES], mixed[LANES];
    for (int row = 0; row < LANES; row++) memcpy(&rows[row], from + row * from_stride, sizeof(Lanes));
    for (int round = 0; round < 4; round++) {
        for (int row = 0; row < LANES / 2; row++) {
            const Lanes low = {0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23};
            mixed[2 * row] = __builtin_shuffle(rows[row], rows[row + LANES / 2], low);
            mixed[2 * row + 1] = __builtin_shuffle(rows[row], rows[row + LANES / 2], low + 8);
        }
        memcpy(rows, mixed, sizeof rows);
    }
    for (int row = 0; row < LANES; row++) memcpy(to + row * to_stride, &rows[row], sizeof(Lanes));
}
