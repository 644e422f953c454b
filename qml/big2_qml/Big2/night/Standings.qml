pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
import Big2.Backend
import "../controls"
import "../results"

// The evening's people from first to last, each with a bar for their points. It scales with its rows.
Column {
    id: root

    required property TallyReport tally
    required property real rowHeight
    // A picture is the same whoever sends it.
    property bool marksOwn: true
    // From 0 to 1, as the bars grow.
    property real grown: 1

    spacing: 0.12 * rowHeight

    Repeater {
        model: root.tally.standings

        Rectangle {
            id: line

            required property TallyStanding modelData
            readonly property bool leads: modelData.rank === 1
            readonly property color tone: modelData.share > 0 ? Theme.gain : modelData.share < 0 ? Theme.loss : Theme.textSoft

            objectName: `standing:${modelData.name}`
            width: root.width
            height: root.rowHeight
            radius: 0.28 * height
            color: leads ? Theme.goldWash : Theme.well
            border.color: leads ? Theme.gold : modelData.mine && root.marksOwn ? Qt.alpha(Theme.text, 0.55) : "transparent"
            Accessible.role: Accessible.StaticText
            Accessible.name: modelData.spoken

            RowLayout {
                anchors.fill: parent
                anchors.leftMargin: 0.12 * line.height
                anchors.rightMargin: 0.25 * line.height
                spacing: 0.16 * line.height

                Figure {
                    Layout.preferredWidth: 0.5 * line.height
                    horizontalAlignment: Text.AlignHCenter
                    text: String(line.modelData.rank)
                    color: line.leads ? Theme.gold : Theme.textSoft
                    font.pixelSize: 0.4 * line.height
                    Accessible.ignored: true
                }
                Avatar {
                    Layout.preferredWidth: 0.78 * line.height
                    Layout.preferredHeight: Layout.preferredWidth
                    avatar: line.modelData.avatar

                    Crown {
                        x: -0.12 * parent.width
                        y: -0.16 * parent.width
                        width: 0.5 * parent.width
                        rotation: -24
                        visible: line.leads
                    }
                }
                Heading {
                    Layout.fillWidth: true
                    Layout.preferredWidth: 1
                    text: line.modelData.name
                    font.pixelSize: Math.max(14, 0.36 * line.height)
                    minimumPixelSize: 11
                    Accessible.ignored: true
                }
                Item {
                    Layout.preferredWidth: 0.26 * line.width
                    Layout.preferredHeight: 0.2 * line.height
                    visible: line.width > 7 * line.height

                    Rectangle {
                        x: parent.width / 2 - (line.modelData.share < 0 ? width : 0)
                        width: Math.abs(line.modelData.share) * root.grown * parent.width / 2
                        height: parent.height
                        radius: 0.2 * height
                        color: line.tone
                    }
                    Rectangle {
                        anchors.centerIn: parent
                        width: 1
                        height: 2.4 * parent.height
                        color: Theme.line
                    }
                }
                Figure {
                    Layout.preferredWidth: 1.25 * line.height
                    horizontalAlignment: Text.AlignRight
                    text: line.modelData.score
                    color: line.tone
                    font.pixelSize: 0.46 * line.height
                    minimumPixelSize: 11
                    Accessible.ignored: true
                }
            }
        }
    }
}
