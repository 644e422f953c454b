pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
import Big2.Backend
import "../controls"

// The player's two costliest habits, each with the way to its puzzles.
Panel {
    id: root

    required property HabitsViewModel habits

    signal chosen(string habit)

    Layout.fillHeight: !Theme.portrait
    title: qsTr("Your habits")
    fills: habits.note === "" || fan.visible
    padding: Theme.snugMargin

    Paragraph {
        objectName: "noHabits"
        visible: text !== ""
        text: root.habits.note
    }
    CardFan {
        id: fan

        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: 0
        visible: root.habits.note !== "" && !Theme.portrait && !Theme.low
        cards: [-1, -1]
    }
    Repeater {
        model: root.habits.costliest

        Pressable {
            id: habit

            required property int index
            required property NamedHabit modelData

            objectName: `habit:${index}`
            Layout.fillWidth: true
            Layout.fillHeight: true
            radius: 0.85 * Theme.radius
            padding: 12 * Theme.dp
            fill: Theme.well
            text: modelData.name
            Accessible.description: `${modelData.cost} ${modelData.cure}`
            onClicked: root.chosen(modelData.id)

            contentItem: RowLayout {
                spacing: Theme.gap

                ColumnLayout {
                    Layout.fillHeight: false
                    spacing: 2 * Theme.dp

                    Paragraph {
                        text: habit.text
                        color: Theme.gold
                        font.pixelSize: Theme.fontBody
                        font.bold: true
                        Accessible.ignored: true
                    }
                    Paragraph {
                        text: habit.modelData.cost
                        Accessible.ignored: true
                    }
                    Paragraph {
                        text: habit.modelData.cure
                        color: Theme.text
                        Accessible.ignored: true
                    }
                    Paragraph {
                        text: qsTr("Practise with puzzles")
                        color: Theme.goldLight
                        font.bold: true
                    }
                }
                Icon {
                    implicitWidth: 18 * Theme.dp
                    name: "forward"
                    color: Theme.gold
                }
            }
        }
    }
}
