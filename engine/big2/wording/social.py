"""Friends, blocks and reports in plain words."""

from big2.protocol.social import MAX_TIES, Contact, Friendship, Offence, SocialReason
from big2.wording import translate


def problem_text(reason: SocialReason) -> str:
    return {
        SocialReason.NO_SUCH_PERSON: translate("Social", "That player is no longer here."),
        SocialReason.NO_SUCH_CODE: translate(
            "Social", "Nobody has that friend code. Check it, or ask for it again."
        ),
        SocialReason.YOURSELF: translate("Social", "That is your own code. Send it to a friend."),
        SocialReason.NOT_MET: translate(
            "Social", "You have not played together lately. Ask for their friend code."
        ),
        SocialReason.UNBLOCK_FIRST: translate("Social", "Unblock that player first."),
        SocialReason.LIST_FULL: translate(
            "Social", "The list is full. It holds {most} people."
        ).format(most=MAX_TIES),
        SocialReason.NO_SUCH_MATCH: translate("Social", "That match is too old for a rematch."),
        SocialReason.NOBODY_FREE: translate(
            "Social", "Nobody from that match is online and free just now."
        ),
        SocialReason.NAME_EMPTY: translate("Online", "Type a name first."),
        SocialReason.NAME_FIXED: translate(
            "Social", "Whoever runs this server chose your name. Ask them to change it."
        ),
        SocialReason.TOO_OFTEN: translate("Social", "That was too many tries. Try again later."),
    }[reason]


def offence_name(offence: Offence) -> str:
    return {
        Offence.NAME: translate("Social", "Offensive name"),
        Offence.HARASSMENT: translate("Social", "Harassment"),
        Offence.CHEATING: translate("Social", "Cheating"),
        Offence.STALLING: translate("Social", "Holding up play"),
        Offence.OTHER: translate("Social", "Something else"),
    }[offence]


def relation_text(contact: Contact) -> str:
    """What somebody is to the player, unless they are just a friend or a stranger."""
    if contact.blocked:
        return translate("Social", "Blocked")
    if contact.friendship is Friendship.ASKING:
        return translate("Social", "Wants to be your friend")
    if contact.friendship is Friendship.ASKED:
        return translate("Social", "Friend request sent")
    return translate("Social", "Muted") if contact.muted else ""


def met_text(day: str) -> str:
    return translate("Social", "Played together: {day}").format(day=day)


def befriended_text(name: str) -> str:
    return translate("Social", "You and {name} are now friends.").format(name=name)


def reported_text() -> str:
    return translate("Social", "Your report has gone to whoever runs this server.")


def friend_invitation(link: str) -> str:
    return translate("Social", "Add me as a friend in Big 2: {link}").format(link=link)
