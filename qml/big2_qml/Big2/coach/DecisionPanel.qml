pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
import Big2.Backend
import "../controls"

// The coach's word on the move that comes next, or else what has just happened.
Panel {
    id: root

    required property ReviewMoment moment
    readonly property GradedDecision decision: moment.decision
    readonly property bool small: Theme.phone || Theme.window.height < 700

    signal linesWanted

    // Tall enough for most verdicts, so that what is below stays put while stepping.
    Layout.minimumHeight: Math.max(implicitHeight, (Theme.phone ? 196 : small ? 226 : 250) * Theme.dp)
    Layout.fillHeight: Theme.low || !Theme.portrait
    fills: true
    padding: Theme.snugMargin
    tint: ({ mistake: Theme.lacquer, inaccurate: Theme.mulberry })[decision.grade] ?? (decision.exists ? Theme.indigo : Theme.panel)

    Behavior on tint { ColorAnimation { duration: Theme.slide } }

    component Choice: CardsOrPass {
        id: choice

        required property RatedMove rated

        move: rated.move

        Paragraph {
            //: A move's expected score for the deal.
            text: choice.rated.exists ? qsTr("Scores %1 on average").arg(choice.rated.score) : ""
            font.pixelSize: root.small ? Theme.fontTiny : Theme.fontSmall
        }
    }

    RowLayout {
        Layout.fillHeight: false
        spacing: Theme.gap

        GradeMark {
            implicitWidth: (root.small ? 32 : 42) * Theme.dp
            visible: root.decision.exists
            grade: root.decision.grade
        }
        ColumnLayout {
            spacing: 0

            Heading {
                objectName: "verdict"
                Layout.fillWidth: true
                text: root.decision.exists ? `${root.decision.trick} · ${root.decision.name}` : root.moment.trick
                wrapMode: Text.Wrap
            }
            Paragraph {
                objectName: "caption"
                text: root.decision.costText || root.moment.caption
            }
        }
    }
    RowLayout {
        visible: root.decision.exists
        Layout.fillHeight: false
        spacing: Theme.gap
        uniformCellSizes: true

        Choice {
            title: qsTr("You chose")
            rated: root.decision.made
        }
        Choice {
            opacity: rated.exists ? 1 : 0
            title: !rated.exists ? "" : root.decision.reason ? qsTr("Better") : qsTr("The coach’s choice")
            rated: root.decision.best
            ink: Theme.gold
        }
    }
    Paragraph {
        objectName: "reason"
        visible: text !== ""
        text: root.decision.reason
        color: Theme.goldLight
        font.pixelSize: Theme.fontBody
    }
    Button {
        objectName: "bothLines"
        Layout.fillWidth: true
        visible: root.decision.reason !== ""
        iconName: "play"
        text: qsTr("Play both moves out")
        onClicked: root.linesWanted()
    }
    // Between the player's choices, the move that has just been made takes the verdict's room.
    CardFan {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: 0
        Layout.maximumHeight: 200 * Theme.dp
        visible: !root.decision.exists
        cards: !visible ? [] : root.moment.at > 0 ? root.moment.played : [-1, -1, -1]

        Pill {
            anchors.centerIn: parent
            text: root.moment.at > 0 && root.moment.played.length === 0 ? qsTr("Pass") : ""
            textColor: Theme.textSoft
            font.pixelSize: Theme.fontHuge
            font.bold: true
            rotation: -6
        }
    }
}
