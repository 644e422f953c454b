// One deal: turns, legal moves, the public record of each seat, and scoring.
#pragma once

#include <numeric>
#include <random>

#include "plays.h"

// What the table has seen of a seat, by size of play. Mirrors big2/bots/records.py.
struct Record {
    struct BySize {
        int plays = 0, leads = 0, passes = 0;
        float lowest_pass = 0, last_pass = 0, last_play = 0, last_lead = 0, last_jump = 0;
    };
    Mask played = 0;
    std::array<BySize, 5> sizes;

    void note(const Play& move, const Play& table) {
        if (!move.cards) {
            BySize& seen = sizes[table.size - 1];
            seen.last_pass = table.height();
            seen.lowest_pass = seen.passes++ ? std::min(seen.lowest_pass, seen.last_pass) : seen.last_pass;
            return;
        }
        played |= move.cards;
        BySize& seen = sizes[move.size - 1];
        ++seen.plays;
        seen.last_play = move.height();
        if (table.cards) {
            seen.last_jump = seen.last_play - table.height();
        } else {
            ++seen.leads;
            seen.last_lead = seen.last_play;
        }
    }
};

struct Deal {
    const Rules* rules;
    std::array<Mask, SEATS> hands;
    std::array<std::vector<Play>, SEATS> plays;
    std::array<Record, SEATS> records;
    std::array<int, SEATS> scores, order;  // `order` has the `gone` seats that are out, then -1
    std::vector<Play> moves;  // legal now; a pass comes first
    Play table;
    int turn, last_mover, played_by, passed, gone;
    int best_single_held_back;  // by the last mover, who may have to pay for it
    bool winner_leads, first_move, over;

    // A sketch is a made-up ending: short hands, no history, and most of the deck unseen.
    void start(const Rules& chosen, std::mt19937_64& random, bool sketch) {
        rules = &chosen;
        std::array<int, CARDS> deck;
        std::iota(deck.begin(), deck.end(), 0);
        for (int card = CARDS - 1; card; --card) std::swap(deck[card], deck[random() % (card + 1)]);
        hands = {};
        int dealt = 0, longest = std::min<int>(3 + random() % rules->hand_size, rules->hand_size);
        auto short_hand = [&] { return random() % 6 ? 1 + random() % longest : 1; };
        for (int seat = 0; seat < rules->players; ++seat)
            for (int left = sketch ? short_hand() : rules->hand_size; left; --left)
                hands[seat] |= bit(deck[dealt++]);
        if (dealt == CARDS - 1 && rules->players == 3) hands[holder_of_lowest()] |= bit(deck[dealt]);
        winner_leads = sketch || (rules->winner_opens && random() % 8);
        turn = winner_leads ? random() % rules->players : holder_of_lowest();
        open();
    }

    // Begins with `rules`, `hands`, `turn` and `winner_leads` as they are.
    void open() {
        for (int seat = 0; seat < SEATS; ++seat) list_plays(*rules, hands[seat], plays[seat]);
        records = {};
        scores = {};
        table = {};
        order.fill(-1);
        played_by = best_single_held_back = -1;
        passed = gone = 0;
        over = false;
        first_move = true;
        list_moves();
    }

    int count(int seat) const { return size_of(hands[seat]); }

    Mask unseen() const {
        Mask seen = hands[turn];
        for (const Record& record : records) seen |= record.played;
        return DECK & ~seen;
    }

    int still_in() const { return rules->players - gone; }

    // The next seat that has cards and is not in `skipped`, or `after` if there is no other.
    int next_seat(int after, int skipped = 0) const {
        int seat = after;
        do seat = (seat + 1) % SEATS;
        while (seat != after && (!hands[seat] || skipped >> seat & 1));
        return seat;
    }

    // The mover, then the next, opposite and previous seats. Empty seats fill the gaps.
    std::array<int, SEATS> around() const {
        std::array<int, SEATS> seats{turn};
        int live = turn, empty = -1;
        for (int place = 1; place < SEATS; ++place) {
            if (place == 1 || still_in() == 4 || (still_in() == 3 && place == 3)) {
                seats[place] = live = next_seat(live);
            } else {
                while (hands[++empty]) {}
                seats[place] = empty;
            }
        }
        return seats;
    }

    // The score from which a seat's value is counted: under places, what it has or can expect.
    float par(int seat) const {
        if (!rules->places || !hands[seat]) return scores[seat];
        return std::accumulate(rules->place_points + gone, rules->place_points + rules->players, 0.f) / still_in();
    }

    void apply(Play move) {
        records[turn].note(move, table);
        first_move = false;
        if (move.cards) {
            hands[turn] ^= move.cards;
            std::erase_if(plays[turn], [&](const Play& play) { return play.cards & move.cards; });
            if (!hands[turn]) go_out(move);
            if (over) return moves.clear();
            table = move;
            played_by = turn;
            if (!rules->locked_out) passed = 0;
        } else {
            passed |= 1 << turn;
        }
        best_single_held_back = -1;
        for (const Play& option : moves)
            if (option.size == 1) best_single_held_back = option.rung;
        last_mover = turn;
        turn = next_seat(turn, passed);
        if (turn == played_by || turn == last_mover) {
            turn = hands[played_by] ? played_by : next_seat(played_by);
            table = {};
            played_by = -1;
            passed = 0;
        }
        list_moves();
    }

   private:
    int holder_of_lowest() const {
        Mask card = bit(lowest(hands[0] | hands[1] | hands[2] | hands[3]));
        return std::find_if(hands.begin(), hands.end(), [&](Mask hand) { return hand & card; }) - hands.begin();
    }

    void list_moves() {
        Mask hand = hands[turn], opener = bit(lowest(hand));
        int opening = first_move && !winner_leads ? rules->opening : FREE_OPENING;
        int next = next_seat(turn, rules->locked_out ? passed : 0);
        bool guarding = rules->last_card == HIGHEST_SINGLE || rules->last_card == MUST_BEAT;
        bool top_single_only = guarding && next != turn && count(next) == 1;
        bool may_finish = !rules->no_finish_on_two || hand & ~TWOS || (!table.cards && count(turn) == 1);
        moves.clear();
        if (table.cards) moves.emplace_back();
        for (const Play& play : plays[turn]) {
            if (table.cards && !beats(*rules, play, table)) continue;
            if (opening == INCLUDES_LOWEST && !(play.cards & opener)) continue;
            if (opening == LOWEST_ALONE && play.cards != opener) continue;
            if (top_single_only && play.size == 1 && play.rung != highest(hand)) continue;
            if (may_finish || play.cards != hand) moves.push_back(play);
        }
        bool must_beat = table.cards && top_single_only && rules->last_card == MUST_BEAT;
        if (must_beat && std::ranges::any_of(moves, [](const Play& move) { return move.size == 1; }))
            moves.erase(moves.begin());
    }

    void go_out(const Play& last) {
        order[gone++] = turn;
        over = !rules->places || still_in() == 1;
        if (!rules->places) return settle(last);
        scores[turn] = rules->place_points[gone - 1];
        if (over) scores[next_seat(turn)] = rules->place_points[gone];
    }

    void settle(const Play& last) {
        int finish = (rules->finish_two && last.by_a_two) + (rules->finish_bomb && last.kind >= FOUR);
        std::array<int, SEATS> penalties{};
        int total = 0, players = rules->players;
        for (int seat = 0; seat < players; ++seat) {
            int doublings = finish + rules->held_two * size_of(hands[seat] & TWOS);
            if (rules->held_bomb) {
                auto holds = [&](int kind) {
                    return std::ranges::any_of(plays[seat], [&](const Play& play) { return play.kind == kind; });
                };
                Mask hand = hands[seat];
                doublings += holds(STRAIGHT_FLUSH) + bool(hand & hand >> 1 & hand >> 2 & hand >> 3 & LOWEST_SUIT);
            }
            int priced = count(seat) + (rules->two_price - 1) * size_of(hands[seat] & TWOS);
            int multiplier = rules->penalty[count(seat)] / std::max(count(seat), 1);
            total += penalties[seat] = priced * multiplier << doublings;
        }
        bool let_out = last.size == 1 && table.size == 1 && best_single_held_back > last.rung;
        if (let_out && rules->last_card == TAKES_PENALTIES) {
            penalties = {};
            penalties[last_mover] = total;
        }
        for (int seat = 0; seat < players; ++seat)
            scores[seat] = rules->settlement == PAIRWISE ? total - players * penalties[seat] : -penalties[seat];
        if (rules->settlement == WINNER_TAKES_ALL) scores[turn] = total;
        if (let_out && rules->last_card == PAYS_FOR_ALL) charge_everything_to(last_mover);
    }

    void charge_everything_to(int culprit) {
        for (int seat = 0; seat < SEATS; ++seat) {
            if (seat == culprit || scores[seat] >= 0) continue;
            scores[culprit] += scores[seat];
            scores[seat] = 0;
        }
    }
};
