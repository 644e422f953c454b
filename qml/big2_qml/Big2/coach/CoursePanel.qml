import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"

// How a deal ended, and the graph that replays it.
Panel {
    id: root

    required property ReviewSummary summary
    required property int at
    property alias tools: header.data

    signal moved(int to)

    padding: Theme.snugMargin

    ColumnLayout {
        spacing: 2 * Theme.dp

        RowLayout {
            id: header

            spacing: Theme.gap

            Heading {
                objectName: "dealResult"
                Layout.fillWidth: true
                text: [root.summary.result, root.summary.helps].filter(Boolean).join(" · ")
                wrapMode: Text.Wrap
            }
        }
        ScoreGraph {
            objectName: "graph"
            summary: root.summary
            value: root.at
            onMoved: root.moved(Math.round(value))
        }
        Paragraph {
            objectName: "graphNote"
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("The score that you could expect, trick by trick. Drag to replay.")
            font.pixelSize: Theme.fontTiny
        }
    }
}
