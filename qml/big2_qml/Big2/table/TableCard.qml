pragma ComponentBehavior: Bound
import QtQuick
import Big2
import Big2.Backend
import "../controls"

// A face-up card. Its `zone` says where it belongs, and it glides there from wherever it is:
//   hand   in the player's fan, raised when selected, or carried by a gesture
//   pile   in the middle; once beaten, small among the trick's earlier plays
//   gone   swept to `place`, fading
//   spare  out of sight, and ready for when it turns up
Item {
    id: root

    required property int card
    required property string spoken
    required property string zone
    required property int slot
    required property int slots
    required property int place
    required property int depth
    required property bool selected
    required property bool shown

    required property HandLayout layout
    required property PileLayout pile
    required property HandFinger finger
    required property Dealer dealer
    required property list<SeatViewModel> seats
    required property int cursor
    required property int hoveredSlot

    readonly property TableGeometry geometry: layout.geometry
    // Until it is shown, it waits where it comes from, and jumps there.
    property bool arrived
    property bool animated
    readonly property bool held: zone === "hand"
    readonly property bool beaten: zone !== "hand" && depth > 0
    readonly property bool pressed: held && slot === finger.firstSlot
    readonly property bool dragging: finger.gesture === HandFinger.Dragging
    readonly property bool thrown: held && finger.gesture === HandFinger.Throwing && (finger.hand.hasSelection ? selected : pressed)
    readonly property bool carried: thrown || (dragging && pressed)
    readonly property bool crossed: held && finger.previewing && (slot - finger.firstSlot) * (slot - finger.lastSlot) <= 0
    readonly property real flown: held ? dealer.flown(seats[0].seat, slot) : 1

    // Cards make room for one that is being dragged among them.
    readonly property int shownSlot: {
        if (!dragging || pressed)
            return slot;
        const without = slot > finger.firstSlot ? slot - 1 : slot;
        return without >= finger.lastSlot ? without + 1 : without;
    }

    readonly property var spot: {
        if (held && (arrived || dealer.busy))
            return layout.spotOf(shownSlot);
        if (zone === "pile" && arrived)
            return pile.spotOf(slot, slots, depth);
        const from = held ? geometry.centre : geometry.seats[place];
        return { x: from.x, y: from.y, angle: held ? 0 : [0, 30, 12, -30][place] };
    }
    readonly property real raise: !held ? 0 : selected || carried ? geometry.lift : crossed ? geometry.lift * 0.6 : slot === hoveredSlot ? geometry.lift * 0.4 : 0
    readonly property bool glides: animated && !(carried && finger.tracking)

    // In this order, which two bindings would not keep.
    function followShown() {
        animated = shown;
        arrived = shown;
    }

    objectName: `${zone}:${card}`
    width: geometry.cardWidth
    height: geometry.cardHeight
    x: spot.x - width / 2 + (carried ? finger.at.x - finger.origin.x : 0)
    y: spot.y - height / 2 - raise + (carried ? finger.at.y - finger.origin.y : 0)
    // The play to beat is on top, so that it leaves the hand in front of its neighbours.
    z: slot + (held ? (carried ? 200 : 100) : beaten ? 50 - 6 * depth : 150)
    rotation: spot.angle + (held ? 4 * finger.lean : 0)
    scale: held ? layout.cardScale * (carried && dragging ? 1.07 : 1) : (zone === "pile" && arrived && !beaten ? pile.cardWidth : pile.smallWidth) / width
    opacity: held || (arrived && zone === "pile" && depth <= pile.shown) ? 1 : 0
    visible: shown && opacity > 0 && flown > 0
    Accessible.role: held ? Accessible.CheckBox : Accessible.StaticText
    Accessible.name: spoken
    Accessible.checkable: held
    Accessible.checked: selected
    Accessible.ignored: spoken === "" || zone === "gone"
    Accessible.onToggleAction: if (held) finger.hand.toggle(slot, slot)
    Accessible.onPressAction: if (held) finger.hand.toggle(slot, slot)
    onShownChanged: followShown()
    Component.onCompleted: followShown()

    transform: [
        // A dealt card turns over as it lands.
        Scale {
            origin.x: root.width / 2
            origin.y: root.height / 2
            yScale: 0.5 + 0.5 * root.flown
            xScale: yScale * Math.min(1, Math.abs(root.flown - 0.75) * 4)
        },
        Translate {
            x: root.flown < 1 ? (root.geometry.centre.x - root.spot.x) * (1 - root.flown) : 0
            y: root.flown < 1 ? (root.geometry.centre.y - root.spot.y) * (1 - root.flown) : 0
        }
    ]

    component Glide: NumberAnimation {
        duration: Theme.flight
        easing.type: Easing.OutCubic
    }

    Behavior on x { enabled: root.glides; Glide { id: sliding } }
    Behavior on y { enabled: root.glides; Glide { duration: root.held ? Math.min(Theme.slide, Theme.flight) : Theme.flight } }
    Behavior on rotation { enabled: root.animated; Glide {} }
    Behavior on scale { enabled: root.animated; Glide {} }
    Behavior on opacity { enabled: root.animated; Glide { easing.type: root.zone === "gone" ? Easing.InQuad : Easing.OutQuint } }

    BackgroundLoader {
        anchors.centerIn: parent
        z: -1
        scale: root.width / root.pile.smallWidth
        active: root.beaten && root.slot === 0
        // It appears as the card comes down to its size.
        opacity: Math.max(0, 1 - 8 * (root.scale - 1 / scale))

        sourceComponent: EarlierPlay {
            pile: root.pile
            cards: root.slots
            avatar: root.seats[root.place].avatar
        }
    }
    CardLook {
        anchors.fill: parent
        card: root.card
        largeIndex: root.held ? root.layout.largeIndex : root.beaten || root.layout.wantsLargeIndex
        shrinks: !root.layout.wantsLargeIndex
        faceDown: root.flown < 0.75
        marked: root.selected || root.crossed
        pointedAt: root.held && root.slot === root.cursor
        held: root.held
        moving: sliding.running || root.flown < 1
    }
}
