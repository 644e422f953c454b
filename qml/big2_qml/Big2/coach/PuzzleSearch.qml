import QtQuick
import QtQuick.Layouts
import Big2.Backend
import "../controls"

// The wait for a puzzle, or why there is none.
Sheet {
    id: root

    required property PuzzlesViewModel puzzles
    required property bool wanted

    title: puzzles.problem ? qsTr("No puzzle was found") : qsTr("Looking for a puzzle…")
    iconName: "hint"
    visible: wanted && (puzzles.searching || puzzles.problem !== "")
    dismissible: false

    actions: Button {
        objectName: "stopSearch"
        Layout.fillWidth: true
        focus: true
        text: root.puzzles.problem ? qsTr("Close") : qsTr("Cancel")
        onClicked: root.puzzles.stop()
        Keys.onEscapePressed: clicked()
        Keys.onBackPressed: clicked()
    }

    Paragraph {
        objectName: "noPuzzle"
        visible: text !== ""
        text: root.puzzles.problem
    }
}
