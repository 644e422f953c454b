import QtQuick
import QtQuick.Layouts
import Big2
import "../controls"
import "../lobby"

RowLayout {
    id: root

    required property string server

    signal pasteWanted

    Layout.leftMargin: Theme.gap
    spacing: Theme.gap

    Remark {
        iconName: "globe"
        text: qsTr("Server: %1").arg(root.server)
    }
    Chip {
        objectName: "changeServer"
        text: qsTr("Change")
        Accessible.name: qsTr("Use another server")
        onClicked: root.pasteWanted()
    }
}
