pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
import Big2.Backend
import "../controls"

// The next rival, and a mark for each rung of the ladder.
Item {
    id: root

    required property CareerViewModel career
    readonly property LadderViewModel ladder: career.ladder
    readonly property LadderRung rung: ladder.rungs.items[ladder.next]
    readonly property bool roomy: height > (Theme.phone ? 92 : 130) * Theme.dp * Theme.textScale

    ColumnLayout {
        anchors.verticalCenter: parent.verticalCenter
        width: face.x - Theme.gap
        spacing: 2 * Theme.dp

        Paragraph {
            visible: root.roomy
            text: root.rung.beaten ? qsTr("Every rival beaten") : qsTr("Next rival")
            color: Theme.goldLight
            Accessible.ignored: true
        }
        Heading {
            Layout.fillWidth: true
            text: root.roomy ? root.rung.name : qsTr("Rival: %1").arg(root.rung.name)
            font.pixelSize: root.roomy ? 1.15 * Theme.fontTitle : Theme.fontHeading
            Accessible.ignored: true
        }
        Paragraph {
            visible: root.width > 280 * Theme.dp
            text: root.rung.style
            color: Theme.text
            Accessible.ignored: true
        }
        RowLayout {
            Layout.topMargin: Theme.gap / 2
            Layout.maximumWidth: 280 * Theme.dp
            spacing: 4 * Theme.dp

            Repeater {
                model: root.ladder.rungs.count

                Rectangle {
                    required property int index

                    Layout.fillWidth: true
                    implicitHeight: 6 * Theme.dp
                    radius: height / 2
                    color: index < root.ladder.beaten ? Theme.gold : Theme.well
                }
            }
        }
    }
    Avatar {
        id: face

        x: parent.width - width
        anchors.verticalCenter: parent.verticalCenter
        width: Math.min(parent.height, 0.34 * parent.width)
        avatar: root.rung.avatar
    }
}
