import QtQuick
import Big2

// A code to pass on, printed on a card.
Paragraph {
    required property string code

    padding: Theme.gap
    topPadding: padding
    bottomPadding: padding
    horizontalAlignment: Text.AlignHCenter
    // A line may break after a hyphen.
    text: code.replace(/-/g, "-\u200b")
    color: Theme.ink
    font.pixelSize: Theme.fontHeading
    font.bold: true
    font.letterSpacing: Theme.dp

    Rectangle {
        anchors.fill: parent
        z: -1
        radius: Theme.radius * 0.75
        color: Theme.cardFace
    }
}
