pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Big2
import Big2.Backend
import "../controls"
import "../controls/keys.js" as Key
import "../table"

// The end of a deal.
Sheet {
    id: root

    required property TableViewModel table
    readonly property ScoresViewModel scores: table.scores
    // The result on show, or nothing. Coming back to one from its review does not count it again.
    readonly property string showing: visible ? scores.resultId : ""
    readonly property bool dealOver: scores.dealOver
    property string lastShown
    // Who takes whose seat at the next deal.
    property string comingIn
    readonly property bool tight: !Theme.portrait && Theme.window.height < 680 * Theme.dp * Theme.textScale
    readonly property bool roomyFooter: !Theme.portrait && !table.retrying && (scores.matchOver || !tight)
    // The lesson's remark takes the last line's room, and its few buttons leave some beside them.
    readonly property bool settlesInFooter: roomyFooter && tight && table.teaching

    signal leaveWanted
    signal scoresWanted
    signal peopleWanted
    signal reviewWanted
    signal challengeWanted
    signal podiumWanted
    signal excuseWanted(int seat, string name)

    function present() {
        if (showing === "" || showing === lastShown)
            return rows.skip();
        lastShown = showing;
        next.focus = true;
        rows.start();
        head.arrive();
        if (head.won || head.heavy)
            shower.fall();
    }

    title: scores.dealHeadline
    dismissible: false
    maxWidth: 1080 * Theme.dp
    body.spacing: Theme.low ? 3 : Theme.gap * 0.7
    body.sideMargin: Theme.phone ? Theme.gap : Theme.margin
    onAboutToShow: excusing.offered = false
    // Later, when the rest of the result has arrived too.
    onShowingChanged: Qt.callLater(present)
    onDealOverChanged: if (!dealOver) lastShown = ""
    T.Overlay.onPressed: rows.skip()

    // Where there is no room for its words, only its icon shows.
    component Aside: Button {
        required property string words

        text: Theme.narrow || Theme.portrait && Theme.textScale > 1 ? "" : words
        horizontalPadding: text ? 16 * Theme.dp : 0
        Accessible.name: words
    }

    banner: ResultBanner {
        id: head

        scores: root.scores
        tight: root.tight
    }

    actions: [
        Aside {
            objectName: "resultLeave"
            iconName: root.scores.matchOver ? "home" : "leave"
            words: root.scores.matchOver ? qsTr("Home") : qsTr("Leave")
            onClicked: root.leaveWanted()
        },
        Aside {
            objectName: "resultScores"
            visible: !root.scores.matchOver && !root.table.visited
            iconName: "scores"
            words: qsTr("Scores")
            onClicked: root.scoresWanted()
        },
        Aside {
            objectName: "resultPeople"
            visible: root.table.visited
            iconName: "people"
            words: qsTr("Who’s here")
            onClicked: root.peopleWanted()
        },
        Aside {
            objectName: "resultReview"
            visible: root.table.canReview
            iconName: "hint"
            words: qsTr("Review")
            onClicked: root.reviewWanted()
        },
        IconButton {
            objectName: "resultChallenge"
            // A phone has no room for it here. The review has it too.
            visible: root.table.canReview && root.table.practice && !Theme.narrow
            iconName: "share"
            outline: Theme.line
            text: qsTr("Challenge a friend")
            onClicked: root.challengeWanted()
        },
        Aside {
            objectName: "resultUndo"
            visible: root.scores.canUndo
            iconName: "undo"
            words: qsTr("Undo")
            onClicked: root.table.undoLoss()
        },
        Paragraph {
            Layout.preferredWidth: 1
            visible: root.roomyFooter
            horizontalAlignment: Text.AlignHCenter
            text: root.settlesInFooter ? root.scores.settlement : ""
            font.pixelSize: Theme.fontTiny
        },
        Button {
            objectName: "backToReview"
            Layout.fillWidth: true
            visible: root.table.retrying
            text: qsTr("Back to the review")
            onClicked: root.reviewWanted()
        },
        Button {
            id: next

            readonly property bool ready: root.opened && !settling.running

            objectName: "resultNext"
            Layout.fillWidth: true
            Layout.preferredWidth: root.roomyFooter ? Math.max(implicitWidth, 0.33 * root.width) : -1
            Layout.maximumWidth: root.roomyFooter ? Layout.preferredWidth : Infinity
            focus: true
            primary: true
            enabled: !root.scores.waitingForOthers
            text: root.table.retrying ? qsTr("Try again") : root.table.teaching ? qsTr("Next: gestures") : root.scores.matchOver && !root.table.hasPodium ? root.table.onward : root.scores.matchOver ? qsTr("Match result") : enabled ? qsTr("Next deal") : qsTr("Waiting for the others")
            Keys.forwardTo: [skipper]
            onClicked: {
                // A tap meant for the table, or the second half of a double tap, is no answer.
                if (!ready)
                    return;
                settling.start();
                // A retry or a lesson is no match, so it has no podium.
                if (root.table.retrying || root.table.teaching || root.scores.matchOver && !root.table.hasPodium)
                    root.table.rematch();
                else if (root.scores.matchOver)
                    root.podiumWanted();
                else
                    root.table.nextDeal();
            }

            Timer {
                id: settling

                interval: 2 * Theme.slide
            }
        }
    ]

    MouseArea {
        id: skipper

        parent: root.contentItem
        width: parent.width
        height: root.body.y + root.body.height
        onPressed: mouse => {
            rows.skip();
            mouse.accepted = false;
        }
        Keys.onPressed: event => {
            const key = Key.fresh(event);
            event.accepted = rows.counting && key !== Qt.Key_Tab && key !== Qt.Key_Backtab;
            if (key)
                rows.skip();
            if (root.scores.canUndo && (key === Qt.Key_U || Key.isUndo(event)))
                root.table.undoLoss();
        }

        Shower {
            id: shower

            objectName: cards ? "fallingCards" : "confetti"
            anchors.fill: parent
            cards: head.heavy
        }
    }
    Timer {
        interval: 20 * Theme.stepMs
        running: root.visible && root.scores.waitingForOthers
        onTriggered: excusing.offered = true
    }
    ExcuseButtons {
        id: excusing

        table: root.table
        onChosen: (seat, name) => root.excuseWanted(seat, name)
    }
    Paragraph {
        objectName: "resultComingIn"
        visible: text !== ""
        horizontalAlignment: Text.AlignHCenter
        text: root.comingIn
        color: Theme.gold
        font.pixelSize: Theme.phone ? Theme.fontSmall : Theme.fontLarge
        font.bold: true
    }
    Paragraph {
        objectName: "resultRemark"
        visible: text !== ""
        text: root.scores.remark
        color: root.scores.alarming ? Theme.loss : Theme.gold
        font.pixelSize: Theme.phone ? Theme.fontSmall : Theme.fontBody
        font.bold: root.scores.alarming
    }
    ResultRows {
        id: rows

        objectName: "resultRows"
        scores: root.scores
        tight: root.tight
        onStepBegun: root.table.cued("score")
    }
    Paragraph {
        horizontalAlignment: Text.AlignHCenter
        visible: !root.settlesInFooter
        text: root.scores.settlement
        font.pixelSize: Theme.low ? Theme.fontTiny : Theme.fontSmall
    }
}
