import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
import "../controls"

// What a page is about, when it has only one thing to say.
ColumnLayout {
    id: root

    property string iconName
    property string title
    property string text

    Layout.topMargin: Theme.low ? 0 : Theme.window.height * 0.08
    Layout.bottomMargin: Theme.low ? 0 : Theme.margin
    spacing: Theme.gap

    Icon {
        Layout.alignment: Qt.AlignHCenter
        Layout.preferredWidth: 64 * Theme.dp
        Layout.preferredHeight: 64 * Theme.dp
        visible: !Theme.low && root.iconName !== ""
        name: root.iconName
        color: Theme.gold
    }
    Paragraph {
        horizontalAlignment: Text.AlignHCenter
        text: root.title
        color: Theme.text
        font.pixelSize: Theme.fontLarge
        font.bold: true
    }
    Paragraph {
        objectName: "headlineText"
        horizontalAlignment: Text.AlignHCenter
        visible: root.text !== ""
        text: root.text
        font.pixelSize: Theme.fontBody
    }
}
