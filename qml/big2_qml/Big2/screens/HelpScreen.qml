pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import "../controls"
import "../rules"

Page {
    id: root

    // A table's rules and their name. Without them, those of the next match.
    property var rules
    property string rulesTitle
    property string chapter: "basics"

    objectName: "helpScreen"
    title: qsTr("How to play")
    maxWidth: 800 * Theme.dp
    onChapterChanged: body.scrollTo(0)

    tools: Pill {
        objectName: "helpRules"
        maxWidth: root.width * 0.36
        text: root.rules ? root.rulesTitle : root.app.setup.rulesTitle
        textColor: Theme.gold
    }
    actions: Segmented {
        objectName: "chapter"
        label: qsTr("Chapters")
        options: root.app.setup.help.chapters
        value: root.chapter
        onChosen: chapter => root.chapter = chapter
    }

    Button {
        objectName: "lesson"
        Layout.fillWidth: true
        // Given rules, this screen was opened from a table, which a lesson would replace.
        visible: !root.rules && root.chapter === "basics"
        iconName: "play"
        text: qsTr("Learn by playing a guided deal")
        onClicked: root.app.beginLesson()
    }
    Repeater {
        model: root.app.setup.help.topics(root.rules ?? {}, root.chapter)

        Panel {
            id: topic

            required property var modelData

            title: modelData.title

            Repeater {
                model: topic.modelData.lessons

                Lesson {
                    required property var modelData

                    lesson: modelData
                }
            }
            Repeater {
                model: topic.modelData.terms

                RowLayout {
                    id: entry

                    required property var modelData

                    spacing: Theme.gap

                    Pill {
                        Layout.preferredWidth: Math.min(9.5 * Theme.fontSmall + Theme.gap, 0.35 * root.width)
                        color: Theme.raised
                        text: entry.modelData.term
                    }
                    Paragraph {
                        text: entry.modelData.meaning
                        color: Theme.text
                        font.pixelSize: Theme.fontBody
                    }
                }
            }
        }
    }
}
