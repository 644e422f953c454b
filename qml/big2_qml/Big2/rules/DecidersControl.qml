pragma ComponentBehavior: Bound
import QtQuick
import "../controls"

OptionControl {
    id: root

    Paragraph {
        text: qsTr("In each run, tap the card whose suit breaks a tie.")
    }
    Repeater {
        model: root.option.items.length

        Segmented {
            required property int index
            readonly property var run: root.option.items[index] ?? { id: "", text: "", ranks: [] }

            objectName: `deciding:${run.id}`
            label: qsTr("Deciding card of %1").arg(run.text)
            options: run.ranks
            value: run.deciding
            onChosen: rank => root.editor.setDeciding(run.id, rank)
        }
    }
}
