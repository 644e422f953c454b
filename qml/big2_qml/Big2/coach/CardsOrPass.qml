import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"

// A move under a title.
ColumnLayout {
    id: root

    required property ShownCards move
    required property string title
    property color ink: Theme.textSoft
    // Above 0, the cards grow with the height, as far as this many of them would fit across.
    property int roomFor
    readonly property real leastWidth: (Theme.phone || Theme.window.height < 700 ? 38 : 52) * Theme.dp
    readonly property real cardWidth: roomFor ? Math.max(leastWidth, Math.min(124 * Theme.dp, room.height / Theme.cardAspect, room.width / (0.68 + 0.32 * roomFor))) : leastWidth

    Layout.fillWidth: true
    Layout.fillHeight: roomFor > 0
    Layout.alignment: Qt.AlignTop
    spacing: Theme.gap / 3

    Label {
        Layout.fillWidth: true
        text: root.title
        color: root.ink
        font.pixelSize: Theme.fontSmall
        font.bold: true
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 11 * Theme.dp
    }
    Item {
        id: room

        Layout.fillWidth: true
        Layout.fillHeight: root.roomFor > 0
        implicitHeight: root.leastWidth * Theme.cardAspect

        CardStrip {
            width: Math.min(implicitWidth, parent.width)
            cards: root.move.cards
            spoken: cards.length ? root.move.spoken : ""
            cardWidth: root.cardWidth
        }
        Pill {
            y: (root.cardWidth * Theme.cardAspect - height) / 2
            maxWidth: parent.width
            text: root.move.exists && root.move.cards.length === 0 ? qsTr("Pass") : ""
            font.pixelSize: Theme.fontBody
        }
    }
}
