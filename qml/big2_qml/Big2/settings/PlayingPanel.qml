import QtQuick
import Big2.Backend
import "../controls"

Panel {
    id: root

    required property SettingsViewModel settings

    title: qsTr("Playing")

    Paragraph { text: qsTr("Game speed") }
    SpeedChoice { settings: root.settings }
    SwitchRow {
        objectName: "autoPassSetting"
        text: qsTr("Auto pass")
        detail: qsTr("Passes for you when you have no legal play.")
        on: root.settings.autoPass
        onSwitched: on => root.settings.autoPass = on
    }
    SwitchRow {
        objectName: "quickTricksSetting"
        text: qsTr("Quick tricks")
        detail: qsTr("Moves on at once when no card still out can beat a play.")
        on: root.settings.quickTricks
        onSwitched: on => root.settings.quickTricks = on
    }
    SwitchRow {
        objectName: "trackerSetting"
        text: qsTr("Cards seen")
        detail: qsTr("Keeps a chart of the played cards on the table.")
        on: root.settings.showTracker
        onSwitched: on => root.settings.showTracker = on
    }
    SwitchRow {
        objectName: "tableTalkSetting"
        text: qsTr("Table talk")
        detail: qsTr("Shows what rivals and other players say.")
        on: !root.settings.mutePhrases
        onSwitched: on => root.settings.mutePhrases = !on
    }
}
