import QtQuick
import QtQuick.Layouts
import Big2

// A titled group of a page.
Rectangle {
    id: root

    property string title
    default property alias content: column.data

    Layout.fillWidth: true
    implicitHeight: column.implicitHeight + 2 * Theme.margin
    radius: Theme.radius
    color: Theme.well
    Accessible.role: Accessible.Grouping
    Accessible.name: title

    ColumnLayout {
        id: column

        x: Theme.margin
        y: Theme.margin
        width: root.width - 2 * Theme.margin
        spacing: Theme.gap

        Paragraph {
            visible: root.title !== ""
            text: root.title
            color: Theme.gold
            font.pixelSize: Theme.fontBody
            font.bold: true
            Accessible.role: Accessible.Heading
        }
    }
}
