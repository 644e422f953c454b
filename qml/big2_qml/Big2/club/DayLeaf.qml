import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"

// A leaf from a tear-off calendar.
Rectangle {
    id: root

    required property ClubDay day

    implicitWidth: (Theme.phone ? 44 : 60) * Theme.dp
    implicitHeight: 1.1 * implicitWidth
    radius: 0.16 * width
    color: Theme.cardFace

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        Rectangle {
            Layout.fillWidth: true
            Layout.preferredHeight: 0.36 * root.height
            topLeftRadius: root.radius
            topRightRadius: root.radius
            color: Theme.alarm

            Label {
                anchors.fill: parent
                horizontalAlignment: Text.AlignHCenter
                text: root.day.month
                font.pixelSize: Math.max(11, 0.24 * root.height)
                font.bold: true
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 9
                Accessible.ignored: true
            }
        }
        Figure {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 1
            horizontalAlignment: Text.AlignHCenter
            text: `${root.day.number}`
            color: Theme.ink
            font.pixelSize: Math.max(12, 0.46 * root.height)
            Accessible.ignored: true
        }
    }
}
