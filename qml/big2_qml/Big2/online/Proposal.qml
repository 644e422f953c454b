import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"
import "../lobby"

// Something that a person asks of the player. Its buttons are named after its `objectName`.
Panel {
    id: root

    required property ListEntry person
    property alias text: words.text
    property string acceptText
    property string declineText

    signal accepted
    signal declined

    tint: Theme.lacquer
    padding: Theme.gap
    border.color: Theme.gold
    onVisibleChanged: if (visible) Accessible.announce(words.text)

    RowLayout {
        spacing: Theme.gap

        Face {
            Layout.preferredWidth: Theme.target
            Layout.preferredHeight: Theme.target
            avatar: root.person.avatar
            picture: root.person.picture
        }
        Paragraph {
            id: words

            color: Theme.text
            font.pixelSize: Theme.fontBody
            font.bold: true
        }
        Button {
            objectName: `accept${root.objectName}`
            outline: Theme.gold
            ink: Theme.gold
            text: root.acceptText
            onClicked: root.accepted()
        }
        IconButton {
            objectName: `decline${root.objectName}`
            iconName: "close"
            text: root.declineText
            onClicked: root.declined()
        }
    }
}
