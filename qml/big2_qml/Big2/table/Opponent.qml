import QtQuick
import Big2
import Big2.Backend
import "sentences.js" as Sentences

// Another player: stacked at a side of the table, or in a row across its top or bottom.
Item {
    id: root

    required property SeatViewModel seat
    required property TableGeometry geometry
    required property Dealer dealer

    readonly property bool inRow: seat.place % 2 === 0
    // A low window has no room for a name under a picture.
    readonly property bool wordsBeside: inRow || Theme.low
    readonly property real size: geometry.avatarSize
    readonly property point at: geometry.seats[seat.place]
    readonly property bool lit: seat.toMove && !dealer.busy

    objectName: `seat:${seat.place}`
    visible: seat.occupied
    x: Math.round(at.x - width / 2)
    y: Math.round(inRow ? at.y - height / 2 : Math.max(geometry.sideTop, Math.min(at.y - height / 2, geometry.sideBottom - height - 1)))
    width: inRow ? fan.x + fan.width : geometry.sideWidth
    height: inRow ? size : fan.y + fan.height
    // It shrinks where a long message leaves it too little room.
    scale: inRow ? 1 : Math.max(0.5, Math.min(1, (geometry.sideBottom - geometry.sideTop - 1) / height))
    transformOrigin: Item.Top
    Accessible.role: Accessible.StaticText
    Accessible.name: Sentences.filled(qsTr("%1. Cards: %2. Score: %3."), [seat.name, seat.count, seat.score])
    Accessible.description: seat.finishName || (seat.passed ? qsTr("Passed") : seat.absence || (seat.hinted ? qsTr("Has hints") : ""))

    TapHandler { onTapped: root.seat.tapped() }
    Portrait {
        x: root.wordsBeside ? 0 : (root.width - width) / 2
        width: root.size
        seat: root.seat
        lit: root.lit
    }
    NameAndScore {
        id: words

        x: root.wordsBeside ? root.size * 1.22 : 0
        y: root.wordsBeside ? (root.size - height) / 2 : root.size * 1.08
        width: root.inRow ? Math.max(72, root.size * 1.15) * Math.min(1.15, Theme.textScale) : root.width - x
        alignment: root.wordsBeside ? Text.AlignLeft : Text.AlignHCenter
        seat: root.seat
        lit: root.lit
        zoom: root.geometry.zoom
    }
    BackFan {
        id: fan

        visible: !medal.visible
        x: root.inRow ? words.x + words.width + 4 : (root.width - width) / 2
        y: root.inRow ? (root.size - height) / 2 : Math.max(root.size * 1.12, words.y + words.height) + root.geometry.gap * 0.4
        width: Math.min(root.size * 2, root.geometry.sideWidth)
        cardWidth: root.size * 0.6
        zoom: root.geometry.zoom
        seat: root.seat
        dealer: root.dealer
        deck: Qt.point(root.geometry.centre.x - root.x - x, root.geometry.centre.y - root.y - y)
        deckCardWidth: root.geometry.cardWidth / 2
    }
    PlaceMedal {
        id: medal

        anchors.centerIn: fan
        width: fan.height / 1.3
        seat: root.seat
    }
}
