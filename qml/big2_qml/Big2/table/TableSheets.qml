pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"
import "../results"

// Everything that opens over the table.
Item {
    id: root

    required property View view
    required property TableGeometry geometry
    readonly property TableViewModel table: view.app.table
    readonly property alias menu: menuSheet
    readonly property alias plays: playsSheet
    readonly property alias scores: scoresSheet
    readonly property alias chart: chartSheet
    readonly property alias phrases: phrasesSheet
    readonly property bool covering: menuSheet.showing || playsSheet.showing || scoresSheet.showing || chartSheet.showing || restart.showing
    readonly property bool held: table.visited && view.app.visit.evening.held

    signal peopleWanted
    signal closeWanted

    function leave() {
        if (root.table.visited && root.table.scores.matchOver && root.view.app.visit.evening.endsWithHost)
            root.closeWanted();
        else if (root.table.practice || root.table.passedRound || root.table.spectating && !root.view.app.visit.evening.inTheMiddle || root.table.scores.matchOver)
            root.table.leave();
        else
            leaving.open();
    }

    // Where people take turns, a podium would leave out those who sat the last deal out.
    function showMatchResult() {
        if (table.takesTurns)
            view.open("Tally", { afterMatch: true });
        else
            view.open("Podium", {});
    }

    function review() {
        view.open("Review", { matchId: table.matchId, deal: table.deal });
    }

    ResultSheet {
        table: root.table
        visible: root.view.current && root.table.scores.dealOver && !root.held
        comingIn: root.table.visited ? root.view.app.visit.evening.changes : ""
        onPeopleWanted: root.peopleWanted()
        onLeaveWanted: root.leave()
        onExcuseWanted: (seat, name) => excusing.ask(seat, name)
        onScoresWanted: scoresSheet.open()
        onReviewWanted: root.review()
        onChallengeWanted: root.view.open("Challenges", { matchId: root.table.matchId, deal: root.table.deal })
        onPodiumWanted: root.showMatchResult()
    }
    LateSheet {
        id: menuSheet

        PauseSheet {
            view: root.view
            onExcuseWanted: (seat, name) => excusing.ask(seat, name)
            onRestartWanted: restart.open()
            onReviewWanted: root.review()
            onLeaveWanted: root.leave()
        }
    }
    LateSheet {
        id: phrasesSheet

        PhrasesSheet {
            view: root.view
        }
    }
    Remarks {
        table: root.table
        geometry: root.geometry
        visible: root.view.current
    }
    LateSheet {
        id: playsSheet

        PlaysSheet {
            log: root.table.log
        }
    }
    LateSheet {
        id: scoresSheet

        ScoresSheet { scores: root.table.scores }
    }
    LateSheet {
        id: chartSheet

        Sheet {
            objectName: "chartSheet"
            title: qsTr("Cards seen")
            iconName: "eye"
            maxWidth: 640 * Theme.dp

            Loader {
                Layout.fillWidth: true
                active: chartSheet.showing
                sourceComponent: SeenChart {
                    log: root.table.log
                    roomy: true
                }
            }
        }
    }
    LateSheet {
        id: restart

        ConfirmSheet {
            objectName: "restartSheet"
            title: qsTr("Restart this deal?")
            text: qsTr("Everyone gets the same cards again, and the plays so far are taken back.")
            confirmText: qsTr("Restart")
            onConfirmed: root.table.restartDeal()
        }
    }
    LateSheet {
        id: excusing

        property int seat
        property string name

        function ask(chosen: int, called: string) {
            seat = chosen;
            name = called;
            open();
        }

        ConfirmSheet {
            objectName: "excuseSheet"
            title: qsTr("Let a bot play for %1?").arg(excusing.name)
            text: qsTr("They keep their seat and score, and can come back at any time.")
            confirmText: qsTr("Let a bot play")
            onConfirmed: root.table.excuse(excusing.seat)
        }
    }
    LateSheet {
        id: leaving

        ConfirmSheet {
            objectName: "leaveSheet"
            title: qsTr("Leave the table?")
            text: qsTr("The match is not over, and other people are playing it.")
            confirmText: qsTr("Leave")
            onConfirmed: root.table.leave()
        }
    }
}
