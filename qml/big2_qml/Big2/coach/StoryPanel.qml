pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
import Big2.Backend
import "../controls"

// A deal in three lines: the hand, the turning point and the end.
Panel {
    id: root

    required property DealStory story
    required property ReviewSummary summary

    title: [summary.result, summary.helps].filter(Boolean).join(" · ")
    padding: Theme.snugMargin

    Repeater {
        model: ["cards", "swap", "scores"]

        RowLayout {
            id: line

            required property int index
            required property string modelData

            spacing: Theme.gap

            Icon {
                implicitWidth: 24 * Theme.dp
                name: line.modelData
                color: Theme.gold
            }
            Paragraph {
                objectName: `story:${line.index}`
                text: root.story.lines[line.index] ?? ""
                color: Theme.text
                font.pixelSize: Theme.phone || Theme.window.height < 700 ? Theme.fontBody : Theme.fontLarge
            }
        }
    }
}
