import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"

// One option: its control, what it means as it stands, and the way back to the preset.
Panel {
    id: root

    required property RulesEditorViewModel editor
    required property var form
    required property string key
    // The last that the form said of this key: it lacks the key for a moment as the group changes.
    property var option: form.options[key]
    readonly property bool differs: form.changes.some(change => change.key === key)
    readonly property var controls: ({
        choice: "ChoiceControl.qml",
        deciders: "DecidersControl.qml",
        doubles: "DoublesControl.qml",
        multipliers: "MultipliersControl.qml",
        number: "NumberControl.qml",
        order: "OrderControl.qml"
    })

    objectName: `option:${key}`
    border.color: differs ? Qt.alpha(Theme.gold, 0.6) : "transparent"
    Accessible.name: option.title
    onFormChanged: option = form.options[key] ?? option
    Component.onCompleted: {
        option = form.options[key];
        control.setSource(controls[option.control], { editor: editor, key: key, option: Qt.binding(() => root.option) });
    }

    // As tall with the button as without, so that nothing shifts under the finger.
    RowLayout {
        Layout.topMargin: -Theme.gap
        Layout.bottomMargin: -Theme.gap / 2
        Layout.minimumHeight: Theme.target

        Paragraph {
            text: root.option.title
            color: Theme.gold
            font.pixelSize: Theme.fontBody
            font.bold: true
            Accessible.role: Accessible.Heading
        }
        Label {
            visible: root.differs && root.option.usual !== "" && !Theme.narrow
            text: qsTr("%1: %2").arg(root.form.preset).arg(root.option.usual)
            color: Theme.textSoft
            font.pixelSize: Theme.fontSmall
        }
        Chip {
            objectName: `reset:${root.key}`
            visible: root.differs
            iconName: "undo"
            fill: "transparent"
            ink: Theme.gold
            text: qsTr("Reset")
            Accessible.name: qsTr("Reset to %1: %2").arg(root.form.preset).arg(root.option.title)
            onClicked: root.editor.reset(root.key)
        }
    }
    Loader {
        id: control

        Layout.fillWidth: true
    }
    Lesson { lesson: root.option.lesson }
}
