from dataclasses import replace
from datetime import date
from random import Random

import pytest

from big2.bots import Level, Rival, hint
from big2.career.challenge import (
    Challenge,
    ChallengeError,
    CodeFault,
    challenge_code,
    challenge_from,
)
from big2.career.daily import daily_record, day_of, hard_score
from big2.protocol.view import Player
from big2.rules import PRESETS, deal, rules_to_code
from big2.rules.sampling import random_rules
from big2.rules.sealing import sealed
from big2.table.match import Match
from tests.support.deals import HONG_KONG, TAIWAN
from tests.support.played import at_random, played_match, played_out

ME = Player("", 0)
CODE = "DEAL-10S7-3NZT-D6A0-9GH7-M003-AX20-T9T0-ZNVQ"


def fault_of(text):
    with pytest.raises(ChallengeError) as refusal:
        challenge_from(text)
    return refusal.value.fault


def test_a_code_carries_any_deal_under_any_rules():
    for seed in range(120):
        rng = Random(seed)
        preset = rng.choice(list(PRESETS.values()))
        rules = replace(random_rules(rng) if seed % 2 else preset, match_deals=1, match_points=0)
        leader = rng.choice([None, *range(rules.players)])
        bots = tuple(rng.choices([*Level, *Rival], k=rules.players - 1))
        result = rng.randrange(8), rng.random() < 0.5, rng.randint(-300, 300)
        sent = Challenge(rules, deal(rules, rng, leader), leader, bots, *result)
        received = challenge_from(f"Deal 3 was fun! {challenge_code(sent).lower()}. Your go")
        assert (received, received.match_id) == (sent, sent.match_id)


def test_the_friend_sits_where_the_sender_sat():
    played = played_match(3, deals=2, people=(1, 2), rules=TAIWAN, bot=at_random)
    record = replace(played.record, own_seat=2)
    challenge = challenge_from(challenge_code(Challenge.of(record, 2)))
    assert challenge.points == played.sheet[1].scores[2]
    assert challenge.bots == ("easy", "easy", "hard")
    again = Match.of(challenge.record(ME))
    for move in record.deals[1].moves:
        again = again.moved(move.cards, move.by, move.at)
    assert again.sheet[0].scores[0] == challenge.points
    assert Challenge.of(again.record, 1).match_id == challenge.match_id


def test_a_code_of_the_first_version_keeps_its_meaning():
    challenge = challenge_from(CODE)
    assert str(challenge.hands[0]) == "3H 6C 6H 7C 8D 8H 8S 9H 9S TD TH KC AS"
    assert challenge.bots == (Level.HARD, Rival.RABBIT, Rival.DRAGON)
    assert (challenge.avatar, challenge.aided, challenge.points) == (5, True, -12)
    assert challenge_code(challenge) == CODE


def test_every_slip_of_one_character_is_refused():
    places = [at for at in range(len(CODE)) if CODE[at] != "-"]
    slips = {CODE[:at] + new + CODE[at + 1 :] for at in places for new in ("", *"0123456789AZ")}
    slips |= {CODE[:at] + CODE[at + 1] + CODE[at] + CODE[at + 2 :] for at in places[:-1]}
    same = CODE.replace("-", "")
    faults = {fault_of(slip) for slip in slips if slip.replace("-", "") != same}
    assert faults == {CodeFault.MISTYPED}


def test_other_texts_are_refused_by_name():
    assert fault_of("Deal 3 was fun") is CodeFault.NO_CODE
    assert fault_of(rules_to_code(TAIWAN)) is CodeFault.RULES_CODE
    assert fault_of(sealed("DEAL", 2, [1, 2, 3])) is CodeFault.NEWER
    assert fault_of(sealed("DEAL", 1, [1] + [0] * 200)) is CodeFault.MISTYPED
    assert fault_of("x" * 70_000) is CodeFault.TOO_LONG


def test_the_deal_of_the_day_depends_on_the_day_and_the_rules_alone():
    day = date(2027, 1, 1)
    today = daily_record(HONG_KONG, "", ME, day)
    same = daily_record(replace(HONG_KONG, match_deals=3), "Ours", Player("Mei", 4), day)
    assert (same.id, same.deals, day_of(same.id)) == (today.id, today.deals, day)
    # Pinned, because players with different versions of the game must get the same cards.
    assert str(today.deals[0].hands[0]) == "3H 6C 6H 7C 8D 8H 8S 9H 9S TD TH KC AS"
    assert daily_record(HONG_KONG, "", ME, date(2027, 1, 2)).deals != today.deals
    assert daily_record(HONG_KONG, "", ME, day, spare=1).deals != today.deals
    assert daily_record(TAIWAN, "", ME, day).deals != today.deals
    unusual = (daily_record(random_rules(Random(seed)), "", ME, day) for seed in range(20))
    assert {len(record.id) for record in unusual} == {len(today.id)}


def test_playing_like_hard_scores_what_hard_does():
    def like_hard(view, _):
        return hint(view)

    today = daily_record(TAIWAN, "", ME, date(2027, 1, 1))
    played = played_out(Match.of(today), None, like_hard, like_hard)
    assert played.sheet[0].scores[0] == hard_score(today)
