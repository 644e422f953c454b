import QtQuick
import Big2
import Big2.Backend

// Reads a finger or the mouse over the hand.
//
//   idle ──press──▶ pressed ──release──▶ toggle the card
//                     ├─moves up───────▶ throwing: release high enough to play
//                     ├─moves sideways─▶ sliding: a quick one sorts, a slow one selects
//                     └─held───────────▶ dragging: the card goes where it is dropped
MouseArea {
    id: root

    enum Gesture { Idle, Pressed, Throwing, Sliding, Dragging }

    required property HandViewModel hand
    required property TableGeometry geometry
    // Any drag arranges, with no need to hold first.
    required property bool arranging

    property int gesture: HandGestures.Idle
    property int firstSlot: -1
    property int lastSlot: -1
    property point origin
    property point finger
    // While true, carried cards stick to the finger instead of gliding after it.
    property bool tracking
    // A slide shows what it would select only once it is too slow to be a flick.
    property bool previewing
    property double slideBegan

    readonly property int count: hand.count
    readonly property real slop: 10 * Theme.dp
    readonly property real throwDistance: Math.max(40 * Theme.dp, geometry.cardWidth * 0.4)
    readonly property int flickMs: 280
    readonly property real flickDistance: 64 * Theme.dp
    readonly property real flickSpeed: 0.55 * Theme.dp

    function begin(next: int) {
        gesture = next;
        tracking = next !== HandGestures.Sliding;
    }

    function reset() {
        // In this order, so that cards glide on from where the finger left them.
        tracking = false;
        previewing = false;
        gesture = HandGestures.Idle;
    }

    function wasFlick(): bool {
        const distance = Math.abs(finger.x - origin.x);
        const elapsed = Math.max(1, Date.now() - slideBegan);
        return elapsed < flickMs && distance > flickDistance && distance / elapsed > flickSpeed;
    }

    objectName: "hand"
    x: geometry.hand.x
    y: geometry.hand.y - geometry.lift
    width: geometry.hand.width
    height: geometry.hand.height + geometry.lift
    preventStealing: true
    pressAndHoldInterval: 380

    // Slots mean other cards once the hand has changed under the finger.
    onCountChanged: reset()
    onCanceled: reset()

    onPressed: mouse => {
        origin = finger = Qt.point(x + mouse.x, y + mouse.y);
        firstSlot = lastSlot = geometry.slotAt(finger.x, finger.y, count, false);
        gesture = HandGestures.Pressed;
    }

    onPressAndHold: {
        if (gesture === HandGestures.Pressed && firstSlot >= 0)
            begin(HandGestures.Dragging);
    }

    onPositionChanged: mouse => {
        finger = Qt.point(x + mouse.x, y + mouse.y);
        const dx = finger.x - origin.x;
        const dy = finger.y - origin.y;
        if (gesture === HandGestures.Pressed && Math.hypot(dx, dy) > slop) {
            slideBegan = Date.now();
            if (arranging && firstSlot >= 0)
                begin(HandGestures.Dragging);
            else
                begin(-dy > Math.abs(dx) * 0.8 ? HandGestures.Throwing : HandGestures.Sliding);
        }
        lastSlot = geometry.slotAt(finger.x, finger.y, count, true);
    }

    onReleased: {
        const ended = gesture;
        const moved = Math.hypot(finger.x - origin.x, finger.y - origin.y) > slop;
        if (ended === HandGestures.Dragging && moved)
            hand.moveCard(firstSlot, lastSlot);
        reset();
        if (ended === HandGestures.Pressed || (ended === HandGestures.Dragging && !moved))
            hand.toggle(firstSlot, firstSlot);
        else if (ended === HandGestures.Throwing && origin.y - finger.y > throwDistance)
            hand.throwCards(firstSlot);
        else if (ended === HandGestures.Sliding && wasFlick())
            hand.flickSort();
        else if (ended === HandGestures.Sliding)
            hand.toggle(firstSlot >= 0 ? firstSlot : geometry.slotAt(origin.x, origin.y, count, true), lastSlot);
    }

    Timer {
        interval: root.flickMs
        running: root.gesture === HandGestures.Sliding
        onTriggered: root.previewing = true
    }
}
