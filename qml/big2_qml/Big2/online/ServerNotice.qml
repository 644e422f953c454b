import QtQuick
import Big2
import "../controls"
import "../lobby"

// What the server's operator has to say to everybody.
Panel {
    id: root

    property string text

    visible: text !== ""
    tint: Theme.indigo
    padding: Theme.gap
    onTextChanged: if (text !== "") Accessible.announce(text)

    Remark {
        objectName: "serverNotice"
        text: root.text
        color: Theme.text
    }
}
