import QtQuick
import QtQuick.Dialogs
import Big2
import Big2.Backend

// Asks for a file as soon as it is made. Loaded on demand: Qt's dialogs bring a whole style along.
Item {
    id: root

    required property RulesSharingViewModel sharing
    required property bool saving

    Component.onCompleted: {
        // Where the system has no dialog, Qt draws one in the window's palette. It must be a light
        // one, because the list of places is always written in black.
        Object.assign(Window.window.palette, {
            window: Theme.cardFace,
            windowText: Theme.ink,
            base: Theme.cardFace,
            alternateBase: Theme.text,
            text: Theme.ink,
            button: Theme.gold,
            buttonText: Theme.ink,
            highlight: Theme.felt,
            highlightedText: Theme.text,
            accent: Theme.felt,
            light: Theme.text,
            midlight: Theme.text,
            mid: Theme.cardEdge,
            dark: Theme.felt
        });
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
