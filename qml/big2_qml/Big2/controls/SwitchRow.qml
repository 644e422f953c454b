import QtQuick
import QtQuick.Layouts
import Big2

// Shows `on` and asks for the opposite; whoever owns the setting decides.
Pressable {
    id: root

    property bool on
    property string detail

    signal switched(bool on)

    Layout.fillWidth: true
    fill: "transparent"
    radius: Theme.radius / 2
    scale: 1
    verticalPadding: 4 * Theme.dp
    Accessible.role: Accessible.CheckBox
    Accessible.checkable: true
    Accessible.checked: on
    Accessible.description: detail
    onClicked: switched(!on)

    contentItem: RowLayout {
        spacing: Theme.gap

        ColumnLayout {
            spacing: 2 * Theme.dp

            Paragraph {
                text: root.text
                color: Theme.text
                font.pixelSize: Theme.fontBody
                Accessible.ignored: true
            }
            Paragraph {
                visible: root.detail !== ""
                text: root.detail
                Accessible.ignored: true
            }
        }
        Rectangle {
            implicitWidth: 52 * Theme.dp
            implicitHeight: 30 * Theme.dp
            radius: height / 2
            color: root.on ? Theme.gold : Theme.well
            border.color: root.on ? Theme.gold : Theme.line

            Behavior on color { ColorAnimation { duration: Theme.quick } }

            Rectangle {
                x: root.on ? parent.width - width - y : y
                y: 4 * Theme.dp
                width: parent.height - 2 * y
                height: width
                radius: width / 2
                color: root.on ? Theme.deep : Theme.textSoft

                Behavior on x { NumberAnimation { duration: Theme.quick } }
            }
        }
    }
}
