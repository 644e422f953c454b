pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import "../controls"

OptionControl {
    id: root

    GridLayout {
        id: grid

        readonly property bool wordy: root.option.items.some(item => item.text.length > 10)

        columns: Theme.narrow && wordy ? 2 : choices.count
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap
        uniformCellWidths: true

        Repeater {
            id: choices

            model: root.option.items.length

            RadioChip {
                required property int index
                readonly property var choice: root.option.items[index]

                objectName: `${root.key}:${choice.value}`
                Layout.columnSpan: grid.columns === 2 && choices.count === 3 && index === 2 ? 2 : 1
                text: choice.text
                lit: choice.chosen
                enabled: choice.possible
                onClicked: root.editor.setOption(root.key, choice.value)
            }
        }
    }
}
