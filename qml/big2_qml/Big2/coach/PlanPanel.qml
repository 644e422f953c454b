pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"

// The hand at the first turn, in groups, in the order to play them. Those that win the lead are gold.
Panel {
    id: root

    required property DealStory story
    readonly property real cardWidth: (Theme.phone || Theme.window.height < 700 ? 38 : story.plan.count > 7 ? 44 : 54) * Theme.dp

    objectName: "plan"
    title: qsTr("The plan at your first turn")
    padding: Theme.snugMargin

    Paragraph { text: root.story.planAdvice }
    Flow {
        Layout.fillWidth: true
        spacing: Theme.gap * 0.66

        Repeater {
            model: root.visible ? root.story.plan : null

            Rectangle {
                id: group

                required property int index
                required property PlanStep modelData
                readonly property bool wins: modelData.powerName !== ""

                objectName: `planStep:${index}`
                width: column.implicitWidth + 16 * Theme.dp
                height: column.implicitHeight + 12 * Theme.dp
                radius: 0.6 * Theme.radius
                color: wins ? Theme.goldWash : Theme.well
                border.color: wins ? Theme.gold : "transparent"
                border.width: (modelData.power === "sure" ? 2.5 : 1) * Theme.dp
                Accessible.role: Accessible.StaticText
                Accessible.name: [index + 1, modelData.role, modelData.move.spoken, modelData.powerName].filter(Boolean).join(", ")

                ColumnLayout {
                    id: column

                    anchors.centerIn: parent
                    spacing: 3 * Theme.dp

                    Label {
                        text: `${group.index + 1} · ${group.modelData.role}`
                        font.pixelSize: Theme.fontTiny
                        font.bold: true
                        Accessible.ignored: true
                    }
                    RowLayout {
                        Layout.alignment: Qt.AlignHCenter
                        Layout.preferredHeight: root.cardWidth * Theme.cardAspect

                        CardStrip {
                            visible: cards.length > 0
                            cards: group.modelData.move.cards
                            cardWidth: root.cardWidth
                        }
                        Label {
                            visible: group.modelData.move.cards.length === 0
                            text: qsTr("Pass")
                            Accessible.ignored: true
                        }
                    }
                    Label {
                        Layout.alignment: Qt.AlignHCenter
                        // A blank keeps every step as tall as the others.
                        text: group.modelData.powerName || " "
                        color: Theme.goldLight
                        font.pixelSize: Theme.fontTiny
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
}
