// The cheapest way to split any part of a hand into plays. Mirrors big2/bots/splitting.py.
#pragma once

#include <climits>

#include "outlook.h"

struct Split {
    std::array<const Part*, MOST_CARDS> parts;
    int length = 0;

    auto begin() const { return parts.begin(); }
    auto end() const { return parts.begin() + length; }
    int cost() const {
        int total = 0;
        for (const Part* part : *this) total += part->cost;
        return total;
    }
};

class Splitter {
   public:
    // `parts` are the hand's plays ordered by mask, and must outlive every split.
    void prepare(Mask hand, const std::vector<Part>& parts, int surcharge) {
        for (auto& costs : group_cost) {
            costs.fill(UNKNOWN);
            costs[0] = 0;
        }
        // Parts come by rising mask, so what is left under a part's top card is already solved.
        for (const Part& part : parts) {
            if (part.size > 3) continue;
            int rank = lowest(part.cards) / 4, own = part.cards >> 4 * rank;
            int spare = (hand >> 4 * rank) & ~own & ((1 << highest(own)) - 1);
            for (int rest = spare;; rest = (rest - 1) & spare) {
                int cost = part.cost + surcharge + group_cost[rank][rest];
                if (cost < group_cost[rank][own | rest]) {
                    group_cost[rank][own | rest] = cost;
                    group_top[rank][own | rest] = &part;
                }
                if (!rest) break;
            }
        }
        packings.assign(1, {});
        for (const Part& part : parts)
            if (part.size > 3) extend(0, part, part.cost + surcharge, hand, 0);
        keep_best_from(1);
        int big_end = packings.size();
        for (int index = 1; index < big_end; ++index) packings[index].next = index + 1;
        for (int first = 1, last = big_end; first < last; first = last, last = packings.size()) {
            for (int base = first; base < last; ++base)
                for (int big = packings[base].next; big < big_end; ++big)
                    if (!(packings[base].cards & packings[big].cards))
                        extend(base, *packings[big].part, packings[big].cost, hand, big + 1);
            keep_best_from(last);
        }
    }

    Split split(Mask cards) const {
        int best = 0, best_cost = INT_MAX;
        for (int index = 0; packings.size() > 1 && index < int(packings.size()); ++index) {
            const Packing& packing = packings[index];
            if (packing.cards & ~cards) continue;
            int cost = packing.cost + loose_cost(cards ^ packing.cards);
            if (cost < best_cost) best = index, best_cost = cost;
        }
        Split split;
        Mask loose = cards ^ packings[best].cards;
        for (; best; best = packings[best].base) split.parts[split.length++] = packings[best].part;
        while (loose) {
            int rank = lowest(loose) / 4;
            const Part* part = group_top[rank][loose >> 4 * rank & 15];
            split.parts[split.length++] = part;
            loose ^= part->cards;
        }
        return split;
    }

   private:
    static constexpr int UNKNOWN = 1 << 20;
    static constexpr size_t BEAM = 48;
    // Disjoint plays of four or five cards: `part` and those of the packing `base`.
    struct Packing {
        Mask cards = 0;
        int cost = 0, whole_cost = 0, base = 0, next = 0;
        const Part* part = nullptr;
    };
    std::vector<Packing> packings;
    std::array<std::array<int, 16>, RANKS> group_cost;
    std::array<std::array<const Part*, 16>, RANKS> group_top;

    int loose_cost(Mask cards) const {
        int cost = 0;
        for (int rank = 0; rank < RANKS; ++rank) cost += group_cost[rank][cards >> 4 * rank & 15];
        return cost;
    }

    void extend(int base, const Part& part, int part_cost, Mask hand, int next) {
        Mask cards = packings[base].cards | part.cards;
        int cost = packings[base].cost + part_cost;
        packings.push_back({cards, cost, cost + loose_cost(hand ^ cards), base, next, &part});
    }

    void keep_best_from(size_t first) {
        if (packings.size() < first + 2) return;
        std::stable_sort(packings.begin() + first, packings.end(),
                         [](const Packing& a, const Packing& b) { return a.whole_cost < b.whole_cost; });
        packings.resize(std::min(packings.size(), first + BEAM));
    }
};
