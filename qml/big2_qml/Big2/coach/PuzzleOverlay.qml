import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Big2
import Big2.Backend
import "../controls"

// What a puzzle adds to the real table: the word on its solution, and the wait for the next.
Item {
    id: root

    required property View screen
    readonly property PuzzlesViewModel puzzles: screen.app.coach.puzzles
    readonly property SolvedPuzzle solved: puzzles.solved
    // The move is seen to land before the sheet covers it.
    property bool landed
    readonly property bool answered: solved.exists

    onAnsweredChanged: {
        landed = false;
        landing.running = answered;
    }

    Timer {
        id: landing

        interval: Math.max(1, 2 * Theme.flight)
        onTriggered: root.landed = true
    }
    PuzzleSearch {
        puzzles: root.puzzles
        wanted: root.screen.current
    }
    Sheet {
        title: root.solved.firstTry ? qsTr("Solved!") : qsTr("That is the move")
        iconName: root.solved.firstTry ? "trophy" : "check"
        visible: root.screen.current && root.landed && !root.screen.app.table.scores.dealOver && !root.puzzles.searching && root.puzzles.problem === ""
        dismissible: false
        maxWidth: 600 * Theme.dp

        actions: [
            IconButton {
                objectName: "backToCoach"
                iconName: "leave"
                text: qsTr("Back to the coach")
                onClicked: {
                    const puzzles = root.puzzles;
                    root.screen.T.StackView.view.replace(root.screen, Qt.resolvedUrl("../screens/CoachScreen.qml"), { app: root.screen.app });
                    puzzles.getUp();
                }
            },
            Button {
                objectName: "playOn"
                Layout.fillWidth: true
                text: qsTr("Play on")
                onClicked: root.puzzles.playOn()
            },
            Button {
                objectName: "nextPuzzle"
                Layout.fillWidth: true
                focus: true
                primary: true
                text: qsTr("Next puzzle")
                onClicked: root.puzzles.next()
            }
        ]

        RowLayout {
            spacing: Theme.gap
            uniformCellSizes: true

            CardsOrPass {
                title: qsTr("Your move")
                move: root.solved.answer
                ink: Theme.gold
            }
            CardsOrPass {
                title: root.solved.own ? qsTr("In your deal") : qsTr("Tempting")
                move: root.solved.tempting
            }
        }
        Paragraph {
            objectName: "puzzleReason"
            text: root.solved.explanation
            color: Theme.goldLight
            font.pixelSize: Theme.fontBody
        }
        Paragraph {
            objectName: "ratingChange"
            visible: !root.solved.own
            text: root.solved.rating
        }
    }
}
