import QtQuick
import Big2
import "../controls"

// How many cards a rival holds. It turns red at the last one.
Rectangle {
    id: root

    required property int count
    required property real zoom
    readonly property bool lastCard: count === 1

    width: Math.max(height, number.implicitWidth + (lastCard ? 16 : 10) * Theme.dp)
    height: Math.round((Theme.phone ? 31 : 44) * Theme.dp * zoom)
    radius: height / 2
    color: lastCard ? Theme.alarm : Theme.cardFace
    border.color: lastCard ? Theme.text : Theme.deep
    border.width: Math.round(2 * Theme.dp)
    onCountChanged: if (opacity === 1 && !Theme.reducedMotion) beat.restart()

    Behavior on opacity { NumberAnimation { duration: Theme.quick } }
    Behavior on color { ColorAnimation { duration: Theme.slide } }

    NumberAnimation on scale {
        id: beat

        running: false
        from: 1.3
        to: 1
        duration: Theme.flight
        easing.type: Easing.OutCubic
    }

    Figure {
        id: number

        anchors.centerIn: parent
        text: root.lastCard ? qsTr("1 left!") : root.count
        color: root.lastCard ? Theme.text : Theme.ink
        font.pixelSize: root.height * (root.lastCard ? 0.56 : 0.7)
        Accessible.ignored: true
    }
}
