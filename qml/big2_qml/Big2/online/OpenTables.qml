pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
import Big2.Backend
import "../controls"
import "../lobby"
import "../night"

// The tables that anyone may join, and the ways to a table of one's own or a friend's.
Panel {
    id: root

    required property View view
    readonly property OnlineViewModel online: view.app.online

    signal pasteWanted
    signal addressWanted

    title: Theme.low ? "" : qsTr("Tables")
    tint: Theme.mulberry
    fills: true

    component Wide: Button {
        Layout.fillWidth: true
        horizontalPadding: 10 * Theme.dp
        font.pixelSize: Theme.fontSmall
    }

    RowLayout {
        Layout.fillHeight: false
        enabled: root.online.connected
        spacing: Theme.gap
        uniformCellSizes: Theme.portrait && !Theme.phone

        Wide {
            objectName: "newTable"
            iconName: Theme.phone ? "" : "plus"
            text: qsTr("Open a table")
            onClicked: root.view.open("Host", { online: true })
        }
        Wide {
            objectName: "pasteInvite"
            iconName: Theme.phone ? "" : "paste"
            text: qsTr("Use an invite")
            onClicked: root.pasteWanted()
        }
    }
    Repeater {
        model: root.online.openTables

        TableRow {
            required property int index

            objectName: `table:${index}`
            enabled: root.online.connected
            tint: Qt.darker(Theme.mulberry, 1.5)
            onClicked: root.online.join(modelData.id)
        }
    }
    Item {
        Layout.fillWidth: true
        Layout.fillHeight: true

        Emblem {
            anchors.fill: parent
            visible: !waiting.visible && height > Theme.target
            name: "online"
        }
        WaitingTable {
            id: waiting

            anchors.fill: parent
            anchors.topMargin: Theme.gap
            anchors.bottomMargin: Theme.gap
            visible: height > 140 * Theme.dp
            avatar: root.online.me.person.avatar
            picture: root.online.me.person.picture
        }
    }
    Paragraph {
        visible: root.online.openTables.count === 0
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("No table is open to everyone just now. Open one with any house rules, and invite your friends.")
    }
    LastTally {
        view: root.view
        online: true
    }
    ServerLine {
        server: root.online.server
        onAddressWanted: root.addressWanted()
    }
}
