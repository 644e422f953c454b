import QtQuick
import Big2.Backend
import "../online"

// The first of those who have asked to be the player's friend.
Proposal {
    id: root

    required property OnlineViewModel online

    function answer(yes: bool) {
        online.social.choose(person.id);
        online.social.befriend(yes);
    }

    objectName: "Request"
    visible: online.stage === "hub" && person.exists && !online.inviter.exists
    person: online.social.asking.person
    text: qsTr("%1 wants to be your friend.").arg(person.name)
    acceptText: qsTr("Accept")
    declineText: qsTr("Decline")
    onAccepted: answer(true)
    onDeclined: answer(false)
}
