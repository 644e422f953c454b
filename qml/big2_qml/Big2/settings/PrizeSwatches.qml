pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../career"
import "../controls"

// The tables and card backs that the ladder gives. One that is still to win names its rival.
GridLayout {
    id: root

    required property LadderViewModel ladder

    columns: 2
    columnSpacing: Theme.gap
    rowSpacing: Theme.gap
    uniformCellWidths: true

    Repeater {
        model: root.ladder.prizes

        Swatch {
            id: swatch

            required property LadderPrize modelData

            objectName: `prize:${modelData.id}`
            enabled: modelData.won
            opacity: 1
            text: modelData.won ? modelData.name : modelData.condition
            lit: modelData.inUse
            Accessible.name: modelData.title
            Accessible.description: modelData.won ? "" : modelData.condition
            onClicked: root.ladder.use(modelData.id)

            PrizePicture {
                anchors.fill: parent
                prize: swatch.modelData
                opacity: swatch.modelData.won ? 1 : 0.5
            }
            CornerMark {
                x: parent.width - width
                y: 0
                width: 26 * Theme.dp
                visible: !swatch.modelData.won
                iconName: "lock"
            }
        }
    }
}
