// Many deals played in step, behind a C interface for training/simulator.py.
#include <utility>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "critic.h"

namespace {

struct Table {
    Deal deal;
    std::array<Plan, SEATS> plans;
    std::array<bool, SEATS> stale;

    void play(int index) {
        stale[deal.turn] |= bool(deal.moves[index].cards);
        deal.apply(deal.moves[index]);
    }

    void refresh_plans(Planner& planner) {
        int mover = deal.turn;
        for (deal.turn = 0; deal.turn < SEATS; ++deal.turn) {
            if (!std::exchange(stale[deal.turn], false)) continue;
            planner.prepare(deal);
            plans[deal.turn].update(deal.plays[deal.turn], planner.for_control.split(deal.hands[deal.turn]));
        }
        deal.turn = mover;
    }
};

struct Batch {
    std::vector<Table> tables;
    std::vector<int> live;
    Planner planner;
    bool skip_forced;

    void advance() {
        std::erase_if(live, [&](int index) {
            Table& table = tables[index];
            while (skip_forced && table.deal.moves.size() == 1) table.play(0);
            return table.deal.over;
        });
    }
};

}  // namespace

extern "C" {

void widths(int64_t* out) {
    out[0] = STATE_FEATURES;
    out[1] = MOVE_FEATURES;
    out[2] = CRITIC_FEATURES;
    out[3] = sizeof(Rules);
}

Batch* create() {
#ifdef __GLIBC__
    // Keep freed arrays for reuse: mapping fresh pages for each took a fifth of a run's time.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 1 << 30);
#endif
    return new Batch;
}

void destroy(Batch* batch) { delete batch; }

void start(Batch* batch, int64_t deals, const Rules* rules, const int64_t* chosen, const int64_t* seeds,
           const bool* sketches, int64_t skip_forced) {
    batch->tables.resize(deals);
    batch->live.resize(deals);
    std::iota(batch->live.begin(), batch->live.end(), 0);
    batch->skip_forced = skip_forced;
    for (int index = 0; index < deals; ++index) {
        std::mt19937_64 random(seeds[index]);
        batch->tables[index].deal.start(rules[chosen[index]], random, sketches[index]);
        batch->tables[index].stale.fill(true);
    }
    batch->advance();
}

void resume(Batch* batch, int64_t deals, const Rules* rules, const Mask* hands, int64_t leader,
            int64_t winner_leads, const Mask* history, int64_t moves) {
    batch->tables.resize(deals);
    batch->live.resize(deals);
    std::iota(batch->live.begin(), batch->live.end(), 0);
    batch->skip_forced = true;
    for (Table& table : batch->tables) {
        Deal& deal = table.deal;
        deal.rules = rules;
        for (Mask& hand : deal.hands) hand = *hands++;
        deal.turn = leader;
        deal.winner_leads = winner_leads;
        deal.open();
        // Not from `deal.moves`: with other hidden cards, a past move may not have been allowed.
        for (int made = 0; made < moves; ++made)
            deal.apply(history[made] ? *std::ranges::find(deal.plays[deal.turn], history[made], &Play::cards) : Play{});
        table.stale.fill(true);
    }
    batch->advance();
}

void pending(const Batch* batch, int64_t* decisions_and_moves) {
    decisions_and_moves[0] = batch->live.size();
    decisions_and_moves[1] = 0;
    for (int index : batch->live) decisions_and_moves[1] += batch->tables[index].deal.moves.size();
}

void observe(Batch* batch, int64_t for_critic, int64_t* deals, int64_t* seats, int64_t* gone, float* pars,
             int64_t* counts, Mask* cards, float* states, float* moves, float* critics) {
    Row state{states}, move{moves}, critic{critics};
    for (int index : batch->live) {
        Table& table = batch->tables[index];
        *deals++ = index;
        for (int seat : table.deal.around()) {
            *seats++ = seat;
            *pars++ = table.deal.par(seat) / table.deal.rules->unit;
        }
        *gone++ = table.deal.gone;
        *counts++ = table.deal.moves.size();
        for (const Play& option : table.deal.moves) *cards++ = option.cards;
        if (for_critic) {
            table.refresh_plans(batch->planner);
            write_critic(table.deal, table.plans, critic);
        }
        batch->planner.prepare(table.deal);
        batch->planner.write(table.deal, state, move);
    }
}

void branch(Batch* batch, int64_t count, const int64_t* deals) {
    while (count--) {
        batch->live.push_back(batch->tables.size());
        batch->tables.push_back(batch->tables[*deals++]);
    }
}

void act(Batch* batch, const int64_t* choices) {
    for (int index : batch->live) batch->tables[index].play(*choices++);
    batch->advance();
}

void inspect(const Batch* batch, Mask* hands, int64_t* scores, int64_t* orders, bool* winner_leads) {
    for (const Table& table : batch->tables) {
        hands = std::copy(table.deal.hands.begin(), table.deal.hands.end(), hands);
        scores = std::copy(table.deal.scores.begin(), table.deal.scores.end(), scores);
        orders = std::copy(table.deal.order.begin(), table.deal.order.end(), orders);
        *winner_leads++ = table.deal.winner_leads;
    }
}
}
