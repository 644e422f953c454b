import QtQuick
import Big2
import Big2.Backend
import "../controls"

// How the last import or export went.
Paragraph {
    id: root

    required property TransferViewModel transfer

    objectName: "outcome"
    visible: text !== ""
    text: transfer.outcome
    color: transfer.failed ? Theme.loss : Theme.gain
    onTextChanged: if (root.visible) Accessible.announce(root.text)
}
