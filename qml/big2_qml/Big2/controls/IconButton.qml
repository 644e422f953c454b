import QtQuick
import Big2
import Big2.art

// A round button. Its `text` is what a screen reader says.
Pressable {
    id: root

    required property string iconName
    property bool lit

    outline: lit ? Theme.gold : "transparent"

    contentItem: Item {
        Icon {
            anchors.centerIn: parent
            width: 24 * Theme.dp
            name: root.iconName
            color: root.lit ? Theme.gold : Theme.text
        }
    }
}
