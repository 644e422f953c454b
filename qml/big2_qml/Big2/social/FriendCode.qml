import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
import Big2.Backend
import "../controls"
import "../lobby"

// The code with which others add the player.
Panel {
    id: root

    required property OnlineViewModel online

    title: qsTr("Your friend code")
    tint: Theme.mulberry
    fills: true

    CodePlate {
        objectName: "friendCode"
        code: root.online.social.code
    }
    Paragraph {
        visible: !Theme.low
        text: qsTr("Whoever enters it becomes your friend, and sees when you are online.")
    }
    RowLayout {
        Layout.fillHeight: false
        spacing: Theme.gap

        CopyButton {
            objectName: "copyFriendLink"
            Layout.fillWidth: true
            label: qsTr("Copy the link")
            onClicked: root.online.copyText(root.online.social.invitation)
        }
        IconButton {
            objectName: "renewCode"
            enabled: root.online.connected
            iconName: "restart"
            text: qsTr("Get a new code")
            onClicked: renewing.open()
        }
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
    ConfirmSheet {
        id: renewing

        title: qsTr("Replace your code?")
        text: qsTr("The old code stops working. Your friends stay.")
        confirmText: qsTr("Get a new code")
        onConfirmed: root.online.social.renewCode()
    }
}
