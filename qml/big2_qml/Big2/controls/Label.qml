import QtQuick
import Big2

// All text goes through this: left alone, Text would read a player's name as markup.
Text {
    textFormat: Text.PlainText
    color: Theme.text
    font.pixelSize: Theme.fontBody
    // Enlarged text gives its size back before it is cut short.
    fontSizeMode: Theme.textScale > 1 && wrapMode === Text.NoWrap ? Text.HorizontalFit : Text.FixedSize
    minimumPixelSize: Math.floor(font.pixelSize / Theme.textScale)
    elide: Text.ElideRight
    verticalAlignment: Text.AlignVCenter
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
