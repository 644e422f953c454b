import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"
import "../lobby"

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
                visible: !Theme.phone
                horizontalAlignment: Text.AlignRight
                text: qsTr("Point a phone here to join")
                color: Theme.text
                font.bold: true
            }
            Label {
                Layout.fillWidth: true
                visible: text !== "" && !Theme.narrow
                horizontalAlignment: Text.AlignRight
                text: root.code?.address ?? ""
                color: Theme.textSoft
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 10 * Theme.dp
            }
            Figure {
                objectName: "middleCode"
                Layout.fillWidth: true
                visible: !Theme.narrow
                horizontalAlignment: Text.AlignRight
                text: root.code?.code ?? ""
                color: Theme.gold
                Accessible.name: `${qsTr("Join code")}: ${text}`
            }
        }
        Rectangle {
            Layout.alignment: Qt.AlignBottom | Qt.AlignRight
            Layout.preferredWidth: Math.min(root.height, (Theme.narrow ? 1 : 0.52) * root.width)
            Layout.preferredHeight: Layout.preferredWidth
            radius: 0.06 * width
            color: Theme.cardFace

            QrPlate {
                anchors.fill: parent
                lobby: root.lobby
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
