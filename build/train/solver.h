/* Phase 2, by the method of game/ai/solver.py. */

typedef struct { Bits leader, other; int8_t low, high; } Bounds;
static _Thread_local Bounds table[1 << 14];

static inline uint32_t faces(Bits hand) { return hand | hand >> 32; }

/* Hands keep a single copy in the low half, so that equal positions have equal keys. */
static inline Bits less(Bits hand, int face) { return hand ^ (hand >> 32 >> face & 1 ? 1ULL << 32 : 1ULL) << face; }

static int takes(Bits leader, Bits other, int need, int total) {
    if (need <= 0) return 1;
    if (need > total) return 0;
    if (!leader) return 1;
    Bounds *slot = &table[(leader * 0x9E3779B97F4A7C15ULL + other * 0xC2B2AE3D27D4EB4FULL) >> 50];
    Bounds bounds = slot->leader == leader && slot->other == other ? *slot : (Bounds){leader, other, 0, total};
    if (need <= bounds.low || need > bounds.high) return need <= bounds.low;
    int taken = 0;
    for (uint32_t leads = leader; leads && !taken;) {
        int led = 31 - __builtin_clz(leads & RANK(ACE) ? leads & RANK(ACE) : leads);
        leads ^= 1u << led;
        uint32_t following = other & 0xFFu << (led & 24), higher = following & ~1u << led, trumps = other & 0xFF;
        uint32_t answers = higher ? higher : following ? following : trumps ? trumps : other;
        int beaten = higher || (!following && trumps);
        Bits rest = less(leader, led);
        for (taken = 1; answers && taken; answers &= answers - 1) {
            int answer = __builtin_ctz(answers), gain = ((led & 7) >= TEN) + ((answer & 7) >= TEN), left = total - gain;
            taken = beaten ? !takes(less(other, answer), rest, left - need + 1, left)
                           : takes(rest, less(other, answer), need - gain, left);
        }
    }
    if (taken) bounds.low = need;
    else bounds.high = need - 1;
    *slot = bounds;
    return taken;
}

/* The leader's lead in points. */
int solve(Bits leader, Bits other) {
    leader = faces(leader) | (leader & leader << 32);
    other = faces(other) | (other & other << 32);
    int total = 1 + count(leader & BRISQUES) + count(other & BRISQUES), tens = (total + 1) / 2;
    while (!takes(leader, other, tens, total)) tens--;
    while (takes(leader, other, tens + 1, total)) tens++;
    return 10 * (2 * tens - total);
}
