import QtQuick
import QtQuick.Layouts
import Big2
import "../controls"

ColumnLayout {
    id: root

    signal pasteWanted

    objectName: "noServer"
    spacing: Theme.gap

    Headline {
        iconName: "globe"
        title: qsTr("No server is set")
        text: qsTr("Big 2 has no public server. Online play runs on one that a friend, a club or you keep.")
    }
    Button {
        objectName: "pasteInvite"
        Layout.fillWidth: true
        focus: true
        primary: true
        iconName: "paste"
        text: qsTr("Paste an invite or an address")
        onClicked: root.pasteWanted()
    }
    Panel {
        title: qsTr("Run your own server")

        Paragraph { text: qsTr("On a computer with Big 2’s Python package, run this. Then enter that computer’s address here.") }
        Paragraph {
            text: "big2-server --host 0.0.0.0"
            color: Theme.text
            font.pixelSize: Theme.fontBody
            font.bold: true
        }
        Paragraph { text: qsTr("For friends on the internet, see %1 in the game’s source.").arg("docs/server.md") }
    }
}
