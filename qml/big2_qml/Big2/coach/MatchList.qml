pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
import Big2.Backend
import "../controls"

// One page of past matches.
Panel {
    id: root

    required property HistoryPage page
    // Whether a filter is hiding some.
    property bool narrowed
    readonly property bool empty: page.matches.count === 0

    signal chosen(string matchId)
    signal turned(int number)

    Layout.fillHeight: true
    fills: true
    padding: Theme.snugMargin
    title: empty ? "" : qsTr("Matches")

    EmptyState {
        objectName: "noResults"
        visible: root.empty
        title: root.narrowed ? qsTr("No such matches yet") : qsTr("No results yet")
        text: qsTr("Finish a deal, and your results appear here.")
        cards: [32, 38, 43, 46, 51]
    }
    GridLayout {
        Layout.fillHeight: false
        visible: !root.empty
        columns: Theme.portrait && !Theme.narrow && root.page.matches.count > 3 ? 2 : 1
        columnSpacing: Theme.gap / 2
        rowSpacing: Theme.gap / 2
        uniformCellWidths: true

        Repeater {
            model: root.page.matches

            ResultButton {
                required property int index
                required property ListedMatch modelData

                objectName: `match:${index}`
                Layout.fillHeight: true
                row: modelData.result
                onClicked: root.chosen(modelData.id)
            }
        }
    }
    // The room that a short list leaves.
    Item {
        id: spare

        Layout.fillWidth: true
        Layout.fillHeight: true
        visible: !root.empty

        ColumnLayout {
            anchors.verticalCenter: parent.verticalCenter
            width: spare.width
            visible: spare.height > 130 * Theme.dp
            spacing: Theme.gap

            CardFan {
                Layout.fillWidth: true
                Layout.preferredHeight: Math.min(0.45 * spare.height, 150 * Theme.dp)
                cards: [-1, -1, -1]
            }
            Paragraph {
                horizontalAlignment: Text.AlignHCenter
                text: qsTr("Open a match to review its deals or to send it to a friend.")
            }
        }
    }
    RowLayout {
        Layout.fillHeight: false
        visible: root.page.hasOlder || root.page.number > 0
        spacing: Theme.gap
        uniformCellSizes: true

        Button {
            objectName: "newer"
            Layout.fillWidth: true
            enabled: root.page.number > 0
            text: qsTr("Newer matches")
            onClicked: root.turned(root.page.number - 1)
        }
        Button {
            objectName: "older"
            Layout.fillWidth: true
            enabled: root.page.hasOlder
            text: qsTr("Older matches")
            onClicked: root.turned(root.page.number + 1)
        }
    }
}
