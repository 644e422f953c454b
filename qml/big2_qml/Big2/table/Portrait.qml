pragma ComponentBehavior: Bound
import QtQuick
import Big2
import Big2.art
import Big2.Backend
import "../controls"

// A player's picture, ringed in gold while it is their turn and stamped once they have passed.
Item {
    id: root

    required property SeatViewModel seat
    required property bool lit
    property real glow: lit ? 1 : 0

    height: width

    Repeater {
        model: 3

        Rectangle {
            required property int index

            anchors.centerIn: parent
            width: root.width * (1.12 + 0.11 * index)
            height: width
            radius: width / 2
            color: Theme.gold
            opacity: [1, 0.26, 0.12][index] * root.glow
            scale: 0.8 + 0.2 * root.glow
            visible: opacity > 0
        }
    }

    Behavior on glow { NumberAnimation { duration: Theme.slide; easing.type: Easing.OutQuad } }

    Avatar {
        width: root.width
        avatar: root.seat.avatar
        opacity: root.seat.absence ? 0.45 : 1
    }
    Image {
        anchors.fill: parent
        visible: status === Image.Ready
        source: root.seat.picture
        sourceSize: Qt.size(160, 160)
        asynchronous: true
        opacity: root.seat.absence ? 0.45 : 1
    }
    Rectangle {
        anchors.fill: parent
        radius: width / 2
        color: Theme.deep
        opacity: 0.55 * passed.opacity
    }
    Pill {
        id: passed

        objectName: `passed:${root.seat.place}`
        anchors.centerIn: parent
        text: root.seat.passed ? qsTr("Pass") : ""
        color: Theme.text
        textColor: Theme.ink
        font.pixelSize: Math.max(14, root.width * 0.26)
        font.weight: Font.ExtraBold
        rotation: -8
        scale: Theme.reducedMotion ? 1 : 1.5 - 0.5 * opacity
    }
    Pill {
        objectName: `bot:${root.seat.place}`
        anchors.horizontalCenter: parent.horizontalCenter
        y: root.height - height * 0.7
        height: font.pixelSize * 1.4
        text: root.seat.markedBot ? qsTr("Bot") : ""
        color: Theme.deep
        border.color: Theme.textSoft
        font.pixelSize: 11 * Theme.dp
    }
    Badge {
        objectName: `hinted:${root.seat.place}`
        x: -0.08 * root.width
        y: x
        width: Math.max(20 * Theme.dp, 0.34 * root.width)
        visible: root.seat.hinted
        iconName: "hint"
        lit: true
    }
    TurnClock {
        // On a small picture it moves up and in, clear of the name beside it.
        x: Math.min(root.width * 0.68, root.width * 1.12 - width)
        y: Math.min(-root.height * 0.08, root.height * 0.36 - height)
        seat: root.seat
    }
}
