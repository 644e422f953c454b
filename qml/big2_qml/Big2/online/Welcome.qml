import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
import Big2.Backend
import "../controls"
import "../lobby"

// The server that the player is about to sign in to, and the ways that it offers.
Panel {
    id: root

    required property OnlineViewModel online

    signal addressWanted
    signal codeWanted

    title: Theme.phone ? "" : qsTr("Take a seat")
    tint: Theme.mulberry
    fills: true

    Step {
        objectName: "invitationOnly"
        visible: root.online.uninvited
        iconName: "paste"
        title: qsTr("By invitation only")
        text: qsTr("Ask whoever runs this server for a link, and paste it here.")
    }
    Step {
        visible: !root.online.uninvited
        iconName: "person"
        title: qsTr("Play as a guest")
        text: root.online.facebook ? qsTr("You can link Facebook later and keep your history.") : root.online.facebookNote
    }
    Step {
        visible: root.online.facebook
        iconName: "people"
        title: "Facebook"
        text: qsTr("Other players see your name and picture. Nothing is ever posted.")
    }
    Item {
        Layout.fillWidth: true
        Layout.fillHeight: true

        Emblem {
            anchors.fill: parent
            visible: height > Theme.target
            name: "online"
        }
    }
    Button {
        objectName: "haveAccount"
        Layout.fillWidth: true
        iconName: "swap"
        text: qsTr("I have an account")
        onClicked: root.codeWanted()
    }
    ServerLine {
        server: root.online.server
        onAddressWanted: root.addressWanted()
    }
}
