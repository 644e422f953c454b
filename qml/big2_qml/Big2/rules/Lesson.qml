pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import "../controls"

// A few sentences, and the cards that show them.
ColumnLayout {
    id: root

    // { text, examples }
    required property var lesson

    spacing: Theme.gap

    Paragraph {
        visible: text !== ""
        text: root.lesson.text
        color: Theme.text
        font.pixelSize: Theme.fontBody
    }
    Flow {
        id: flow

        Layout.fillWidth: true
        visible: examples.count > 0
        spacing: Theme.gap

        // Counted, so that the cards change in place when the rules do.
        Repeater {
            id: examples

            model: root.lesson.examples.length

            Example {
                required property int index
                readonly property var nothing: ({ cards: [], spoken: "" })

                example: root.lesson.examples[index] ?? { hand: nothing, against: nothing, link: "", caption: "", verdict: "" }
                maxWidth: flow.width
            }
        }
    }
}
