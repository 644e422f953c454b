import QtQuick
import QtQuick.Dialogs
import Big2.Backend
import "../controls"

// Asks for a file as soon as it is made.
DialogHolder {
    id: root

    required property RulesSharingViewModel sharing
    required property bool saving

    onReady: {
        if (saving)
            dialog.selectedFile = sharing.suggestedFile;
        else
            dialog.currentFolder = sharing.folder;
        dialog.open();
    }

    FileDialog {
        id: dialog

        objectName: "fileDialog"
        title: root.saving ? qsTr("Save the rules as a file") : qsTr("Open a rule file")
        fileMode: root.saving ? FileDialog.SaveFile : FileDialog.OpenFile
        nameFilters: [qsTr("Rule files (*.toml)"), qsTr("All files (*)")]
        defaultSuffix: "toml"
        onAccepted: root.saving ? root.sharing.exportFile(selectedFile) : root.sharing.importFile(selectedFile)
    }
}
