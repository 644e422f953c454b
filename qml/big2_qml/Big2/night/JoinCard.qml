import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"

// How a latecomer joins, on the table in the middle.
Item {
    id: root

    required property LobbyViewModel lobby
    required property bool locked
    readonly property JoinCode code: lobby.codes.items[0] ?? null

    RowLayout {
        anchors.fill: parent
        visible: !root.locked && root.code !== null
        spacing: Theme.gap

        ColumnLayout {
            Layout.alignment: Qt.AlignBottom
            Layout.fillHeight: false
            spacing: 0

            Paragraph {
                horizontalAlignment: Text.AlignRight
                text: qsTr("Join code")
            }
            Figure {
                objectName: "middleCode"
                Layout.fillWidth: true
                horizontalAlignment: Text.AlignRight
                text: root.code?.code ?? ""
                color: Theme.gold
                font.pixelSize: Theme.fontTitle
            }
        }
    }
    Pill {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        maxWidth: root.width
        text: root.locked ? qsTr("The table is locked") : ""
    }
}
