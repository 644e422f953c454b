pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import "../controls"

// A bar for each of the latest deals' scores, and a dot for each that is still to be played.
Panel {
    id: root

    required property list<int> points
    required property list<string> scores
    readonly property int slots: Theme.phone ? 10 : Math.max(10, Math.min(points.length, Math.floor(width / (2.4 * Theme.fontSmall))))
    readonly property int first: Math.max(0, points.length - slots)
    readonly property int most: Math.max(10, ...points.slice(first))
    readonly property int least: Math.min(-10, ...points.slice(first))

    Layout.fillHeight: true
    fills: true
    padding: Theme.snugMargin
    title: qsTr("Your latest deals")

    Item {
        id: plot

        readonly property real labelRoom: 1.4 * Theme.fontSmall
        readonly property real perPoint: (height - 2 * labelRoom) / (root.most - root.least)
        readonly property real zero: labelRoom + root.most * perPoint

        Layout.fillWidth: true
        Layout.fillHeight: true
        implicitHeight: (Theme.portrait && !Theme.narrow ? 170 : 90) * Theme.dp
        Accessible.role: Accessible.Chart
        Accessible.name: root.scores.slice(root.first).join(", ")

        Rectangle {
            y: Math.round(plot.zero)
            width: plot.width
            height: 1
            color: Theme.line
        }
        Paragraph {
            y: plot.zero + Theme.gap
            width: plot.width
            visible: root.points.length === 0
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("Each deal’s score will appear here.")
        }
        Repeater {
            model: root.slots

            Rectangle {
                id: bar

                required property int index
                readonly property bool played: root.first + index < root.points.length
                readonly property int points: root.points[root.first + index] ?? 0

                x: (index + 0.5) * plot.width / root.slots - width / 2
                y: points > 0 ? plot.zero - height : points < 0 ? plot.zero : plot.zero - height / 2
                width: played ? 0.62 * plot.width / root.slots : 8 * Theme.dp
                height: played ? Math.max(3 * Theme.dp, Math.abs(points) * plot.perPoint) : width
                radius: 4 * Theme.dp
                color: points > 0 ? Theme.gain : points < 0 ? Qt.lighter(Theme.lacquer, 1.5) : Theme.line

                Points {
                    x: (bar.width - width) / 2
                    y: (bar.points < 0 ? bar.height : -plot.labelRoom) + (plot.labelRoom - height) / 2
                    points: bar.points
                    text: root.scores[root.first + bar.index] ?? ""
                    font.pixelSize: Theme.narrow ? 14 : Theme.fontSmall
                    Accessible.ignored: true
                }
            }
        }
    }
}
