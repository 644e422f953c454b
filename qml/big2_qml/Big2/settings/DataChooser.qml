import QtQuick
import QtQuick.Dialogs
import Big2.Backend
import "../controls"

DialogHolder {
    id: root

    required property DataFolderViewModel place

    onReady: dialog.open()

    FolderDialog {
        id: dialog

        objectName: "folderDialog"
        title: qsTr("Choose a folder or drive for your data")
        onAccepted: root.place.moveTo(selectedFolder)
    }
}
