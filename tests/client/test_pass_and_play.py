import asyncio
import random
from dataclasses import replace

import pytest

from big2.client.onlooker import OnlookerView
from big2.client.pass_and_play import PassAndPlay
from big2.protocol.messages import Move, Ready, Rejected
from big2.protocol.view import Phase
from big2.rules import PRESETS, legal_moves
from big2.table.match import Match
from big2.table.record import Mover
from tests.support.deals import match_with, new_match


async def any_move(level, view, standing):
    return legal_moves(view)[-1]


async def quiet():
    for _ in range(30):
        await asyncio.sleep(0)


@pytest.mark.parametrize("preset", ["hong-kong", "taiwan-modern", "philippines-places"])
def test_a_hand_is_sent_only_when_its_owner_asks_for_it(preset):
    async def play():
        rng, replies, saved = random.Random(3), [], []

        async def save(effect):
            saved.append(effect.record)

        match = new_match(replace(PRESETS[preset], match_deals=2), people=(0, 1, 3))
        link = PassAndPlay(match, any_move, rng, save)
        link.open(replies.append)
        while await quiet() or (view := replies[-1].view).phase is not Phase.MATCH_OVER:
            assert not any(isinstance(reply, Rejected) for reply in replies)
            assert all(type(r.view) is OnlookerView and r.view.hand is None for r in replies)
            if view.phase is Phase.DEAL_OVER:
                link.send(Ready(view.deal + 1))
            elif (seat := link.awaited_at(view.turn)) is not None:
                link.uncover(view.turn)
                own = replies.pop().view
                assert (own.you, own.hand) == (view.to_move, Match.of(saved[-1]).game.hands[seat])
                link.send(Move(own.turn, rng.choice(legal_moves(own.cards))))
                await quiet()
                link.uncover(view.turn)  # The second half of a double tap.
        link.close()
        return saved[-1]

    record = asyncio.run(play())
    assert any(move.by is Mover.AUTO_PASS for deal in record.deals for move in deal.moves)


def test_nobody_moves_for_a_covered_hand():
    async def play():
        replies, link = [], PassAndPlay(match_with("3D", people=(0, 1)), any_move)
        link.open(replies.append)
        await quiet()
        turn = replies[-1].view.turn
        link.uncover(turn)
        move = Move(turn, legal_moves(replies[-1].view.cards)[0])
        link.cover()
        link.send(move)
        await quiet()
        assert (replies[-1].view.turn, replies[-1].view.hand) == (turn, None)
        assert link.awaited_at(turn) == 0
        link.close()

    asyncio.run(play())
