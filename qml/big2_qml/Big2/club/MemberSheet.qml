import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"
import "../lobby"

// What an organiser can do about a member.
Sheet {
    id: root

    required property ClubViewModel club
    property string memberId
    property bool organises
    property bool own

    function show(member: ListEntry) {
        title = member.name;
        memberId = member.id;
        own = member.lit;
        organises = club.standings.organises(member.id);
        club.forgetProblem();
        open();
    }

    iconName: "person"

    Problem { text: root.club.problem }
    SwitchRow {
        objectName: "organises"
        text: qsTr("Organiser")
        detail: qsTr("Plans events, begins seasons, and changes the rules and the members.")
        on: root.organises
        onSwitched: wanted => root.club.standings.setRole(root.memberId, wanted ? "organiser" : "member")
    }
    Button {
        objectName: "removeMember"
        Layout.fillWidth: true
        visible: !root.own
        ink: Theme.loss
        text: qsTr("Remove from the club")
        onClicked: removing.open()
    }
    ConfirmSheet {
        id: removing

        title: qsTr("Remove %1?").arg(root.title)
        text: qsTr("The club also gets a new invite, so that the old one cannot bring them back.")
        confirmText: qsTr("Remove from the club")
        onConfirmed: root.club.standings.setRole(root.memberId, "removed")
    }
    Connections {
        target: root.club

        function onDone() {
            root.close();
        }
    }
}
