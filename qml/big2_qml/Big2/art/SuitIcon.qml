import QtQuick
import QtQuick.Shapes
import Big2
import "glyphs.js" as Glyphs

Item {
    id: root

    // 0 to 3: diamonds, clubs, hearts, spades.
    property int suit
    property color color: Theme.suitColors[suit]

    implicitWidth: 24
    implicitHeight: width

    Drawing {
        width: 24
        height: 24

        ShapePath {
            fillColor: root.color
            strokeWidth: -1

            PathSvg { path: Glyphs.pip(root.suit, 12, 12, 22) }
        }
    }
}
