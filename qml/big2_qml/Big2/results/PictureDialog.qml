import QtQuick
import QtQuick.Dialogs
import "../controls"

// Asks, as soon as it is made, where to save a picture.
DialogHolder {
    id: root

    required property url suggested

    signal chosen(url file)

    objectName: "pictureDialog"
    onReady: {
        dialog.selectedFile = suggested;
        dialog.open();
    }

    FileDialog {
        id: dialog

        objectName: "fileDialog"
        title: qsTr("Save picture")
        fileMode: FileDialog.SaveFile
        nameFilters: [qsTr("Pictures (*.png)")]
        defaultSuffix: "png"
        onAccepted: root.chosen(selectedFile)
    }
}
