/* The last nine tricks, for the game's worth. Everything is from seat 0's side. */

/* As in game/rules/settlement.py. `brisques` are in points. */
static int worth(const int scores[2], const int brisques[2], int last_trick) {
    int full[2] = {scores[0] + brisques[0], scores[1] + brisques[1]};
    int winner = full[0] == full[1] ? last_trick : full[1] > full[0], sign = winner ? -1 : 1;
    int rubiconed = full[!winner] < 1000;
    int counted = !rubiconed && (scores[!winner] < 1000 || scores[winner] <= scores[!winner] || full[0] == full[1]);
    const int *standing = counted ? full : scores;
    int won = standing[winner] / 100 * 100, lost = standing[!winner] / 100 * 100;
    return sign * (rubiconed ? won + (lost > 100 ? lost : 100) + 1300 : (won - lost > 100 ? won - lost : 100) + 500);
}

typedef struct { Bits enough; uint32_t position, reached; } Proof;

typedef struct {
    int faces[2][HAND]; /* sorted */
    uint16_t answers[2][HAND][3]; /* to each lead: the cards of its suit that beat it, all of its suit, and the trumps */
    Proof proofs[1 << 12];
} Ending;

/* Whether seat 0 can insist on an outcome that is enough for it. Bit n of `enough` is for n more brisques without the
   last trick, and bit 32 + n for as many with it. `held` has a bit for each card still in a hand. */
static int reaches(Ending *ending, int leader, int held, int other, int brisques, Bits enough) {
    Bits possible = 0x100000001ULL * ((2u << brisques) - 1);
    enough &= possible;
    if (!enough || enough == possible) return !!enough;
    if (!held) return enough >> 32 * !leader & 1;
    uint32_t position = leader << 18 | held << 9 | other;
    Proof *proof = &ending->proofs[(position + enough) * 0x9E3779B97F4A7C15ULL >> 52];
    if (proof->position == position && proof->enough == enough) return proof->reached;
    const int *own = ending->faces[leader], *theirs = ending->faces[!leader];
    int leader_has_way = 0;
    for (int led = HAND; led-- && !leader_has_way;) {
        if (!(held >> led & 1) || (led && held >> (led - 1) & 1 && own[led - 1] == own[led])) continue;
        const uint16_t *duties = ending->answers[leader][led];
        int higher = duties[0] & other, following = duties[1] & other, trumps = duties[2] & other;
        int answers = higher ? higher : following ? following : trumps ? trumps : other;
        int winner = leader ^ (higher || (!following && trumps));
        leader_has_way = 1;
        for (int answer = 0; answer < HAND && leader_has_way; answer++) {
            if (!(answers >> answer & 1) || (answer && answers >> (answer - 1) & 1 && theirs[answer - 1] == theirs[answer])) continue;
            int gain = is_brisque(own[led]) + is_brisque(theirs[answer]), rest[2] = {held ^ 1 << led, other ^ 1 << answer};
            int turned = winner != leader;
            leader_has_way = reaches(ending, winner, rest[turned], rest[!turned], brisques - gain, enough >> gain * !winner) != leader;
        }
    }
    *proof = (Proof){enough, position, leader_has_way != leader};
    return proof->reached;
}

/* The game's worth to seat 0, from a board whose stock is gone. */
int solve_for_worth(const Board *board) {
    Ending ending = {0};
    int brisques = 0, worths[64], best = -1 << 30;
    for (int seat = 0; seat < 2; seat++)
        for (int face = 0, found = 0; face < 32; face++)
            for (int slot = 0; slot < HAND; slot++)
                if (board->side[seat].cards[slot] >> 7 == face) ending.faces[seat][found++] = face, brisques += is_brisque(face);
    for (int seat = 0; seat < 2; seat++)
        for (int led = 0; led < HAND; led++)
            for (int answer = 0; answer < HAND; answer++) {
                int first = ending.faces[seat][led], second = ending.faces[!seat][answer], follows = first >> 3 == second >> 3;
                uint16_t *duties = ending.answers[seat][led];
                duties[0] |= (follows && second > first) << answer;
                duties[1] |= follows << answer;
                duties[2] |= (second >> 3 == board->trumps) << answer;
            }
    const Side *side = board->side;
    for (int at = 0; at < 64; at++) {
        int last = at >> 5, more = at_most(at & 31, brisques);
        int scores[2] = {side[0].melded + 50 * last, side[1].melded + 50 * !last};
        worths[at] = worth(scores, (int[]){side[0].taken + 10 * more, side[1].taken + 10 * (brisques - more)}, !last);
    }
    for (int at = 0, too_much = 1 << 30; at < 64; at++) {
        int aim = worths[(at + brisques / 2) % 64];
        if (aim <= best || aim >= too_much) continue;
        Bits enough = 0;
        for (int other = 0; other < 64; other++) enough |= (Bits)(worths[other] >= aim) << other;
        if (reaches(&ending, board->leader, 511, 511, brisques, enough)) best = aim;
        else too_much = aim;
    }
    return best;
}
