import QtQuick
import "../controls"

// A main button that copies something for a chat, and then says what to do with it.
MainButton {
    required property string label

    iconName: copied.running ? "check" : "copy"
    text: copied.running ? qsTr("Now paste it into a chat") : label
    onClicked: {
        copied.restart();
        Accessible.announce(text);
    }

    Timer {
        id: copied

        interval: 2500
    }
}
