pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"

// A past match: its deals, and ways to send or delete it.
Sheet {
    id: root

    required property TransferViewModel transfer
    required property ListedMatch match

    signal reviewWanted(string matchId, int deal)
    signal fileWanted
    signal deleteWanted

    title: match.result.title
    maxWidth: 560 * Theme.dp
    body.spacing: Theme.gap / 2
    onAboutToShow: transfer.forgetOutcome()
    onAboutToHide: transfer.forgetOutcome()

    actions: ColumnLayout {
        spacing: Theme.gap / 2

        Outcome { transfer: root.transfer }
        RowLayout {
            spacing: Theme.gap

            Button {
                objectName: "exportFile"
                Layout.fillWidth: true
                iconName: Theme.narrow ? "" : "export"
                text: qsTr("Save a file")
                onClicked: root.fileWanted()
            }
            Button {
                objectName: "copyMatch"
                Layout.fillWidth: true
                iconName: Theme.narrow ? "" : "copy"
                text: qsTr("Copy as text")
                onClicked: root.transfer.copy(root.match.id)
            }
            IconButton {
                objectName: "deleteMatch"
                iconName: "trash"
                text: qsTr("Delete this match")
                onClicked: {
                    root.close();
                    root.deleteWanted();
                }
            }
        }
    }

    RowLayout {
        Layout.bottomMargin: Theme.gap / 2
        spacing: Theme.gap

        Points {
            points: root.match.result.points
            text: root.match.result.score
            font.pixelSize: Theme.low ? Theme.fontTitle : Theme.fontHuge
        }
        ColumnLayout {
            spacing: 0

            Paragraph {
                text: root.match.result.detail
                color: Theme.text
                font.pixelSize: Theme.fontBody
            }
            Paragraph { text: qsTr("Choose a deal to review it.") }
        }
    }
    Repeater {
        model: root.match.deals

        ResultButton {
            required property ResultLine modelData
            required property int index

            objectName: `deal:${index + 1}`
            focus: index === 0
            row: modelData
            onClicked: {
                root.close();
                root.reviewWanted(modelData.matchId, modelData.deal);
            }
        }
    }
}
