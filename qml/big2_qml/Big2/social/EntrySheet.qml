import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"
import "../lobby"

// Asks for one line, and stays open until its owner closes it, so that a slip can be put right.
Sheet {
    id: root

    required property OnlineViewModel online
    property string hint
    property string actionText
    property string problem
    // A code can be pasted, and is not a word for the keyboard to correct.
    property bool forCode: true
    property alias field: line

    signal entered(string text)

    maxWidth: 560 * Theme.dp
    onAboutToShow: line.text = problem = ""
    onOpened: line.forceActiveFocus()

    actions: MainButton {
        objectName: "useEntry"
        text: root.actionText
        onClicked: if (root.opened) root.entered(line.text)
    }

    RowLayout {
        spacing: Theme.gap

        TextField {
            id: line

            objectName: "entry"
            maximumLength: 2000
            inputMethodHints: root.forCode ? Qt.ImhNoPredictiveText | Qt.ImhPreferLatin : Qt.ImhNone
            Accessible.name: root.title
            onTextEdited: root.problem = ""
            onAccepted: root.entered(text)
        }
        IconButton {
            objectName: "fromClipboard"
            visible: root.forCode
            iconName: "paste"
            text: qsTr("Paste")
            onClicked: line.text = root.online.pasting.clipboardText()
        }
    }
    Problem { text: root.problem }
    Paragraph {
        visible: root.problem === ""
        text: root.hint
    }
}
