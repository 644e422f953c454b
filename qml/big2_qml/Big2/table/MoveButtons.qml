import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"

RowLayout {
    id: root

    required property HandViewModel hand

    layoutDirection: Theme.leftHanded ? Qt.RightToLeft : Qt.LeftToRight
    spacing: Theme.phone ? 6 : 10 * Theme.dp

    IconButton {
        objectName: "clearSelection"
        focusPolicy: Qt.TabFocus
        enabled: root.hand.hasSelection
        iconName: "close"
        text: qsTr("Clear the selection")
        onClicked: root.hand.clearSelection()
    }
    Button {
        objectName: "pass"
        Layout.fillHeight: true
        Layout.preferredWidth: root.width * 0.24
        focusPolicy: Qt.TabFocus
        horizontalPadding: 8 * Theme.dp
        enabled: root.hand.canPass
        primary: root.hand.passAdvised
        text: qsTr("Pass")
        onClicked: root.hand.passTurn()
    }
    // It stays pressable with an illegal selection, so that pressing can point at the reason.
    Button {
        objectName: "playCards"
        Layout.fillHeight: true
        Layout.fillWidth: true
        focusPolicy: Qt.TabFocus
        horizontalPadding: 12 * Theme.dp
        enabled: root.hand.myTurn && root.hand.hasSelection
        primary: root.hand.canPlay
        text: root.hand.playLabel
        onClicked: root.hand.play()
    }
}
