"""The rivals: how each plays, what each says, and what beating one brings."""

from big2.bots import Rival
from big2.career.ladder import PRIZES, RIVALS, Look, Prize, Rung
from big2.career.reactions import Reaction
from big2.wording import paragraph, translate
from big2_qt.wording.occasions import rival_name


def style_line(rival: Rival) -> str:
    return {
        Rival.RABBIT: translate("Rivals", "Races out, and never saves a 2"),
        Rival.PANDA: translate("Rivals", "Hoards 2s until the very end"),
        Rival.KOI: translate("Rivals", "Passes slyly, with high cards in hand"),
        Rival.OX: translate("Rivals", "Would sooner pass than split a pair"),
        Rival.MONKEY: translate("Rivals", "Cannot resist a five-card hand"),
        Rival.CRANE: translate("Rivals", "Leads small, and saves a big finish"),
        Rival.TIGER: translate("Rivals", "Blocks hard when anyone is nearly out"),
        Rival.DRAGON: translate("Rivals", "Hard at full strength, with no bad habits"),
    }[rival]


def remark(rival: Rival, reaction: Reaction) -> str:
    """None of them says anything about a hand."""
    lines = {
        Rival.RABBIT: (
            translate("Rivals", "Race you!"),
            translate("Rivals", "Why wait?"),
            translate("Rivals", "First!"),
            translate("Rivals", "You’re so quick!"),
        ),
        Rival.PANDA: (
            translate("Rivals", "No hurry."),
            translate("Rivals", "I was saving that."),
            translate("Rivals", "Time for a nap."),
            translate("Rivals", "Over already?"),
        ),
        Rival.KOI: (
            translate("Rivals", "Still waters run deep."),
            translate("Rivals", "After you…"),
            translate("Rivals", "Didn’t see me coming?"),
            translate("Rivals", "You slipped past me."),
        ),
        Rival.OX: (
            translate("Rivals", "Let’s get to work."),
            translate("Rivals", "These stay together."),
            translate("Rivals", "Slow and steady."),
            translate("Rivals", "Fairly won."),
        ),
        Rival.MONKEY: (
            translate("Rivals", "Watch this!"),
            translate("Rivals", "Ta-da!"),
            translate("Rivals", "Applause, please!"),
            translate("Rivals", "You stole my show!"),
        ),
        Rival.CRANE: (
            translate("Rivals", "All in good time."),
            translate("Rivals", "And now I fly."),
            translate("Rivals", "Just as planned."),
            translate("Rivals", "Gracefully done."),
        ),
        Rival.TIGER: (
            translate("Rivals", "I’m watching you."),
            translate("Rivals", "Not so fast."),
            translate("Rivals", "Caught you."),
            translate("Rivals", "You got away this time."),
        ),
        Rival.DRAGON: (
            translate("Rivals", "So you made it this far."),
            translate("Rivals", "The end is near."),
            translate("Rivals", "As I foresaw."),
            translate("Rivals", "A worthy opponent."),
        ),
    }
    return lines[rival][list(Reaction).index(reaction)]


def prize_name(prize: Prize) -> str:
    return {
        "bamboo": translate("Rivals", "Bamboo"),
        "waves": translate("Rivals", "Waves"),
        "chestnut": translate("Rivals", "Chestnut"),
        "obsidian": translate("Rivals", "Obsidian"),
    }[prize.name]


def prize_title(prize: Prize) -> str:
    if prize.look is Look.TABLE:
        return translate("Rivals", "Table: {name}").format(name=prize_name(prize))
    return translate("Rivals", "Card back: {name}").format(name=prize_name(prize))


def beat(rival: Rival) -> str:
    return translate("Rivals", "Beat {rival}").format(rival=rival_name(rival))


def standing(rung: Rung, *, is_open: bool) -> str:
    if not is_open:
        below = rival_name(RIVALS[RIVALS.index(rung.rival) - 1])
        return translate("Rivals", "Beat {rival} to open this table.").format(rival=below)
    record = translate("Rivals", "Matches won: {won} of {played}.")
    if rung.won_unaided:
        goal = translate("Rivals", "You have the star for winning without help.")
    elif rung.won:
        goal = translate("Rivals", "Win with no hint or undo for a star.")
    else:
        goal = translate("Rivals", "Finish the match in first place to climb.")
    return paragraph(record.format(won=rung.won, played=rung.played) if rung.played else "", goal)


def first_win(rival: Rival) -> str:
    if rival is RIVALS[-1]:
        opened = translate("Rivals", "You have beaten every rival!")
    else:
        above = rival_name(RIVALS[RIVALS.index(rival) + 1])
        opened = translate("Rivals", "{rival} will play you now.").format(rival=above)
    if rival not in PRIZES:
        return opened
    won = translate("Rivals", "You also win a prize.")
    return paragraph(opened, won)
