pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Big2
import Big2.art
import Big2.Backend
import "../coach"
import "../controls"

Page {
    id: root

    readonly property PuzzlesViewModel puzzles: app.coach.puzzles
    // Compiled on another thread while the player reads this screen.
    readonly property Component historyScreen: Qt.createComponent("HistoryScreen.qml", Component.Asynchronous)

    component Subject: Tile {
        Layout.fillHeight: true
        wide: false
        titleSize: Theme.phone ? Theme.fontBody : Theme.fontHeading
    }

    component Puzzles: Subject {
        id: tile

        required property string theme
        required property list<int> cards

        objectName: `puzzles:${theme}`
        onClicked: root.puzzles.begin(theme)

        CardFan {
            anchors.fill: parent
            cards: tile.cards
        }
    }

    component GradedCards: CardFan {
        id: graded

        required property string grade

        Layout.fillWidth: true
        Layout.fillHeight: true

        GradeMark {
            x: (graded.width + graded.across * graded.cardWidth) / 2 - 0.85 * width
            y: (graded.height + graded.down * graded.cardWidth) / 2 - 0.9 * width
            z: 1
            implicitWidth: 0.48 * graded.cardWidth
            grade: graded.grade
        }
    }

    objectName: "coachScreen"
    title: qsTr("Coach")
    fills: true
    T.StackView.onActivating: {
        puzzles.refresh();
        app.coach.habits.refresh();
    }

    side: [
        PuzzleRatingPanel { puzzles: root.puzzles },
        HabitsPanel {
            habits: root.app.coach.habits
            onChosen: habit => root.puzzles.begin(habit)
        }
    ]
    mainAction: MainButton {
        objectName: "puzzles:mixed"
        focus: true
        text: qsTr("Solve a puzzle")
        onClicked: root.puzzles.begin("mixed")
    }

    PuzzleSearch {
        puzzles: root.puzzles
        wanted: root.current
    }
    GridLayout {
        Layout.fillHeight: true
        columns: Theme.narrow ? 2 : 3
        rowSpacing: Theme.gap
        columnSpacing: Theme.gap
        uniformCellWidths: true
        uniformCellHeights: true

        Puzzles {
            theme: "blocking"
            text: qsTr("Blocking")
            detail: Theme.phone ? "" : qsTr("A rival is nearly out")
            tint: Theme.lacquer
            cards: [-1, 47]
        }
        Puzzles {
            theme: "passing"
            text: qsTr("Pass or play")
            detail: Theme.phone ? "" : qsTr("You can answer. Should you?")
            tint: Theme.indigo
            cards: [48, 50]
        }
        Puzzles {
            theme: "breaking"
            text: qsTr("Break or keep")
            detail: Theme.phone ? "" : qsTr("Is the combination worth it?")
            tint: Theme.mulberry
            cards: [17, 20, 26, 31, 33]
        }
        Puzzles {
            theme: "sure-wins"
            text: qsTr("Sure wins")
            detail: Theme.phone ? "" : qsTr("Go out, whatever they hold")
            cards: [17, 46, 51]
        }
        Subject {
            objectName: "puzzles:mistakes"
            text: qsTr("Your mistakes")
            detail: Theme.phone ? "" : qsTr("Find the move that you missed")
            onClicked: root.puzzles.begin("mistakes")

            RowLayout {
                anchors.fill: parent
                anchors.topMargin: Theme.gap
                spacing: Theme.gap

                GradedCards {
                    cards: [25]
                    grade: "mistake"
                }
                GradedCards {
                    cards: [25, 26]
                    grade: "best"
                }
            }
        }
        Subject {
            objectName: "history"
            text: qsTr("History")
            detail: Theme.phone ? "" : qsTr("Your results, and every deal to review")
            onClicked: root.open("History", {})

            Chart {
                anchors.fill: parent
                anchors.topMargin: Theme.gap / 2
                course: [0.1, 0.32, 0.22, 0.55, 0.46, 0.78, 0.95].map((y, x) => Qt.point(x / 6, y))
            }
        }
    }
}
