import QtQuick
import Big2

Button {
    property bool lit

    horizontalPadding: (Theme.phone ? 12 : 16) * Theme.dp
    font.pixelSize: Theme.fontSmall
    outline: lit ? Theme.gold : "transparent"
    ink: lit ? Theme.gold : Theme.text
}
