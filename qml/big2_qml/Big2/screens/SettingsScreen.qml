import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"
import "../settings"

Page {
    id: root

    readonly property SettingsViewModel settings: app.settings

    objectName: "settingsScreen"
    title: qsTr("Settings")

    LanguagePanel { languages: root.app.language }
    Panel {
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
            objectName: "trackerSetting"
            text: qsTr("Cards seen")
            detail: qsTr("Keeps a chart of the played cards on the table.")
            on: root.settings.showTracker
            onSwitched: on => root.settings.showTracker = on
        }
    }
    Panel {
        title: qsTr("House rules")

        RowLayout {
            spacing: Theme.gap

            Paragraph {
                text: qsTr("Your next match: %1").arg(root.app.setup.rulesTitle)
                color: Theme.text
                font.pixelSize: Theme.fontBody
            }
            Button {
                objectName: "editRules"
                iconName: "edit"
                text: qsTr("Change")
                Accessible.name: qsTr("Change the rules")
                onClicked: root.open("Rules", {})
            }
        }
    }
    SoundPanel { settings: root.settings }
    LookPanel { settings: root.settings }
    AccessPanel { settings: root.settings }
    Panel {
        title: qsTr("You")

        ProfileEditor { settings: root.settings }
    }
    DataPanel { place: root.app.dataFolder }
    Paragraph {
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Big 2, version %1").arg(root.app.version)
    }
}
