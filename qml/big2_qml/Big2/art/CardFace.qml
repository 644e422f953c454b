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
    // Less than `width` where the compact face is only ever seen scaled down.
    property real compactWidth: width

    readonly property bool drawn: sharp.status !== Image.Loading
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

    // A sharp court takes about a frame to draw, so a thread draws it while a rough one stands in.
    Picture {
        id: sharp

        width: root.width
        height: root.height
        file: root.compact ? "" : Faces.design(root.card, false).picture
        asynchronous: true
    }
    Picture {
        width: root.width
        height: root.height
        file: sharp.status === Image.Loading && root.visible ? sharp.file : ""
        sourceSize.width: Math.round(80 / Theme.pixelRatio)
    }
    // Apart from those: one picture that changed its file and its size would be drawn in between.
    Picture {
        width: root.width
        height: root.height
        shownWidth: root.compactWidth
        file: root.compact ? Faces.design(root.card, true).picture : ""
    }
}
