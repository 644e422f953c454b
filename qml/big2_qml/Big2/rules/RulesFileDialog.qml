import QtQuick
import QtQuick.Dialogs
import Big2

// The system's file dialog. Where there is none Qt draws its own, in the window's palette.
FileDialog {
    function showIn(window: Window) {
        Object.assign(window.palette, {
            window: Theme.deep,
            windowText: Theme.text,
            base: Qt.darker(Theme.deep, 1.3),
            alternateBase: Theme.deep,
            text: Theme.text,
            placeholderText: Theme.textSoft,
            button: Theme.felt,
            buttonText: Theme.text,
            brightText: Theme.gold,
            highlight: Theme.gold,
            highlightedText: Theme.ink,
            accent: Theme.gold,
            light: Theme.felt,
            midlight: Theme.felt,
            mid: Qt.lighter(Theme.felt),
            dark: Qt.lighter(Theme.felt)
        });
        parentWindow = window;
        open();
    }

    title: fileMode === FileDialog.SaveFile ? qsTr("Save the rules as a file") : qsTr("Open a rule file")
    nameFilters: [qsTr("Rule files (*.toml)"), qsTr("All files (*)")]
    defaultSuffix: "toml"
}
