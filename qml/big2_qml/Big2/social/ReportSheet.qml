pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"
import "../lobby"

// Tells whoever runs the server about the person who is `social.chosen`.
Sheet {
    id: root

    required property SocialViewModel social
    property string offence
    property bool blocks

    iconName: "warning"
    maxWidth: 600 * Theme.dp
    onAboutToShow: {
        offence = note.text = "";
        blocks = false;
        social.forgetProblem();
    }

    actions: MainButton {
        objectName: "sendReport"
        enabled: root.offence !== ""
        text: qsTr("Send the report")
        onClicked: if (root.opened) root.social.report(root.offence, note.text, root.blocks)
    }

    Problem { text: root.social.problem }
    GridLayout {
        columns: Theme.narrow ? 2 : 3
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap
        uniformCellWidths: true

        Repeater {
            model: root.social.offences

            RadioChip {
                required property TextOption modelData

                objectName: `offence:${modelData.value}`
                text: modelData.text
                lit: root.offence === modelData.value
                onClicked: root.offence = modelData.value
            }
        }
    }
    TextField {
        id: note

        objectName: "reportNote"
        placeholderText: qsTr("What happened? (optional)")
        maximumLength: root.social.maxNoteLength
    }
    SwitchRow {
        objectName: "blockToo"
        visible: !root.social.chosen.blocked
        text: qsTr("Block them too")
        on: root.blocks
        onSwitched: wanted => root.blocks = wanted
    }
    Paragraph { text: qsTr("Only whoever runs this server reads it, with your name.") }
    Connections {
        target: root.social
        enabled: root.visible

        function onDone() {
            root.close();
        }
    }
}
