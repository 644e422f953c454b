import QtQuick
import "../controls"

// Opens a ContactSheet.
IconButton {
    required property string name

    iconName: "menu"
    fill: "transparent"
    text: qsTr("More about %1").arg(name)
}
