// How safe a play is against the unseen cards. Mirrors big2/bots/outlook.py.
#pragma once

#include "deal.h"

struct Part {
    Mask cards = 0;
    int size = 0, cost = 0;
    double hold = 0, level = 0;
    bool bomb = false;

    bool sure() const { return hold == 1; }
};

inline Part rate(const Rules& rules, const Play& play, double danger, double level) {
    double hold = 1 / (1 + danger + danger * danger / 2);
    int cost = int(180 - 150 * hold - 30 * level) - 50;
    return {play.cards, play.size, cost, hold, level, is_bomb(rules, play)};
}

constexpr auto PASCAL = [] {
    std::array<std::array<int, 6>, CARDS + 1> ways{{{1}}};
    for (int n = 1; n <= CARDS; ++n)
        for (int k = 0; k < 6; ++k) ways[n][k] = ways[n - 1][k] + (k ? ways[n - 1][k - 1] : 0);
    return ways;
}();

constexpr int64_t choose(int n, int k) { return PASCAL[n][k]; }

class Outlook {
   public:
    explicit Outlook(const Deal& deal) : rules(*deal.rules) {
        Mask unseen = deal.unseen();
        count_plays(unseen);
        for (auto& ladder : from_rung)
            for (int rung = CARDS - 1; rung >= 0; --rung) ladder[rung] += ladder[rung + 1];
        for (int kind = 0; kind < KINDS; ++kind) {
            int core = CORE[kind], size = kind == FOUR && !rules.bare_four ? 5 : core;
            int64_t ways = 0;
            for (int seat = 0; seat < SEATS; ++seat)
                if (seat != deal.turn && deal.count(seat) >= size) ways += choose(deal.count(seat), core);
            chance[kind] = ways ? ways * CERTAIN / (choose(size_of(unseen), core) * CLUMPING[kind]) : 0;
        }
    }

    Part assess(const Play& play) const {
        const auto& ladder = from_rung[play.kind];
        int64_t danger = ladder[play.rung + 1] * chance[play.kind];
        for (int kinds = outranking_kinds(rules, play); kinds; kinds &= kinds - 1)
            danger += from_rung[lowest(kinds)][0] * chance[lowest(kinds)];
        double level = (ladder[0] - ladder[play.rung + 1] + 0.5) / (ladder[0] + 1);
        if (play.kind >= STRAIGHT) level = (play.kind - STRAIGHT + level) / 5;
        return rate(rules, play, double(danger) / CERTAIN, level);
    }

   private:
    static constexpr int64_t CERTAIN = 1 << 24;
    static constexpr int CORE[KINDS] = {1, 2, 3, 4, 5, 5, 5, 4, 5};
    static constexpr int CLUMPING[KINDS] = {1, 1, 1, 3, 3, 3, 2, 1, 1};
    const Rules& rules;
    int from_rung[KINDS][CARDS + 1] = {};  // unseen plays on this rung or above
    int64_t chance[KINDS];

    void count_plays(Mask unseen) {
        int held[RANKS], all_pairs = 0, lower_pairs = 0, in_suit[4] = {};
        for (int rank = 0; rank < RANKS; ++rank) all_pairs += choose(held[rank] = size_of(of_rank(unseen, rank)), 2);
        for (int rank = 0; rank < RANKS; ++rank) {
            int below = 0, top = 4 * rank + 3, pairs = choose(held[rank], 2), triples = choose(held[rank], 3);
            for (Mask cards = of_rank(unseen, rank); cards; cards &= cards - 1, ++below) {
                int card = lowest(cards), suit = card % 4;
                from_rung[SINGLE][card] = 1;
                from_rung[PAIR][card] = below;
                from_rung[TWO_PAIR][card] = rules.two_pair * below * lower_pairs;
                int rung = rules.flushes == SUIT_FIRST ? suit * RANKS + rank : rules.flushes == ALL_RANKS ? top : card;
                if (rules.flushes != NO_FLUSHES) from_rung[FLUSH][rung] += choose(in_suit[suit]++, 4);
            }
            lower_pairs += pairs;
            from_rung[TRIPLE][top] = rules.triples * triples;
            from_rung[FULL_HOUSE][top] = triples * (all_pairs - pairs);
            from_rung[FOUR][top] = held[rank] == 4;
        }
        for (int place = 0; place < rules.runs; ++place) {
            const int32_t* ranks = rules.run_ranks[place];
            int ways = held[ranks[1]] * held[ranks[2]] * held[ranks[3]] * held[ranks[4]];
            Mask run = run_in_suit(rules, place, 0);
            for (int suit = 0; suit < 4 && ways; ++suit) {
                if (!(unseen & bit(4 * ranks[0] + suit))) continue;
                bool suited = !(run << suit & ~unseen);
                from_rung[STRAIGHT][4 * place + suit] = ways - suited;
                from_rung[STRAIGHT_FLUSH][4 * place + suit] = suited;
            }
        }
    }
};
