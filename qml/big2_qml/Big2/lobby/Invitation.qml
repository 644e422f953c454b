pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"

// How others reach the host's table: a code for each network that the device is on.
Panel {
    id: root

    required property LobbyViewModel lobby
    readonly property var codes: lobby.codes
    readonly property var first: codes[0] ?? {}

    title: Theme.low ? "" : qsTr("Join code")

    Remark {
        objectName: "lobbyWarning"
        iconName: "warning"
        color: Theme.loss
        text: root.lobby.warning
    }
    ColumnLayout {
        spacing: 0

        Label {
            objectName: "joinCode"
            Layout.fillWidth: true
            text: root.first.code ?? ""
            font.pixelSize: Theme.fontTitle * 1.35
            font.bold: true
            font.letterSpacing: 2 * Theme.dp
            fontSizeMode: Text.HorizontalFit
        }
        Paragraph { text: root.first.address ?? "" }
    }
    Paragraph { text: qsTr("Friends on this Wi-Fi or hotspot find your table under Play nearby, or type this code there.") }
    Paragraph {
        visible: root.codes.length > 1
        text: [qsTr("On this device’s other networks:"), ...root.codes.slice(1).map(other => `${other.code} · ${other.address}`)].join("\n")
    }
}
