import QtQuick
import Big2
import Big2.art
import Big2.Backend
import "../controls"

// A face, and beside it the cards that its owner played. A pass is the face alone, dimmed.
Item {
    id: root

    required property LoggedMove modelData
    readonly property bool passed: modelData.cards.length === 0
    property real cardWidth: (Theme.phone ? 36 : 44) * Theme.dp

    width: who.width + (passed ? 0 : strip.width + 2 * Theme.dp)
    height: Math.max(who.height, cardWidth * Theme.cardAspect)
    Accessible.role: Accessible.StaticText
    Accessible.name: modelData.spoken

    Column {
        id: who

        anchors.verticalCenter: parent.verticalCenter
        width: root.cardWidth * 1.25

        Avatar {
            anchors.horizontalCenter: parent.horizontalCenter
            width: root.cardWidth * 0.85
            avatar: root.modelData.avatar
            opacity: root.passed ? 0.45 : 1
        }
        Label {
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            text: root.passed ? qsTr("Pass") : root.modelData.name
            color: root.passed ? Theme.textSoft : Theme.text
            font.pixelSize: Theme.fontTiny
            font.bold: !root.passed
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 10 * Theme.dp
            Accessible.ignored: true
        }
    }
    CardStrip {
        id: strip

        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        cardWidth: root.cardWidth
        cards: root.modelData.cards
    }
}
