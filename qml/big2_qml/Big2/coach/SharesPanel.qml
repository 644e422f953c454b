pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"

// The deal's score as a sum.
Panel {
    id: root

    required property ReviewSummary summary

    fills: true
    padding: Theme.snugMargin

    Heading {
        Layout.fillWidth: true
        text: qsTr("The cards, or the play?")
        font.pixelSize: Theme.fontLarge
    }
    RowLayout {
        Layout.fillHeight: false
        uniformCellSizes: true

        Repeater {
            model: [qsTr("Cards dealt"), qsTr("Your choices"), qsTr("Luck"), qsTr("Your score")]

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
                    points: root.summary.shares[share.index] ?? 0
                    text: (share.index === 3 ? "= " : "") + (root.summary.shareTexts[share.index] ?? "…")
                }
                Paragraph {
                    horizontalAlignment: Text.AlignHCenter
                    text: share.modelData
                    font.pixelSize: Theme.fontSmall
                }
            }
        }
    }
}
