import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"
import "../lobby"

// Somebody's face, name, part in the evening and score.
RowLayout {
    id: root

    required property PersonAtTable person
    property real faceSize: (Theme.phone ? 40 : 50) * Theme.dp

    spacing: Theme.gap

    Face {
        Layout.preferredWidth: root.faceSize
        Layout.preferredHeight: root.faceSize
        avatar: root.person.avatar
        picture: root.person.picture
        opacity: root.person.here ? 1 : 0.5
    }
    ColumnLayout {
        spacing: 0

        Heading {
            Layout.fillWidth: true
            text: root.person.name
            color: root.person.mine ? Theme.gold : Theme.text
            font.pixelSize: Math.max(Theme.fontLarge, 0.4 * root.faceSize)
            Accessible.role: Accessible.StaticText
        }
        Paragraph { text: root.person.role }
    }
    Figure {
        text: root.person.score
        color: root.person.points > 0 ? Theme.gain : root.person.points < 0 ? Theme.loss : Theme.textSoft
        font.pixelSize: Math.max(Theme.fontHeading, 0.5 * root.faceSize)
    }
}
