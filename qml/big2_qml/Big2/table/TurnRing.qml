pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import Big2
import Big2.art

// The ring on the felt. Its arrows give the direction of play, and a gold arc travels round it
// to face whoever is to move.
Item {
    id: root

    required property bool clockwise
    // The place to move, or -1.
    required property int place
    // Nothing lies in it, so the suits printed on the felt show.
    required property bool bare

    property real angle: 90

    onPlaceChanged: if (place >= 0) angle = [90, 0, 270, 180][place]

    Behavior on angle {
        RotationAnimation {
            direction: root.clockwise ? RotationAnimation.Clockwise : RotationAnimation.Counterclockwise
            duration: Theme.flight
            easing.type: Easing.InOutQuad
        }
    }

    component Arc: PathAngleArc {
        required property Item ring

        centerX: ring.width / 2
        centerY: ring.height / 2
        radiusX: ring.width / 2
        radiusY: ring.height / 2
    }

    Item {
        id: oval

        // With room for its line.
        x: -Math.ceil(4 * Theme.dp)
        y: x
        width: Math.ceil(root.width) - 2 * x
        height: Math.ceil(root.height) - 2 * y
        visible: !still.visible

        Shape {
            x: -oval.x
            y: -oval.y
            preferredRendererType: Shape.CurveRenderer

            ShapePath {
                fillColor: Qt.alpha(Theme.deep, 0.16)
                strokeColor: Qt.alpha(Theme.gold, 0.3)
                strokeWidth: 1.5 * Theme.dp

                Arc { ring: root; sweepAngle: 360 }
            }
        }
    }
    Snapshot {
        id: still

        anchors.fill: oval
        subject: oval
        look: Theme.table
        visible: taken
    }
    Shape {
        preferredRendererType: Shape.CurveRenderer
        opacity: root.place >= 0 ? 1 : 0

        Behavior on opacity { NumberAnimation { duration: Theme.slide } }

        ShapePath {
            fillColor: "transparent"
            strokeColor: Theme.gold
            strokeWidth: 4.5 * Theme.dp
            capStyle: ShapePath.RoundCap

            Arc { ring: root; startAngle: root.angle - 19; sweepAngle: 38 }
        }
    }
    Item {
        id: inlay

        readonly property real reach: Math.min(0.17 * root.width, 0.2 * root.height, 56 * Theme.dp)

        anchors.centerIn: parent
        opacity: root.bare ? 0.16 : 0
        visible: opacity > 0

        Behavior on opacity { NumberAnimation { duration: Theme.slide } }

        Repeater {
            model: 4

            SuitIcon {
                required property int index

                x: inlay.reach * Math.cos(index * Math.PI / 2) - width / 2
                y: inlay.reach * Math.sin(index * Math.PI / 2) - height / 2
                width: inlay.reach
                suit: index
                color: Theme.gold
            }
        }
    }
    Repeater {
        model: 4

        Icon {
            required property int index
            readonly property real turn: (index + 0.5) * Math.PI / 2

            x: root.width / 2 * (1 + Math.cos(turn)) - width / 2
            y: root.height / 2 * (1 + Math.sin(turn)) - height / 2
            width: 24 * Theme.dp
            rotation: Math.atan2(root.height * Math.cos(turn), -root.width * Math.sin(turn)) * 180 / Math.PI + (root.clockwise ? 0 : 180)
            name: "forward"
            color: Qt.alpha(Theme.gold, 0.65)
        }
    }
}
