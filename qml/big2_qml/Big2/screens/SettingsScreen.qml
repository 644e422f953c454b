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

    tools: Label {
        visible: !Theme.narrow
        text: qsTr("Big 2, version %1").arg(root.app.version)
        color: Theme.textSoft
        font.pixelSize: Theme.fontSmall
    }

    GridLayout {
        columns: Theme.portrait || root.width < 800 ? 1 : 2
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap
        uniformCellWidths: true

        ColumnLayout {
            spacing: Theme.gap

            Panel {
                id: you

                title: qsTr("You")
                tint: Theme.lacquer

                ProfileEditor {
                    settings: root.settings
                    roomy: you.width > 580 * Theme.dp
                }
            }
            LanguagePanel { languages: root.app.language }
            PlayingPanel {
                Layout.fillHeight: true
                settings: root.settings
            }
            SoundPanel { settings: root.settings }
        }
        ColumnLayout {
            spacing: Theme.gap

            LookPanel {
                settings: root.settings
                ladder: root.app.career.ladder
            }
            AccessPanel {
                Layout.fillHeight: true
                settings: root.settings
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
        }
    }
    DataPanel { place: root.app.dataFolder }
    Paragraph {
        visible: Theme.narrow
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Big 2, version %1").arg(root.app.version)
    }
}
