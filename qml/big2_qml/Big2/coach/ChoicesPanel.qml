pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"

// A button for each of the player's choices in a deal.
Panel {
    id: root

    required property RowModel decisions
    required property int at

    signal chosen(int at)

    padding: Theme.snugMargin

    Heading {
        Layout.fillWidth: true
        text: qsTr("What your choices cost")
        font.pixelSize: Theme.fontLarge
        wrapMode: Text.Wrap
    }
    Flow {
        Layout.fillWidth: true
        spacing: Theme.gap / 2

        Repeater {
            model: root.decisions

            Chip {
                id: chip

                required property int index
                required property GradedDecision modelData

                objectName: `decision:${index}`
                leftPadding: mark.x + mark.width + 6 * Theme.dp
                lit: modelData.at === root.at
                text: modelData.cost
                Accessible.name: `${modelData.trick} · ${modelData.name}`
                rightPadding: text ? 12 * Theme.dp : 0
                onClicked: root.chosen(modelData.at)

                GradeMark {
                    id: mark

                    x: (Theme.target - width) / 2
                    anchors.verticalCenter: parent.verticalCenter
                    grade: chip.modelData.grade
                }
            }
        }
    }
}
