import QtQuick
import Big2
import Big2.Backend
import "../controls"

Column {
    id: root

    required property SeatViewModel seat
    required property bool lit
    property string name: seat.name
    property real zoom: 1
    property int alignment: Text.AlignHCenter

    Label {
        width: root.width
        horizontalAlignment: root.alignment
        text: root.name
        color: root.lit ? Theme.gold : Theme.text
        font.pixelSize: (Theme.phone ? Theme.fontSmall : Theme.fontBody) * root.zoom
        font.weight: Font.ExtraBold
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 10 * Theme.dp
        Accessible.ignored: true
    }
    Label {
        id: score

        width: root.width
        leftPadding: coin.visible ? 1.3 * coin.width : 0
        horizontalAlignment: root.alignment
        text: root.seat.absence || root.seat.score
        color: root.seat.absence ? Theme.loss : root.seat.standing > 0 ? Theme.gain : root.seat.standing < 0 ? Theme.loss : Theme.textSoft
        font.pixelSize: (Theme.phone ? Theme.fontSmall : Theme.fontBody) * root.zoom
        font.weight: Font.Bold
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 10 * Theme.dp
        Accessible.ignored: true

        // So that the score is not taken for a count of cards.
        Coin {
            id: coin

            anchors.verticalCenter: parent.verticalCenter
            x: root.alignment === Text.AlignLeft ? 0 : (score.width - score.contentWidth - score.leftPadding) / 2
            width: Math.round(0.72 * score.font.pixelSize)
            visible: !root.seat.absence
        }
    }
}
