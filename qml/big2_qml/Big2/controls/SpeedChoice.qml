import QtQuick
import Big2.Backend

Segmented {
    required property SettingsViewModel settings

    objectName: "speed"
    label: qsTr("Game speed")
    options: [
        { value: "relaxed", text: qsTr("Relaxed") },
        { value: "normal", text: qsTr("Normal") },
        { value: "fast", text: qsTr("Fast") }
    ]
    value: settings.speed
    onChosen: value => settings.speed = value
}
