pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Big2
import Big2.Backend
import "../coach"
import "../controls"

// The story of a deal. Its detail is in the replay, which opens over this.
Page {
    id: root

    required property string matchId
    required property int deal
    readonly property ReviewViewModel review: app.coach.review
    readonly property DealStory story: review.story
    readonly property int at: review.moment.at
    // The player is back from a retry, and the replay opens as soon as this screen has.
    property bool resuming

    function replay(from: int) {
        review.goTo(from);
        open("Replay", {});
    }

    function resume() {
        if (resuming && current) {
            resuming = false;
            open("Replay", {});
        }
    }

    objectName: "reviewScreen"
    title: qsTr("Review of deal %1").arg(deal)
    fills: true
    showsSide: story.plan.count > 0
    Component.onCompleted: review.open(matchId, deal)
    T.StackView.onDeactivating: review.stop()
    onCurrentChanged: Qt.callLater(resume)

    tools: CornerButton {
        objectName: "reviewSend"
        visible: root.story.exists
        iconName: "share"
        label: qsTr("Challenge a friend")
        onClicked: root.open("Challenges", { matchId: root.matchId, deal: root.deal })
    }
    side: [
        PlanPanel {
            Layout.fillHeight: !Theme.portrait
            story: root.story
        },
        SharesPanel { summary: root.review.summary }
    ]
    mainAction: MainButton {
        objectName: "replay"
        visible: root.story.exists
        focus: true
        text: qsTr("Move by move")
        onClicked: root.replay(Math.max(0, root.story.planAt))
    }

    Connections {
        target: root.review

        function onResumed() {
            root.resuming = true;
            root.resume();
        }
    }
    // At a table of people the next deal does not wait, and the coach has no say in it.
    Connections {
        target: root.app.table

        function onDealing() {
            const stack = root.T.StackView.view;
            stack?.pop(stack.get(root.T.StackView.index - 1));
        }
    }
    EmptyState {
        objectName: root.review.missing ? "missing" : "waiting"
        visible: !root.story.exists
        title: root.review.missing ? qsTr("This deal has not been saved, so it cannot be reviewed.") : qsTr("The coach is going through your moves…")
    }
    StoryPanel {
        visible: root.story.exists
        story: root.story
        summary: root.review.summary
    }
    GridLayout {
        Layout.fillHeight: true
        visible: root.story.moments.count > 0
        columns: Theme.narrow ? 1 : 2
        rowSpacing: Theme.gap
        columnSpacing: Theme.gap
        uniformCellWidths: true

        Repeater {
            model: root.story.moments

            MomentTile {
                required property int index
                required property DecidingMoment modelData

                objectName: `moment:${index}`
                Layout.fillHeight: true
                Layout.preferredWidth: 1
                moment: modelData
                onClicked: root.replay(modelData.at)
            }
        }
    }
    // Only where there is room to spare.
    Panel {
        Layout.fillHeight: root.story.moments.count === 0
        visible: root.story.exists && Theme.window.height >= (Theme.portrait ? 1200 : Layout.fillHeight ? 0 : 760)
        fills: true
        padding: 16 * Theme.dp

        ScoreGraph {
            Layout.fillHeight: true
            focusPolicy: Qt.NoFocus
            summary: root.review.summary
            value: root.at
            onMoved: root.replay(Math.round(value))
        }
        Paragraph {
            visible: !Theme.low && root.story.moments.count === 0
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("The score that you could expect, trick by trick. Drag to replay.")
            font.pixelSize: Theme.fontTiny
        }
    }
}
