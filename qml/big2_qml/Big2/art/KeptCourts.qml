pragma ComponentBehavior: Bound
import QtQuick
import "faces.js" as Faces

// Holds each card's picture at full size and its compact one at half, so that neither is drawn twice.
Item {
    id: root

    required property real cardWidth
    property bool active

    visible: false

    Repeater {
        model: root.active ? Faces.pictures() : []

        Picture {
            required property string modelData

            width: modelData.endsWith("-small") ? root.cardWidth / 2 : root.cardWidth
            file: modelData
            asynchronous: true
        }
    }
}
