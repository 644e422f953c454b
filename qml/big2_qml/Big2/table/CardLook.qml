pragma ComponentBehavior: Bound
import QtQuick
import Big2
import Big2.art
import "../controls"

// How a card on the table is drawn.
Item {
    id: root

    required property int card
    required property bool largeIndex
    // It has the larger index only at half its size or less.
    required property bool shrinks
    required property bool faceDown
    required property bool marked
    required property bool pointedAt
    required property bool held
    required property bool moving

    Item {
        id: front

        // With room for the shadow.
        x: -Math.ceil(0.14 * root.width)
        y: x
        width: Math.ceil(root.width) - 2 * x
        height: Math.ceil(root.height * 1.04) - 2 * y
        visible: !root.faceDown && !(snapshot.item as Snapshot)?.visible

        CardFace {
            id: face

            x: -front.x
            y: -front.y
            width: root.width
            compactWidth: root.shrinks ? width / 2 : width
            card: root.card
            compact: root.largeIndex

            CardShadow {}
        }
    }
    // Without a GPU, a whole hand's paths cannot be drawn in a frame. A moving card is a picture.
    BackgroundLoader {
        id: snapshot

        anchors.fill: front
        active: root.held && GraphicsInfo.api === GraphicsInfo.Software

        sourceComponent: Snapshot {
            subject: front
            look: face.drawn ? [root.largeIndex, Theme.fourColours].join() : ""
            visible: taken && root.moving && !root.faceDown
        }
    }
    Rectangle {
        anchors.fill: parent
        radius: root.width * 0.075
        visible: root.marked || root.pointedAt
        color: root.marked ? Qt.alpha(Theme.gold, 0.1) : "transparent"
        border.color: root.pointedAt ? Theme.ink : Theme.gold
        border.width: Math.max(2.5, root.width * 0.028)
    }
    CardBack {
        width: root.width
        visible: root.faceDown

        CardShadow {}
    }
}
