"""More people than seats."""

from dataclasses import replace

from tests.faults.walks.rooms import neighbour
from tests.support.deals import HONG_KONG
from tests.support.friends import Friend, go_home, make_a_move, play_to_the_result


def walk_pass_and_play(player):
    player.tap("nearby")
    yield "nearby-ways"
    player.tap("passAndPlay", "seatKind:2", "length:1")
    yield "pass-and-play"
    player.tap("dealRound", "uncover")
    player.await_turn()
    yield "uncovered"
    player.take_turn()
    player.item("coverTitle")
    yield "cover"
    while not player.table.scores_view.state.deal_over:
        player.model.passAndPlay.uncover()
        make_a_move(player)
        player.wait(10)
    yield "shared-result"
    player.tap("resultNext")
    player.item("podiumScreen")
    yield "shared-podium"
    player.table.rematch()
    player.item("coverTitle")


def _party(host, count):
    names = ("Kai", "Grandma Lin", "Ann", "Siti", "Budi", "Wei", "Jo")
    return [Friend(host, name, avatar) for avatar, name in enumerate(names[:count], start=1)]


def walk_table_in_the_middle(player):
    player.model.settings_view.change(rules=replace(HONG_KONG, match_deals=2))
    player.tap("nearby", "hostTable", "rotation:in-turn", "inTheMiddle")
    yield "night-terms"
    player.tap("openTable")
    friends = _party(player, 7)
    yield "night-lobby"
    player.tap("startMatch")
    player.until(lambda: player.table.session and player.view.board)
    friends[player.view.to_move].carry_on()
    player.until(lambda: player.view.board.history)
    yield "middle"
    player.tap("seat:2", "allowHints")
    player.item("hinted:2")
    yield "person"
    player.tap("closePerson", "people")
    yield "people"
    player.tap("pauseTable")
    yield "paused"
    player.tap("endHold")
    play_to_the_result(player, *friends)
    yield "middle-result"
    for friend in friends:
        friend.carry_on(deals=2)
    player.item("tallyHeadline")
    yield "match-over-in-turns"
    player.table.rematch()
    player.item("startMatch")
    player.tap("back")
    yield "closing"
    player.tap("confirm")
    player.until(lambda: all(friend.attending.done() for friend in friends))
    yield "tally"
    player.tap("back", "nearby")
    player.item("lastTally")
    yield "last-tally"
    go_home(player)


def walk_taking_turns(player):
    with neighbour(player) as host:
        host.load("visit").hosting_view.setRotation("loser-out")
        host.load("nearby").host("", 0)
        friends = [Friend(host, name, 3 + n) for n, name in enumerate(("Ann", "Siti", "Budi"))]
        player.tap("nearby", "table:0")
        player.item("bench")
        yield "lobby-in-the-queue"
        player.tap("lobbyTally")
        yield "tally-empty"
        host.model.visit.lobby_view.start()
        player.item("ownPart")
        yield "spectator"
        player.tap("menu", "beRightBack")
        yield "be-right-back"
        player.tap("endHold")
        play_to_the_result(host, *friends)
        assert player.item("resultComingIn")
        assert not player.item("resultNext").isEnabled()
        yield "coming-in"
        host.table.nextDeal()
        for friend in friends:
            friend.deals = 2
            friend.act()
        player.until(lambda: player.table.session.cards)
        evening = host.model.visit.evening_view
        evening.allowHints(player.model.visit.connection.visit.lobby.me.id, True)
        player.item("hint")
        yield "seated-with-a-queue"
    go_home(player, *friends)
