pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import Big2
import Big2.art
import Big2.Backend
import "../controls"

// The rating deal by deal, among the rivals' own, in a band that shows the doubt while it is wide.
Item {
    id: root

    required property RatingCourse course
    readonly property real face: Math.min((Theme.phone ? 28 : 44) * Theme.dp * (drawn ? 1 : 1.4), (drawn ? 1.7 : 2.4) * plot.height / (course.rivals.count + 1))
    readonly property bool drawn: line.length > 1
    readonly property list<point> line: along(course.values)

    function along(heights: var): var {
        const across = course.across;
        return Array.from(heights, (y, at) => Qt.point((across[at] ?? 1) * plot.width, (1 - y) * plot.height));
    }

    Accessible.role: Accessible.Chart
    Accessible.name: qsTr("Your rating over time")

    component Tick: Label {
        color: Theme.textSoft
        font.pixelSize: Theme.fontTiny
    }

    Item {
        id: plot

        x: 3 * Theme.fontTiny
        y: Theme.gap
        width: root.width - x - (Theme.phone ? 64 : 100) * Theme.dp
        height: root.height - y - 1.4 * Theme.fontTiny

        Repeater {
            model: root.course.rivals

            Rectangle {
                id: rung

                required property int index
                required property RivalMark modelData
                // Where figures would touch, every second one is left out.
                readonly property bool crowded: index % 2 === 1 && Math.abs(y - (1 - (root.course.rivals.items[index - 1]?.y ?? -1)) * plot.height) < 1.2 * Theme.fontTiny

                y: Math.round((1 - modelData.y) * plot.height)
                // Every second face stands further out. Without a line they climb like stairs.
                width: root.drawn ? plot.width + Theme.gap + (index % 2) * root.face : (index + 1) / root.course.rivals.count * plot.width
                height: 1
                color: Qt.alpha(Theme.text, 0.12)

                Tick {
                    anchors { right: parent.left; rightMargin: 5 * Theme.dp; verticalCenter: parent.verticalCenter }
                    visible: !rung.crowded
                    text: rung.modelData.rating
                    Accessible.ignored: true
                }
                Avatar {
                    anchors { left: parent.right; verticalCenter: parent.verticalCenter }
                    width: root.face
                    avatar: rung.modelData.avatar
                }
            }
        }
        Shape {
            anchors.fill: parent
            preferredRendererType: Shape.CurveRenderer
            visible: root.drawn

            ShapePath {
                fillColor: Theme.raised
                strokeWidth: -1

                PathPolyline { path: [...root.along(root.course.highs), ...root.along(root.course.lows).reverse()] }
            }
            ShapePath {
                fillColor: "transparent"
                strokeColor: Theme.gold
                strokeWidth: 2.8 * Theme.dp
                joinStyle: ShapePath.RoundJoin
                capStyle: ShapePath.RoundCap

                PathPolyline { path: root.line }
            }
        }
        Rectangle {
            x: plot.width - radius
            y: (root.line[root.line.length - 1]?.y ?? 0) - radius
            width: 11 * Theme.dp
            height: width
            radius: width / 2
            visible: root.drawn
            color: Theme.goldLight
        }
        Tick { anchors { top: parent.bottom; topMargin: 2; left: parent.left } text: root.course.firstDay }
        Tick { anchors { top: parent.bottom; topMargin: 2; right: parent.right } text: root.course.lastDay }
    }
}
