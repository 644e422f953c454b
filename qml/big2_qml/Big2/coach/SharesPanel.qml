pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import "../controls"

// The deal's score as a sum. `shares` holds the three parts and then the total.
Panel {
    id: root

    required property var shares

    title: qsTr("The cards, or the play?")

    RowLayout {
        uniformCellSizes: true

        Repeater {
            model: [qsTr("The deal, as of your first turn"), qsTr("Your choices"), qsTr("Luck and the others’ play"), qsTr("Your score")]

            ColumnLayout {
                id: share

                required property int index
                required property string modelData

                Layout.alignment: Qt.AlignTop
                spacing: 0

                Points {
                    objectName: `share:${share.index}`
                    Layout.fillWidth: true
                    horizontalAlignment: Text.AlignHCenter
                    points: root.shares[share.index]?.points ?? 0
                    text: (share.index === 3 ? "= " : "") + (root.shares[share.index]?.text ?? "…")
                }
                Paragraph {
                    horizontalAlignment: Text.AlignHCenter
                    text: share.modelData
                    font.pixelSize: Theme.fontTiny
                }
            }
        }
    }
}
