pragma ComponentBehavior: Bound
import QtQuick
import Big2
import Big2.art
import Big2.Backend

// An opponent's hand, face down, and how many cards it holds.
Item {
    id: root

    required property SeatViewModel seat
    required property Dealer dealer
    required property real cardWidth
    // The deck's place, in this item's coordinates, and the width of a card lying on it.
    required property point deck
    required property real deckCardWidth
    property real zoom: 1

    readonly property int count: seat.count
    readonly property int seatNumber: seat.seat
    readonly property real step: Math.min(cardWidth * 0.26, (width - cardWidth * 1.35) / Math.max(1, count - 1))

    height: cardWidth * Theme.cardAspect * 1.2

    Repeater {
        model: root.dealer.handSize + 1

        CardBack {
            id: back

            required property int index
            readonly property real flown: root.dealer.flown(root.seatNumber, index)
            property real offset: (index - (root.count - 1) / 2) * root.step
            readonly property real across: offset / (root.width / 2)

            visible: index < root.count
            width: root.cardWidth
            x: (root.width / 2 + offset) * flown + root.deck.x * (1 - flown) - width / 2
            y: (height / 2 + across * across * height * 0.22) * flown + root.deck.y * (1 - flown) - height / 2
            z: flown > 0 ? index : -index
            rotation: across * 26 * flown
            scale: flown + (1 - flown) * root.deckCardWidth / width

            Behavior on offset {
                enabled: !root.dealer.busy

                NumberAnimation { duration: Theme.flight; easing.type: Easing.OutCubic }
            }
        }
    }

    CardCount {
        objectName: `count:${root.seat.place}`
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.height - height
        z: 30
        count: root.count
        zoom: root.zoom
        opacity: root.count > 0 && !root.dealer.busy ? 1 : 0
    }
}
