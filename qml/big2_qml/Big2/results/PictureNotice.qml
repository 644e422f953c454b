import QtQuick
import Big2
import Big2.Backend
import "../controls"

// Says what became of the picture. Good news goes away, and a failure stays until the next try.
Surface {
    id: root

    required property PicturesViewModel pictures
    required property real room

    width: Math.min(room, words.implicitWidth + 2 * Theme.margin)
    height: words.height + 2 * Theme.gap
    visible: pictures.notice !== ""
    tint: pictures.failed ? Theme.lacquer : Theme.indigo

    Paragraph {
        id: words

        objectName: "pictureNotice"
        anchors.centerIn: parent
        width: root.width - 2 * Theme.margin
        text: root.pictures.notice
        color: Theme.text
        font.pixelSize: Theme.fontBody
        onTextChanged: if (words.text) Accessible.announce(words.text)
    }
    Timer {
        interval: 4000
        running: root.visible && !root.pictures.failed
        onTriggered: root.pictures.forgetNotice()
    }
}
