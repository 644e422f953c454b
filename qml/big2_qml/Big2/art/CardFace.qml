import QtQuick
import QtQuick.Shapes
import Big2
import "faces.js" as Faces

Item {
    id: root

    // rank * 4 + suit; any other number gives a blank card.
    property int card
    // For cards under about 64 px wide: a larger index and one motif.
    property bool compact

    readonly property var design: Faces.design(card, compact)
    readonly property color suitColor: Theme.suitColors[design.suit]

    implicitWidth: 100
    implicitHeight: width * Theme.cardAspect

    Drawing {
        width: 100
        height: 140

        ShapePath {
            fillColor: Theme.cardFace
            strokeColor: Theme.cardEdge
            strokeWidth: root.compact ? 2 : 0.9

            PathSvg { path: Faces.outline }
        }
        ShapePath {
            fillColor: root.suitColor
            strokeWidth: -1

            PathSvg { path: root.design.pips }
        }
        Pen {
            strokeColor: root.suitColor
            strokeWidth: root.design.weight
            line: root.design.index
        }
        Pen {
            strokeColor: root.suitColor
            strokeWidth: 2.6
            line: root.design.footIndex
        }
    }

    Picture {
        property string lastDrawn

        width: root.width
        height: root.height
        file: root.design.picture
        // A court takes half a frame to draw: too long for the UI thread when a hand arrives.
        asynchronous: true
        // The old picture stands in during a resize, but never for another card.
        retainWhileLoading: true
        visible: status === Image.Ready || lastDrawn === file
        onStatusChanged: {
            if (status === Image.Ready)
                lastDrawn = file;
        }
    }
}
