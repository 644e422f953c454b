pragma ComponentBehavior: Bound
import QtQuick
import Big2.Backend
import "../controls"
import "../lobby"

// All that opens over a lobby or a table with other people, nearby or online.
Item {
    id: root

    required property View view
    readonly property EveningViewModel evening: view.app.visit.evening
    readonly property alias people: peopleSheet
    readonly property alias person: personSheet
    readonly property alias closing: closeSheet

    signal leaveWanted
    signal scoresWanted

    HoldSheet {
        evening: root.evening
        visible: root.view.current && root.evening.held
        onLeaveWanted: root.leaveWanted()
        onPeopleWanted: peopleSheet.open()
    }
    PeopleSheet {
        id: peopleSheet

        evening: root.evening
        onPersonWanted: person => personSheet.show(person)
        onTallyWanted: root.view.open("Tally", {})
        onScoresWanted: root.scoresWanted()
        onCloseWanted: closeSheet.open()
    }
    PersonSheet {
        id: personSheet

        app: root.view.app
    }
    CloseSheet {
        id: closeSheet

        visit: root.view.app.visit
    }
}
