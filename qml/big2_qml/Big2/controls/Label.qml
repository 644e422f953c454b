import QtQuick
import Big2

// All text goes through this: left alone, Text would read a player's name as markup.
Text {
    readonly property bool displayFace: font.family === Theme.displayFamily

    textFormat: Text.PlainText
    color: Theme.text
    font.pixelSize: Theme.fontBody
    // Enlarged text gives its size back before it is cut short.
    fontSizeMode: Theme.textScale > 1 && wrapMode === Text.NoWrap ? Text.HorizontalFit : Text.FixedSize
    minimumPixelSize: Math.floor(font.pixelSize / Theme.textScale)
    lineHeight: displayFace ? 0.72 : 0.92
    // Both faces leave more room above and below a line than our languages need.
    topPadding: -Math.round((displayFace ? 0.22 : 0.12) * font.pixelSize)
    bottomPadding: topPadding
    elide: Text.ElideRight
    // Left alone, a name in Arabic would go to the far end of its row.
    horizontalAlignment: Text.AlignLeft
    verticalAlignment: Text.AlignVCenter
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
