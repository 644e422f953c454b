import QtQuick
import QtQuick.Shapes

// Strokes the SVG path `line` with round ends.
ShapePath {
    property alias line: svg.path

    fillColor: "transparent"
    capStyle: ShapePath.RoundCap
    joinStyle: ShapePath.RoundJoin

    PathSvg { id: svg }
}
