import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"

Page {
    id: root

    readonly property SettingsViewModel settings: app.settings

    objectName: "settingsScreen"
    title: qsTr("Settings")

    Panel {
        title: qsTr("Playing")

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
    Panel {
        title: qsTr("Look")

        RowLayout {
            spacing: Theme.gap

            SwitchRow {
                objectName: "fourColours"
                text: qsTr("Four-colour suits")
                on: root.settings.fourColours
                onSwitched: on => root.settings.fourColours = on
            }
            CardStrip {
                cards: [48, 49, 50, 51]
                cardWidth: 36 * Theme.dp
            }
        }
        Segmented {
            objectName: "textSize"
            label: qsTr("Text size")
            options: [
                { value: 100, text: qsTr("Normal text") },
                { value: 115, text: qsTr("Large") },
                { value: 130, text: qsTr("Largest") }
            ]
            value: root.settings.textPercent
            onChosen: value => root.settings.textPercent = value
        }
    }
    Panel {
        title: qsTr("You")

        ProfileEditor { settings: root.settings }
    }
    Paragraph {
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Big 2, version %1").arg(root.app.version)
    }
}
