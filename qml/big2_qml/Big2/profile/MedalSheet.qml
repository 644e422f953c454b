import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
import Big2.Backend
import "../controls"

// One achievement: how it is earned, and when it was.
Sheet {
    id: root

    required property Medal medal

    signal reviewWanted

    title: medal.title

    actions: MainButton {
        objectName: "medalNext"
        focus: true
        text: root.medal.earned ? qsTr("Review that deal") : qsTr("Close")
        onClicked: root.medal.earned ? root.reviewWanted() : root.close()
    }

    RowLayout {
        Layout.alignment: Qt.AlignHCenter
        spacing: Theme.margin

        MedalFace {
            id: face

            implicitWidth: (Theme.phone ? 84 : 120) * Theme.dp
            emblem: root.medal.emblem
            earned: root.medal.earned
        }
        CardFan {
            Layout.preferredWidth: 1.9 * face.implicitWidth
            Layout.preferredHeight: 1.15 * face.implicitWidth
            cards: root.medal.cards
        }
    }
    Paragraph {
        horizontalAlignment: Text.AlignHCenter
        text: root.medal.task
        color: Theme.text
        font.pixelSize: Theme.fontLarge
    }
    Paragraph {
        objectName: "medalNote"
        horizontalAlignment: Text.AlignHCenter
        text: root.medal.note
    }
}
