pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Big2
import Big2.Backend
import "../controls"
import "../controls/keys.js" as Key
import "../results"
import "../table"

View {
    id: root

    readonly property TableViewModel table: app.table
    readonly property HandViewModel hand: table.hand
    readonly property list<SeatViewModel> seats: table.seats
    readonly property bool holding: !hand.watching && !table.handless
    // Where the chart of cards seen cannot stay on the table, it opens over it.
    readonly property bool chartFits: !table.spectating && (Theme.portrait ? height >= 800 : height >= 700 && width >= 1100)
    readonly property bool chartShown: chartFits && app.settings.showTracker
    // Not `visible`: that changes only after the fade, when another table may have opened.
    readonly property bool onTop: T.StackView.view?.currentItem === root
    readonly property bool paused: sheets.covering || !onTop || Window.visibility === Window.Minimized || Application.state === Qt.ApplicationSuspended

    objectName: "tableScreen"
    showsRim: true
    onPausedChanged: table.setPaused(paused)
    Component.onCompleted: table.setPaused(paused)
    Keys.onPressed: event => {
        const key = Key.fresh(event);
        const sheet = { [Qt.Key_Escape]: sheets.menu, [Qt.Key_Back]: sheets.menu, [Qt.Key_L]: sheets.plays, [Qt.Key_T]: sheets.scores, [Qt.Key_C]: sheets.chart }[key];
        event.accepted = true;
        if (key === Qt.Key_Escape && hand.hasSelection)
            hand.clearSelection();
        else if (key === Qt.Key_O && table.visited)
            sheets.peopleWanted();
        else if (sheet)
            sheet.open();
        else if (key === Qt.Key_F1 || key === Qt.Key_Question)
            open("Help", { rules: table.rules, rulesTitle: table.title, chapter: "controls" });
        else
            event.accepted = keys.obey(event);
    }

    component Placed: Item {
        required property rect area

        x: area.x
        y: area.y
        width: area.width
        height: area.height
    }

    TableGeometry {
        id: places

        width: root.width
        height: root.height
        chartHeight: root.chartShown ? chart.height + gap : 0
        messageHeight: message.text === "" ? 0 : message.height
        handSize: root.table.handSize
        onlooking: root.table.spectating
    }
    PileLayout {
        id: trick

        geometry: places
        earlierPlays: root.table.earlierPlays
        playSize: root.table.playSize
        captionSize: Qt.size(caption.width, caption.height)
    }
    Dealer {
        id: dealing

        players: root.table.players
        handSize: root.table.handSize
    }
    Connections {
        target: root.table

        function onDealing(milliseconds: int) {
            tools.arranging = false;
            dealing.deal(Theme.reducedMotion ? 0 : milliseconds);
        }

        function onAnnounced(text: string) {
            keys.Accessible.announce(text);
        }

        function onCued(cue: string) {
            if (cue === "your-turn" && !root.table.practice && !root.Window.active)
                root.Window.window.alert(0);
        }
    }

    Placed {
        area: places.ring

        TurnRing {
            objectName: "turnRing"
            anchors.fill: parent
            clockwise: root.table.clockwise
            bare: root.table.caption === ""
            place: dealing.busy ? -1 : root.seats.findIndex(seat => seat.toMove)
        }
    }
    Repeater {
        model: 3

        Opponent {
            required property int index

            seat: root.seats[index + 1]
            geometry: places
            dealer: dealing
        }
    }
    Loader {
        active: root.table.spectating

        sourceComponent: Opponent {
            seat: root.seats[0]
            geometry: places
            dealer: dealing
        }
    }
    OwnSeat {
        visible: seat.occupied && !root.table.spectating
        seat: root.seats[0]
        geometry: places
        yours: !root.table.handless
    }
    Pill {
        id: caption

        objectName: "caption"
        opacity: text !== "" && trick.captionFits ? 1 : 0
        x: trick.captionAt.x
        y: trick.captionAt.y
        maxWidth: trick.captionWidth
        font.pixelSize: (Theme.phone ? Theme.fontSmall : Theme.fontBody) * places.zoom
        font.bold: true
        color: Qt.alpha(Theme.deep, 0.85)
        text: dealing.busy ? "" : root.table.caption
    }

    HandKeys {
        id: keys

        focus: true
        hand: root.hand
    }
    Placed {
        area: places.chips

        ChipRow {
            anchors.fill: parent
            visible: root.holding
            hand: root.hand
            mayHint: root.table.mayHint && root.table.aided
            arranging: tools.arranging
        }
    }
    Placed {
        area: places.moves

        MoveButtons {
            anchors.fill: parent
            visible: root.holding
            hand: root.hand
        }
        Watching {
            // Under the message and over the medal, now that the chips have gone.
            x: (root.width - width) / 2 - parent.x
            width: Theme.portrait ? parent.width : 0.8 * parent.width
            height: parent.height
            hand: root.hand
        }
    }
    Loader {
        x: (root.width - width) / 2
        y: places.hand.y + (places.hand.height - height) / 2 - places.lift
        width: Math.min(places.hand.width, 5 * places.cardWidth)
        active: root.table.handless && !root.table.spectating

        sourceComponent: BackFan {
            cardWidth: 0.85 * places.cardWidth
            seat: root.seats[0]
            dealer: dealing
            deck: Qt.point(places.centre.x - parent.x, places.centre.y - parent.y)
            deckCardWidth: places.cardWidth / 2
        }
    }
    Item {
        visible: !root.table.spectating

        PlaceMedal {
            x: (root.width - width) / 2
            y: places.hand.y + (Math.min(places.hand.height, root.height - places.hand.y) - height) / 2
            width: Math.min(96 * Theme.dp, 0.55 * places.hand.height)
            seat: root.seats[0]
        }
    }
    HandTools {
        id: tools

        visible: !root.table.handless
        hand: root.hand
        passedRound: root.table.passedRound
        settings: root.app.settings
        geometry: places
        practice: root.table.practice
        aided: root.table.aided
        onPhrasesWanted: sheets.phrases.open()
        onCoverWanted: root.app.passAndPlay.cover()
    }
    TopBar {
        x: places.edge
        y: places.edge
        width: root.width - 2 * places.edge
        visible: !root.table.teaching
        table: root.table
        chartShown: root.chartShown
        nextIn: root.table.visited && root.app.visit.evening.next.exists ? root.app.visit.evening.next.avatar : -1
        onPeopleWanted: sheets.peopleWanted()
        onMenuWanted: sheets.menu.open()
        onPlaysWanted: sheets.plays.open()
        onScoresWanted: sheets.scores.open()
        onChartToggled: root.chartFits ? root.app.settings.showTracker = !root.chartShown : sheets.chart.open()
    }
    Loader {
        id: chart

        x: Theme.portrait ? (root.width - width) / 2 : root.width - width - places.edge
        y: places.barBottom + places.gap
        width: Math.min(root.width - 2 * places.edge, (!Theme.portrait ? 300 : root.height < 1200 * Theme.dp ? 380 : 460) * Theme.dp)
        active: root.chartShown
        sourceComponent: SeenChart { log: root.table.log }
    }

    FaceUpCards {
        // A bomb rattles the cards.
        x: flourishes.shake
        table: root.table
        geometry: places
        pile: trick
        dealer: dealing
        arranging: tools.arranging
        cursor: keys.cursor
        onTouched: {
            keys.position = -1;
            keys.forceActiveFocus();
        }
    }
    Message {
        id: message

        anchors.horizontalCenter: parent.horizontalCenter
        y: places.messageBottom - height
        maxWidth: places.messageWidth
        hand: root.hand
        text: dealing.busy && !root.hand.hasSelection ? "" : tools.arranging ? qsTr("Drag cards, or select them and move them") : root.hand.message
    }
    // By its address, since the lesson's types are loaded late.
    Loader {
        anchors.fill: parent
        active: root.table.teaching
        Component.onCompleted: setSource("../lesson/LessonOverlay.qml", { screen: root, sheets, edge: Qt.binding(() => places.edge), dealing: Qt.binding(() => dealing.busy) })
    }
    Loader {
        active: root.table.passedRound
        Component.onCompleted: setSource("../night/Cover.qml", { view: root, sheets, dealing: Qt.binding(() => dealing.busy) })
    }
    Loader {
        active: root.table.visited
        Component.onCompleted: setSource("../night/TableEvening.qml", { view: root, sheets, geometry: places })
    }
    Loader {
        active: root.table.puzzling
        Component.onCompleted: setSource("../coach/PuzzleOverlay.qml", { screen: root })
    }
    Moments {
        id: flourishes

        moments: root.table.moments
        centre: places.centre
        seats: places.seats
        cardWidth: places.cardWidth
    }

    TableSheets {
        id: sheets

        view: root
        geometry: places
    }
}
