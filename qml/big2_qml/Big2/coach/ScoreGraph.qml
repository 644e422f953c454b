pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Big2
import Big2.Backend
import "../controls"

// The expected score through a deal, which is also the replay's scrubber.
T.Slider {
    id: root

    required property ReviewSummary summary
    readonly property real axisWidth: Math.max(highest.implicitWidth, lowest.implicitWidth)

    Layout.fillWidth: true
    implicitHeight: (Theme.phone || Theme.window.height < 700 ? 88 : 124) * Theme.dp
    leftPadding: axisWidth + 12 * Theme.dp
    rightPadding: 8 * Theme.dp
    topPadding: 10 * Theme.dp
    bottomPadding: 10 * Theme.dp + Theme.fontTiny
    to: Math.max(1, summary.moves)
    stepSize: 1
    snapMode: T.Slider.SnapAlways
    Accessible.name: qsTr("Move of the deal")

    background: Item {
        Label {
            id: highest

            x: root.axisWidth - width
            y: root.topPadding - height / 2
            text: root.summary.highest
            color: Theme.textSoft
            font.pixelSize: Theme.fontTiny
        }
        Label {
            id: lowest

            x: root.axisWidth - width
            y: root.topPadding + root.availableHeight - height / 2
            text: root.summary.lowest
            color: Theme.textSoft
            font.pixelSize: Theme.fontTiny
        }
        Chart {
            id: chart

            x: root.leftPadding
            y: root.topPadding
            width: root.availableWidth
            height: root.availableHeight
            points: root.summary.course

            Repeater {
                model: root.summary.tricks

                Rectangle {
                    id: tick

                    required property TrickStart modelData

                    x: Math.round(modelData.x * chart.width)
                    width: 1
                    height: chart.height + Theme.fontTiny
                    color: Theme.line

                    Label {
                        x: 3 * Theme.dp
                        y: chart.height + 4 * Theme.dp
                        visible: tick.modelData.length * chart.width > x + width
                        text: `${tick.modelData.number}`
                        color: Theme.textSoft
                        font.pixelSize: Theme.fontTiny
                        Accessible.ignored: true
                    }
                }
            }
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
                model: root.summary.decisions

                GradeMark {
                    required property GradedDecision modelData

                    x: modelData.at / root.to * chart.width - width / 2
                    y: (1 - modelData.height) * chart.height - height / 2
                    z: modelData.cost ? 1 : 0
                    implicitWidth: (modelData.cost ? 19 : 13) * Theme.dp
                    grade: modelData.grade
                }
            }
        }
    }
}
