pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../coach"
import "../controls"
import "../controls/keys.js" as Key

// The reviewed deal, move by move.
Page {
    id: root

    readonly property ReviewViewModel review: app.coach.review
    readonly property ReviewSummary summary: review.summary
    readonly property ReviewMoment moment: review.moment
    readonly property int at: moment.at
    readonly property int moves: summary.moves
    readonly property bool stepsOnTop: !Theme.portrait && Theme.window.height < 700

    objectName: "replayScreen"
    title: qsTr("Move by move")
    fills: true
    Keys.onLeftPressed: event => { if (Key.plain(event)) review.goTo(at - 1); }
    Keys.onRightPressed: event => { if (Key.plain(event)) review.goTo(at + 1); }

    tools: [
        LayoutItemProxy {
            Layout.fillWidth: false
            target: steps
            visible: root.stepsOnTop
        },
        Chip {
            objectName: "allUp"
            lit: root.review.allUp
            iconName: "eye"
            text: Theme.phone || root.stepsOnTop ? "" : qsTr("Show all hands")
            Accessible.name: qsTr("Show all hands")
            Accessible.checkable: true
            Accessible.checked: lit
            onClicked: root.review.setAllUp(!lit)
        }
    ]
    side: [
        DecisionPanel {
            visible: !plan.visible || root.moment.decision.exists
            moment: root.moment
            onLinesWanted: root.open("Lines", {})
        },
        PlanPanel {
            id: plan

            Layout.fillHeight: !Theme.portrait
            visible: root.at === root.review.story.planAt
            story: root.review.story
        },
        LayoutItemProxy {
            target: course
            visible: Theme.portrait
        },
        ChoicesPanel {
            visible: decisions.count > 0
            decisions: root.summary.decisions
            at: root.at
            onChosen: at => {
                root.review.goTo(at);
                root.body.scrollTo(0);
            }
        }
    ]
    actions: LayoutItemProxy {
        target: steps
        visible: Theme.portrait
    }
    mainAction: MainButton {
        objectName: "retry"
        enabled: root.review.canRetry
        text: qsTr("Retry from here")
        onClicked: root.review.retry()
    }

    Diagram {
        seats: root.moment.seats
        seatsSelectable: true
        raised: root.moment.decision.best.exists ? root.moment.decision.best.move.cards : root.moment.decision.made.move.cards
        onSeatChosen: seat => root.review.lookFrom(seat)
    }
    LayoutItemProxy {
        target: course
        visible: !Theme.portrait
    }
    // What moves about with the window's shape.
    Item {
        visible: false

        CoursePanel {
            id: course

            summary: root.summary
            at: root.at
            onMoved: to => root.review.goTo(to)

            tools: LayoutItemProxy {
                Layout.fillWidth: false
                target: steps
                visible: !Theme.portrait && !root.stepsOnTop
            }
        }
        RowLayout {
            id: steps

            spacing: Theme.gap
            // An item loses the focus when it changes parent.
            onParentChanged: next.focus = true

            IconButton {
                objectName: "stepBack"
                enabled: root.at > 0
                iconName: "back"
                text: qsTr("One move back")
                onClicked: root.review.goTo(root.at - 1)
            }
            Button {
                id: next

                objectName: "nextDecision"
                Layout.fillWidth: true
                enabled: root.summary.decisions.count > 0
                text: qsTr("Next choice")
                onClicked: root.review.nextDecision()
            }
            IconButton {
                objectName: "stepOn"
                enabled: root.at < root.moves
                iconName: "forward"
                text: qsTr("One move on")
                onClicked: root.review.goTo(root.at + 1)
            }
        }
    }
}
