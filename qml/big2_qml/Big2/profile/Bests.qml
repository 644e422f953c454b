pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"

// The player's records. One that a deal set leads to that deal.
GridLayout {
    id: root

    required property ProfilePage page

    signal chosen(string best)

    Layout.fillHeight: false
    columns: Theme.phone ? 3 : 6
    columnSpacing: Theme.gap * 0.7
    rowSpacing: columnSpacing
    uniformCellWidths: true

    Repeater {
        model: root.page.bests

        Item {
            id: cell

            required property PersonalBest modelData

            Layout.fillWidth: true
            Layout.fillHeight: true
            implicitHeight: words.implicitHeight + 2 * words.y

            Pressable {
                objectName: `best:${cell.modelData.id}`
                anchors.fill: parent
                enabled: cell.modelData.hasDeal
                opacity: 1
                radius: Theme.radius
                outline: enabled ? Theme.line : "transparent"
                text: `${cell.modelData.title}: ${cell.modelData.value}`
                Accessible.description: enabled ? qsTr("Opens the review of this deal") : ""
                onClicked: root.chosen(cell.modelData.id)

                ColumnLayout {
                    id: words

                    x: 4 * Theme.dp
                    y: Theme.gap
                    width: parent.width - 2 * x
                    spacing: 0

                    Figure {
                        Layout.fillWidth: true
                        horizontalAlignment: Text.AlignHCenter
                        text: cell.modelData.value
                        font.pixelSize: Theme.fontTitle
                        Accessible.ignored: true
                    }
                    Paragraph {
                        horizontalAlignment: Text.AlignHCenter
                        text: cell.modelData.title
                        font.pixelSize: Theme.fontTiny * 1.1
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
}
