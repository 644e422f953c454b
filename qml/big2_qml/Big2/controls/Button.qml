import QtQuick
import Big2
import Big2.art

Pressable {
    id: root

    // Gold: the one thing to do on this screen.
    property bool primary
    property string iconName
    property string detail
    property color ink: gilded ? Theme.ink : Theme.text
    readonly property int smallestFont: 12 * Theme.dp

    // Faded gold looks like mud, so a button that cannot be pressed is a plain one.
    gilded: primary && enabled
    outline: gilded ? "transparent" : Theme.line
    horizontalPadding: (Theme.phone ? 14 : 22) * Theme.dp
    verticalPadding: 8 * Theme.dp
    font.family: primary ? Theme.displayFamily : Theme.textFamily
    font.pixelSize: primary ? Theme.fontLarge : Theme.fontBody
    font.weight: primary ? Font.ExtraBold : Font.Bold
    Accessible.description: detail

    contentItem: Item {
        id: content

        readonly property real iconRoom: root.iconName ? icon.width + (root.text ? row.spacing : 0) : 0

        implicitWidth: Math.ceil(iconRoom + Math.max(metrics.advanceWidth, small.implicitWidth)) + 1
        implicitHeight: Math.ceil(1.2 * root.font.pixelSize) + (root.detail ? small.implicitHeight : 0)

        TextMetrics {
            id: metrics

            font: root.font
            text: root.text
        }
        Row {
            id: row

            anchors.centerIn: parent
            spacing: 9 * Theme.dp

            Icon {
                id: icon

                anchors.verticalCenter: parent.verticalCenter
                width: 22 * Theme.dp
                visible: root.iconName !== ""
                name: root.iconName
                color: root.ink
            }
            Column {
                anchors.verticalCenter: parent.verticalCenter
                visible: root.text !== ""
                width: Math.min(content.implicitWidth, content.width) - content.iconRoom

                Label {
                    width: parent.width
                    horizontalAlignment: Text.AlignHCenter
                    text: root.text
                    color: root.ink
                    font: root.font
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: root.smallestFont
                    Accessible.ignored: true
                }
                Label {
                    id: small

                    width: parent.width
                    horizontalAlignment: Text.AlignHCenter
                    visible: root.detail !== ""
                    text: root.detail
                    color: root.gilded ? Theme.ink : Theme.textSoft
                    font.pixelSize: Theme.fontSmall
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: root.smallestFont
                    Accessible.ignored: true
                }
            }
        }
    }
}
