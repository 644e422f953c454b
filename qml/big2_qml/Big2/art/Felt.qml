import QtQuick
import Big2

// A small gradient, stretched, under a small tile, repeated: no texture grows with the window.
Rectangle {
    anchors.fill: parent
    color: Theme.felt

    Image {
        anchors.fill: parent
        source: Theme.art + "felt-light.svg"
        // Neighbours differ by a shade at most, and smoothing them is dear without a GPU.
        smooth: GraphicsInfo.api !== GraphicsInfo.Software
    }
    Image {
        anchors.fill: parent
        source: Theme.art + "felt-weave.svg"
        sourceSize: Qt.size(128, 128)
        fillMode: Image.Tile
        horizontalAlignment: Image.AlignLeft
        verticalAlignment: Image.AlignTop
        smooth: false
    }
}
