import QtQuick
import QtQuick.Dialogs
import Big2.Backend
import "../controls"

// Asks, as soon as it is made, where to save the standings.
DialogHolder {
    id: root

    required property StandingsExport exporting
    required property string fileName

    onReady: {
        dialog.selectedFile = exporting.suggestedFile(fileName);
        dialog.open();
    }

    FileDialog {
        id: dialog

        objectName: "fileDialog"
        title: qsTr("Save as CSV")
        fileMode: FileDialog.SaveFile
        nameFilters: ["CSV (*.csv)"]
        defaultSuffix: "csv"
        onAccepted: root.exporting.save(selectedFile)
    }
}
