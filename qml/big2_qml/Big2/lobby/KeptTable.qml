import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"

// An unfinished table, to go back to or to forget.
RowLayout {
    id: root

    required property int index
    required property ListedTable modelData

    signal resumeWanted
    signal forgetWanted

    Layout.fillHeight: false
    spacing: Theme.gap

    TableRow {
        objectName: `resumeTable:${root.index}`
        modelData: root.modelData
        tint: Theme.lacquer
        onClicked: root.resumeWanted()
    }
    IconButton {
        objectName: `forgetTable:${root.index}`
        iconName: "trash"
        text: qsTr("Forget %1").arg(root.modelData.name)
        onClicked: root.forgetWanted()
    }
}
