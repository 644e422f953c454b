import QtQuick
import QtQuick.Dialogs
import Big2.Backend

// Asks for a file as soon as it is made. Loaded on demand: Qt's dialogs bring a whole style along.
Item {
    id: root

    required property RulesSharingViewModel sharing
    required property bool saving

    Component.onCompleted: {
        const suggested = sharing.suggestedFile.toString();
        dialog.currentFolder = suggested.slice(0, suggested.lastIndexOf("/"));
        if (saving)
            dialog.selectedFile = sharing.suggestedFile;
        dialog.showIn(root.Window.window);
    }

    RulesFileDialog {
        id: dialog

        objectName: "fileDialog"
        fileMode: root.saving ? FileDialog.SaveFile : FileDialog.OpenFile
        onAccepted: root.saving ? root.sharing.exportFile(selectedFile) : root.sharing.importFile(selectedFile)
    }
}
