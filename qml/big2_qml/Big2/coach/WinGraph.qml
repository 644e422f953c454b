pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Big2
import "../controls"

// The chance to win through a deal, which is also the replay's scrubber.
T.Slider {
    id: root

    required property var chances
    required property var decisions

    Layout.fillWidth: true
    implicitHeight: (Theme.phone || Theme.window.height < 700 ? 84 : 116) * Theme.dp
    leftPadding: axis.implicitWidth + 12 * Theme.dp
    rightPadding: 8 * Theme.dp
    verticalPadding: 10 * Theme.dp
    stepSize: 1
    snapMode: T.Slider.SnapAlways
    Accessible.name: qsTr("Move of the deal")

    background: Item {
        Label {
            id: axis

            y: root.topPadding - height / 2
            text: qsTr("%1%").arg(100)
            color: Theme.textSoft
            font.pixelSize: Theme.fontTiny
        }
        Label {
            y: root.topPadding + root.availableHeight - height / 2
            width: axis.width
            horizontalAlignment: Text.AlignRight
            text: qsTr("%1%").arg(0)
            color: Theme.textSoft
            font.pixelSize: Theme.fontTiny
        }
        Chart {
            id: chart

            x: root.leftPadding
            y: root.topPadding
            width: root.availableWidth
            height: root.availableHeight
            points: root.chances

            Rectangle {
                x: root.visualPosition * chart.width - width / 2
                y: -root.topPadding
                width: 3 * Theme.dp
                height: root.height
                radius: width / 2
                color: Theme.text

                FocusRing { visible: root.visualFocus }
            }
            Repeater {
                model: root.decisions.length

                GradeMark {
                    required property int index
                    readonly property var decision: root.decisions[index] ?? {}

                    x: (decision.at ?? 0) / Math.max(root.to, 1) * chart.width - width / 2
                    y: (1 - (decision.win ?? 0)) * chart.height - height / 2
                    z: decision.cost ? 1 : 0
                    implicitWidth: (decision.cost ? 19 : 13) * Theme.dp
                    grade: decision.grade ?? ""
                }
            }
        }
    }
}
