import QtQuick
import Big2.Backend

// A friend's invitation to their table, or a rival's to a rematch.
Proposal {
    required property OnlineViewModel online

    objectName: "Invitation"
    visible: (online.stage === "hub" || online.stage === "searching") && person.exists
    person: online.inviter
    text: (online.invitedToRematch ? qsTr("%1 asks for a rematch.") : qsTr("%1 invites you to a table.")).arg(person.name)
    acceptText: qsTr("Join")
    declineText: qsTr("Not now")
    onAccepted: online.acceptInvitation()
    onDeclined: online.declineInvitation()
}
