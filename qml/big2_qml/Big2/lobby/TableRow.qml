import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
import "../controls"

// A table to join or go back to. `table` is { name, avatar, detail, note, open }.
Pressable {
    id: root

    required property var table

    Layout.fillWidth: true
    text: table.name ?? ""
    radius: Theme.radius
    padding: Theme.gap
    outline: table.open ? Theme.gold : Theme.line
    Accessible.description: `${table.detail}, ${table.note}`

    contentItem: RowLayout {
        spacing: Theme.gap

        Item {
            implicitWidth: Theme.target
            implicitHeight: Theme.target

            Avatar {
                width: parent.width
                visible: root.table.avatar >= 0
                avatar: root.table.avatar ?? 0
            }
            Icon {
                anchors.centerIn: parent
                width: 28 * Theme.dp
                name: root.table.avatar < 0 ? "warning" : ""
                color: Theme.textSoft
            }
        }
        ColumnLayout {
            spacing: 2 * Theme.dp

            Label {
                Layout.fillWidth: true
                text: root.text
                font.bold: true
                Accessible.ignored: true
            }
            Paragraph {
                text: root.table.detail ?? ""
                Accessible.ignored: true
            }
        }
        Label {
            Layout.rightMargin: 4 * Theme.dp
            text: root.table.note ?? ""
            color: root.table.open ? Theme.gold : Theme.textSoft
            font.pixelSize: Theme.fontSmall
            font.bold: root.table.open ?? false
            Accessible.ignored: true
        }
    }
}
