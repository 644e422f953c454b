import QtQuick

// Deals cards round the table as one number that grows. Each card works out from it how far it
// has flown, so there are no timers to outlive a screen and nothing to wait for.
QtObject {
    id: root

    required property int players
    required property int handSize

    readonly property bool busy: run.running
    // How many cards are in the air at once.
    readonly property real inAir: players * 2.5
    // Unless the deck divides evenly, somebody may get a card more.
    readonly property int rounds: players * handSize < 52 ? handSize + 1 : handSize
    readonly property real end: players * rounds - 1 + inAir
    property real dealt

    readonly property NumberAnimation run: NumberAnimation {
        target: root
        property: "dealt"
        from: 0
        to: root.end
    }

    function deal(milliseconds: int) {
        run.stop();
        dealt = 0;
        run.duration = milliseconds;
        run.start();
    }

    // From 0 on the deck to 1 in the hand.
    function flown(seat: int, slot: int): real {
        if (!busy)
            return 1;
        const t = Math.max(0, Math.min(1, (dealt - slot * players - seat) / inAir));
        return 1 - (1 - t) * (1 - t);
    }
}
