pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import "../controls"

OptionControl {
    id: root

    readonly property real fieldWidth: (Theme.narrow ? 48 : 72) * Theme.dp
    readonly property real columnGap: Theme.narrow ? 2 : 2 * Theme.gap

    RowLayout {
        visible: steps.count > 0
        spacing: root.columnGap

        Repeater {
            model: [qsTr("From cards left"), qsTr("Multiply by")]

            Paragraph {
                required property string modelData

                Layout.fillWidth: false
                Layout.preferredWidth: root.fieldWidth + 2 * (Theme.target + (Theme.narrow ? 0 : 4 * Theme.dp))
                horizontalAlignment: Text.AlignHCenter
                text: modelData
            }
        }
    }
    Repeater {
        id: steps

        model: root.option.items.length

        RowLayout {
            id: row

            required property int index
            readonly property var step: root.option.items[index] ?? { cards: 1, factor: 1 }

            spacing: root.columnGap

            // A step stays between its neighbours, so rows never swap under the finger.
            Stepper {
                objectName: `stepCards:${row.index}`
                label: qsTr("From cards left")
                fieldWidth: root.fieldWidth
                value: row.step.cards
                from: (root.option.items[row.index - 1]?.cards ?? 0) + 1
                to: (root.option.items[row.index + 1]?.cards ?? root.editor.mostCards + 1) - 1
                onChosen: cards => root.editor.setStep(row.step.cards, cards, row.step.factor)
            }
            Stepper {
                objectName: `stepFactor:${row.index}`
                label: qsTr("Multiplier from %1 cards").arg(row.step.cards)
                fieldWidth: root.fieldWidth
                value: row.step.factor
                from: 1
                to: root.editor.largestFactor
                onChosen: factor => root.editor.setStep(row.step.cards, row.step.cards, factor)
            }
            IconButton {
                objectName: `removeStep:${row.index}`
                iconName: "trash"
                fill: "transparent"
                text: qsTr("Remove the multiplier from %1 cards").arg(row.step.cards)
                onClicked: root.editor.removeStep(row.step.cards)
            }
        }
    }
    Chip {
        objectName: "addStep"
        iconName: "plus"
        text: qsTr("Add a multiplier")
        enabled: steps.count < root.editor.mostCards
        onClicked: root.editor.addStep()
    }
}
