import QtQuick
import Big2

// Fills its parent, a card, and bleeds out from under it.
Item {
    id: root

    anchors.fill: parent
    z: -1

    Image {
        x: -0.14 * root.width
        y: -0.1 * root.height
        width: 1.28 * root.width
        height: 1.24 * root.height
        source: Theme.art + "shadow.svg"
    }
}
