import QtQuick
import Big2

// An SVG of the art folder, drawn a little larger than shown so that it stays crisp when turned.
Image {
    required property string file
    // Less than `width` where it is only ever seen scaled down.
    property real shownWidth: width
    property real oversampling: Theme.pixelRatio < 2 ? 1.4 : 1

    // Half-octave steps: a resize seldom redraws the SVG, and near sizes share one texture.
    readonly property int halfOctaves: Math.ceil(2 * Math.log2(Math.max(16, shownWidth * oversampling)))

    source: width > 0 && file ? Theme.art + file + ".svg" : ""
    sourceSize.width: Math.round(2 ** (halfOctaves / 2))
}
