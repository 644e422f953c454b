pragma ComponentBehavior: Bound
import QtQuick
import Big2
import Big2.art
import Big2.Backend

// Every face-up card, in the hand or on the pile, and the fingers and tabs that pick them.
Item {
    id: root

    required property TableViewModel table
    required property TableGeometry geometry
    required property PileLayout pile
    required property Dealer dealer
    required property bool arranging
    // The slot that the keyboard points at, or -1.
    required property int cursor

    // The table is on show, and its first cards are about to be.
    readonly property bool awaitingDeal: visible && cards.count === 0

    signal touched

    // A tab goes with its group at once, so a copy of its plate fades in its place.
    function fadeOut(tab: GroupTab) {
        const { x, y, width, height, text, lit } = tab.plate;
        if (!Theme.reducedMotion && Theme.quick > 0)
            fadingPlate.createObject(root, { x: tab.x + x, y: tab.y + y, width, height, text, lit, opacity: tab.opacity });
    }

    HandLayout {
        id: spread

        hand: root.table.hand
        geometry: root.geometry
    }
    HandGestures {
        id: touch

        layout: spread
        arranging: root.arranging
        onPressed: root.touched()
    }
    Item {
        Repeater {
            id: cards

            model: root.table.cards

            TableCard {
                layout: spread
                pile: root.pile
                finger: touch.leader
                dealer: root.dealer
                seats: root.table.seats
                cursor: root.cursor
                hoveredSlot: touch.hoveredSlot
            }
        }
    }
    Timer {
        interval: 16
        repeat: true
        running: root.table.cards.hasChores && !root.dealer.busy && !root.awaitingDeal
        onTriggered: root.table.cards.doChore()
    }
    // A beaten card changes its picture, unless all have the larger index anyway.
    KeptCourts {
        active: cards.count === 52 && !spread.wantsLargeIndex
        cardWidth: root.geometry.cardWidth
    }
    Repeater {
        model: root.dealer.busy ? null : root.table.hand.groups
        onItemRemoved: (index, item) => root.fadeOut(item as GroupTab)

        GroupTab { layout: spread }
    }
    Component {
        id: fadingPlate

        GroupPlate {
            id: plate

            NumberAnimation on opacity {
                to: 0
                duration: Theme.quick
                onFinished: plate.destroy()
            }
        }
    }
}
