import QtQuick
import Big2.Backend

// The keyboard's way into the hand: a cursor on one card, and a key for every action.
Item {
    id: root

    required property HandViewModel hand
    // The slot under the cursor, or -1 until an arrow key asks for one.
    readonly property int cursor: activeFocus ? Math.min(position, hand.count - 1) : -1
    property int position: -1

    function step(by: int, carrying: bool) {
        const from = cursor;
        const to = from < 0 ? (by > 0 ? 0 : hand.count - 1) : (from + by + hand.count) % Math.max(1, hand.count);
        if (carrying && from >= 0)
            hand.moveCard(from, to);
        position = to;
        Accessible.announce(hand.describe(to));
    }

    // A hint or a chip selects several cards at once, and the Play button names them.
    readonly property string playLabel: hand.canPlay ? hand.playLabel : ""

    onPlayLabelChanged: if (playLabel !== "") Accessible.announce(playLabel)

    // Whether the key meant something.
    function obey(event: KeyEvent): bool {
        const shifted = Boolean(event.modifiers & Qt.ShiftModifier);
        const kind = hand.offeredKinds[event.key - Qt.Key_1];
        if (event.key === Qt.Key_Left || event.key === Qt.Key_Right) {
            forceActiveFocus();
            step(event.key === Qt.Key_Left ? -1 : 1, shifted);
        } else if (event.isAutoRepeat)
            return false;
        else if (event.key === Qt.Key_Space || event.key === Qt.Key_Up) {
            hand.toggle(cursor, cursor);
            Accessible.announce(hand.describe(cursor));
        } else if (event.key === Qt.Key_Return || event.key === Qt.Key_Enter)
            hand.play();
        else if (event.key === Qt.Key_Down || event.key === Qt.Key_Backspace)
            hand.clearSelection();
        else if (event.key === Qt.Key_P)
            hand.passTurn();
        else if (event.key === Qt.Key_H)
            hand.hint();
        else if (event.key === Qt.Key_S)
            hand.cycleSort();
        else if (event.key === Qt.Key_U || event.matches(StandardKey.Undo))
            hand.undo();
        else if (kind !== undefined)
            hand.offer(kind);
        else
            return false;
        return true;
    }

    activeFocusOnTab: true
    Accessible.role: Accessible.List
    Accessible.name: qsTr("Your hand")
    Accessible.description: qsTr("Left and right move between cards, Space selects, Enter plays and P passes.")
}
