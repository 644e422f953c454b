import QtQuick
import QtQuick.Layouts
import Big2
import "../controls"

// The coach's word on the move that comes next, or else what has just happened.
Panel {
    id: root

    required property var moment
    readonly property var decision: moment.decision ?? null

    // Tall enough for most verdicts, so that what is below stays put while stepping.
    Layout.minimumHeight: Math.max(implicitHeight, (Theme.phone ? 196 : Theme.window.height < 700 ? 226 : 242) * Theme.dp)

    component Choice: ColumnLayout {
        id: choice

        required property var move
        required property string title
        property color ink: Theme.textSoft
        readonly property real cardWidth: (Theme.phone || Theme.window.height < 700 ? 34 : 46) * Theme.dp

        Layout.fillWidth: true
        Layout.alignment: Qt.AlignTop
        spacing: Theme.gap / 3

        Label {
            Layout.fillWidth: true
            text: choice.title
            color: choice.ink
            font.pixelSize: Theme.fontSmall
            font.bold: true
        }
        Item {
            Layout.fillWidth: true
            implicitHeight: choice.cardWidth * Theme.cardAspect

            CardStrip {
                cards: choice.move?.cards ?? []
                spoken: cards.length ? choice.move?.spoken ?? "" : ""
                cardWidth: choice.cardWidth
            }
            Pill {
                anchors.verticalCenter: parent.verticalCenter
                text: choice.move?.cards.length === 0 ? qsTr("Pass") : ""
                font.pixelSize: Theme.fontBody
            }
        }
        Paragraph {
            //: A move's expected score, and its chance to win the deal.
            text: choice.move ? qsTr("Average %1 · wins %2").arg(choice.move.score).arg(choice.move.win) : ""
            font.pixelSize: Theme.fontTiny
        }
    }

    RowLayout {
        spacing: Theme.gap

        GradeMark {
            visible: root.decision !== null
            grade: root.decision?.grade ?? ""
        }
        ColumnLayout {
            spacing: 0

            Paragraph {
                objectName: "verdict"
                text: root.decision ? qsTr("Move %1: %2").arg(root.moment.at + 1).arg(root.decision.name) : root.moment.at ? qsTr("Move %1").arg(root.moment.at) : qsTr("The start")
                color: Theme.text
                font.pixelSize: Theme.fontLarge
                font.bold: true
            }
            Paragraph {
                objectName: "caption"
                text: root.decision?.cost ?? root.moment.caption ?? ""
            }
        }
    }
    RowLayout {
        visible: root.decision !== null
        uniformCellSizes: true

        Choice {
            title: qsTr("You chose")
            move: root.decision?.made ?? null
        }
        Choice {
            opacity: move ? 1 : 0
            title: !move ? "" : root.decision?.reason ? qsTr("Better") : qsTr("The coach’s choice")
            move: root.decision?.best ?? null
            ink: Theme.gold
        }
    }
    Paragraph {
        objectName: "reason"
        visible: text !== ""
        text: root.decision?.reason ?? ""
        color: Theme.gold
        font.pixelSize: Theme.fontBody
    }
}
