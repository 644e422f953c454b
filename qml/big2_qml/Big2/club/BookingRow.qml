import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
import Big2.Backend
import "../controls"

// A booked table or an event in the club's diary.
Pressable {
    id: root

    required property ClubBooking modelData
    readonly property color tint: modelData.over ? Theme.deep : modelData.duplicate ? Theme.lacquer : Theme.indigo

    objectName: `booking:${modelData.id}`
    Layout.fillWidth: true
    text: modelData.name
    radius: Theme.radius
    padding: Theme.gap
    Accessible.description: `${modelData.when}, ${modelData.note}`

    background: Surface {
        tint: Qt.lighter(root.tint, root.hovered || root.down ? 1.12 : 1)
        border.color: root.modelData.live ? Theme.gold : Qt.lighter(root.tint, 1.3)

        FocusRing { visible: root.visualFocus }
    }

    contentItem: RowLayout {
        spacing: 1.3 * Theme.gap

        DayLeaf { day: root.modelData.day }
        ColumnLayout {
            Layout.fillHeight: false
            spacing: 2 * Theme.dp

            Heading {
                Layout.fillWidth: true
                text: root.text
                font.pixelSize: Theme.fontLarge
                Accessible.ignored: true
            }
            Paragraph {
                text: [root.modelData.when, root.modelData.note].join(Theme.narrow ? "\n" : " · ")
                Accessible.ignored: true
            }
        }
        Icon {
            implicitWidth: 26 * Theme.dp
            implicitHeight: implicitWidth
            name: root.modelData.duplicate ? "trophy" : "cards"
            color: Theme.gold
        }
        Icon {
            implicitWidth: 26 * Theme.dp
            implicitHeight: implicitWidth
            name: root.modelData.coming && !root.modelData.over ? "check" : "forward"
            color: root.modelData.coming && !root.modelData.over ? Theme.gain : Theme.gold
        }
    }
}
