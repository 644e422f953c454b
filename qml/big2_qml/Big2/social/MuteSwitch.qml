import QtQuick
import "../controls"

SwitchRow {
    objectName: "mutePerson"
    text: qsTr("Mute")
    detail: qsTr("Hides what they say. They are not told.")
}
