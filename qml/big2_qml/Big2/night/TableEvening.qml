pragma ComponentBehavior: Bound
import QtQuick
import Big2
import Big2.Backend
import "../table"

// What other people add to the table screen.
EveningSheets {
    id: root

    required property TableSheets sheets
    required property TableGeometry geometry

    people.offersScores: true
    onLeaveWanted: sheets.leave()
    onScoresWanted: sheets.scores.open()

    Connections {
        target: root.sheets

        function onPeopleWanted() {
            root.people.open();
        }

        function onCloseWanted() {
            root.closing.open();
        }
    }
    Repeater {
        model: root.sheets.table.seats

        Item {
            id: place

            required property SeatViewModel modelData

            Connections {
                target: place.modelData

                function onTapped() {
                    const sitter = root.evening.people.items.find(person => person.seat === place.modelData.seat);
                    // A TapHandler can hear a tap through a sheet.
                    if (sitter && KeyFocus.sheets.length === 0)
                        root.person.show(sitter.id);
                }
            }
        }
    }
    // Nobody is holding the table in the middle, so it goes on to the match's result by itself.
    Timer {
        property string done

        interval: 9 * Theme.stepMs
        running: root.evening.inTheMiddle && root.view.current && root.sheets.table.scores.matchOver && done !== root.sheets.table.matchId && !root.people.visible && !root.closing.visible
        onTriggered: {
            done = root.sheets.table.matchId;
            root.sheets.showMatchResult();
        }
    }
    Loader {
        active: root.geometry.onlooking

        sourceComponent: Onlooking {
            visit: root.view.app.visit
            geometry: root.geometry
            onPeopleWanted: root.people.open()
        }
    }
}
