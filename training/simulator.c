// Plays many rounds at once for training. Suits never matter, so a card is only its rank.
// Seat 0 leads first. A test compares each step with the engine, the normal bot and features.py.
#include <stdint.h>
#include <string.h>

enum { ACE = 0, TEN = 9, JACK, QUEEN, KING, RANKS, STOCK = RANKS, MOVES };
enum { NETWORK, NORMAL, GREEDY, RANDOM, BASELINE, PLAYERS };
enum { LEAD, ANY, NEVER };
enum { IN_PLAY, LEADERS_WIN, OTHERS_WIN, UNDECIDED };
static const int POINTS[RANKS] = {[ACE] = 11, [TEN] = 10, [JACK] = 2, [QUEEN] = 3, [KING] = 4};

typedef struct {
    int8_t deck[52], players[4];
    int8_t refill_to, stock_play, cleaning, queen_voids_king, lead_limit, minority_wins;
    int8_t hurried;  // Forced moves are made at once, and the round ends when it is settled.
} Setup;

typedef struct {
    int8_t leader, early, count, holder, points, ranks[4], from_stock[4];
} Trick;

typedef struct {
    Setup setup;
    Trick tricks[14];
    int8_t done, stock, turned_up, hands[4][RANKS], hand_counts[4], played[RANKS];
    int8_t points[2], trick_counts[2], dirty[2];
} Round;

static const Trick *trick_of(const Round *r) { return &r->tricks[r->done]; }
static int turn(const Round *r) { return (trick_of(r)->leader + trick_of(r)->count) % 4; }

static int has(const Trick *t, int rank) { return memchr(t->ranks, rank, t->count) != 0; }

// Returns how many of the last three tricks in a row were led with this rank.
static int streak(const Round *r, int rank) {
    int count = 0;
    while (count < 3 && count < r->done && r->tricks[r->done - 1 - count].ranks[0] == rank) count++;
    return count;
}

static int is_barred(const Round *r, int rank) {
    const Trick *t = trick_of(r);
    if (r->setup.lead_limit && !t->count && r->done < 12 && streak(r, rank) == 3) return 1;
    return rank == KING && r->setup.cleaning && t->early && r->played[KING] == 3;
}

static int is_legal(const Round *r, int move) {
    if (move != STOCK) return r->hands[turn(r)][move] && !is_barred(r, move);
    int may = r->setup.stock_play == ANY || (r->setup.stock_play == LEAD && !trick_of(r)->count);
    return may && r->stock && !r->turned_up && r->hand_counts[turn(r)] < 13 - r->done;
}

static void draw(Round *r, int seat) {
    r->hands[seat][r->setup.deck[52 - r->stock--]]++;
    r->hand_counts[seat]++;
}

static void gather(Round *r) {
    const Trick *t = trick_of(r);
    int team = t->holder % 2, is_void = r->setup.queen_voids_king && t->ranks[0] == QUEEN;
    r->points[team] += t->points;
    r->trick_counts[team]++;
    if (r->setup.cleaning && t->early && has(t, QUEEN)) r->dirty[team] = 1;
    if (!t->early && has(t, KING) && !is_void) r->dirty[team] = 0;
    for (int seat = t->holder; seat < t->holder + 4; seat++)
        while (r->stock && r->hand_counts[seat % 4] < r->setup.refill_to) draw(r, seat % 4);
    r->tricks[++r->done] = (Trick){.leader = t->holder, .early = r->stock > 0};
}

static void make_move(Round *r, int move) {
    int seat = turn(r), rank = move;
    if (move == STOCK) {
        rank = r->setup.deck[52 - r->stock];
        draw(r, seat);
    }
    if ((r->turned_up = move == STOCK && is_barred(r, rank))) return;
    r->hands[seat][rank]--;
    r->hand_counts[seat]--;
    r->played[rank]++;
    Trick *t = &r->tricks[r->done];
    t->from_stock[t->count] = move == STOCK;
    t->ranks[t->count++] = rank;
    t->points += POINTS[rank];
    if (rank == t->ranks[0]) t->holder = seat;
    if (t->count == 4) gather(r);
}

static int has_lost(const Round *r, int team, int points) {
    return points < 4 || r->dirty[team] || (points < 60 && !r->dirty[!team]);
}

// Returns the outcome if the dirt stays as it is and the leaders end with these points.
static int outcome_with(const Round *r, int leaders_points) {
    int points[2] = {leaders_points, 120 - leaders_points};
    for (int team = 0; team < 2; team++)
        if (has_lost(r, !team, points[!team]) && !has_lost(r, team, points[team]))
            if (r->setup.minority_wins || points[team] > 60) return LEADERS_WIN + team;
    return UNDECIDED;
}

static int is_untaken(const Round *r, int rank) {
    return r->played[rank] < 4 || has(trick_of(r), rank);
}

static int outcome(const Round *r) {
    if (r->done == 13) return outcome_with(r, r->points[0]);
    if (!r->setup.hurried) return IN_PLAY;
    int can_dirty = r->setup.cleaning && trick_of(r)->early && is_untaken(r, QUEEN);
    int can_clean = (r->dirty[0] || r->dirty[1]) && is_untaken(r, KING);
    int worst = outcome_with(r, r->points[0]), best = outcome_with(r, 120 - r->points[1]);
    return can_dirty || can_clean || worst != best ? IN_PLAY : worst;
}

#include "features.c"
#include "players.c"

static int is_forced(const Round *r) {
    int count = 0;
    for (int move = 0; move < MOVES; move++) count += is_legal(r, move);
    return count == 1;
}

// Plays on until the round is over, or one of the networks has to choose.
static void let_others_play(Round *r, const Weights weights[2]) {
    while (outcome(r) == IN_PLAY) {
        int player = r->setup.players[turn(r)], is_network = player == NETWORK || player == BASELINE;
        if (is_network && !(r->setup.hurried && is_forced(r))) return;
        make_move(r, choose(r, &weights[r->setup.cleaning]));
    }
}

int round_size(void) { return sizeof(Round); }

void deal(Round *rounds, int count, const int64_t *which, const Setup *setups, const Weights *w) {
    for (int i = 0; i < count; i++) {
        Round *r = &rounds[which[i]];
        *r = (Round){.setup = setups[i], .tricks = {{.early = 1}}, .stock = 52};
        for (int card = 0; card < 24; card++) draw(r, card % 4);
        let_others_play(r, w);
    }
}

void play(Round *rounds, int count, const int64_t *which, const int64_t *moves, const Weights *w) {
    for (int i = 0; i < count; i++) {
        make_move(&rounds[which[i]], moves[i]);
        let_others_play(&rounds[which[i]], w);
    }
}

void look(const Round *rounds, int count, const int64_t *which, Sight *sights) {
    for (int i = 0; i < count; i++) see(&rounds[which[i]], &sights[i]);
}

void status(const Round *rounds, int count, int8_t *outcomes, int8_t *players_on_turn) {
    for (int i = 0; i < count; i++) {
        outcomes[i] = outcome(&rounds[i]);
        players_on_turn[i] = rounds[i].setup.players[turn(&rounds[i])];
    }
}
