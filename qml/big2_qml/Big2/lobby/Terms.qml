import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
import Big2.Backend
import "../controls"

// What a lobby's table will play.
Panel {
    id: root

    required property View view
    required property LobbyViewModel lobby
    required property bool changeable
    // With a pane to itself, it has a title and a picture.
    property bool alone

    title: alone && !Theme.phone ? qsTr("Rules") : ""
    fills: true

    CardFan {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: 0
        visible: root.alone && !Theme.portrait
        cards: [32, 37, 42, 47, 51]
    }
    RowLayout {
        Layout.fillHeight: false
        spacing: Theme.gap / 2

        Paragraph {
            objectName: "lobbyTerms"
            text: root.lobby.summary
            color: Theme.text
            font.pixelSize: Theme.phone ? Theme.fontSmall : Theme.fontBody
            font.bold: true
        }
        IconButton {
            objectName: "readRules"
            outline: Theme.line
            iconName: "help"
            text: qsTr("Read the rules")
            onClicked: root.view.open("Help", { rules: root.lobby.rules, rulesTitle: root.lobby.rulesTitle })
        }
        IconButton {
            objectName: "changeTable"
            visible: root.changeable
            outline: Theme.line
            iconName: "edit"
            text: qsTr("Change the table")
            onClicked: root.view.open("Host", { changing: true, online: root.lobby.online })
        }
    }
    Paragraph {
        visible: !Theme.phone || !root.changeable
        text: root.lobby.description
    }
}
