import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Big2
import "../controls"
import "../controls/keys.js" as Key
import "../home"

View {
    id: root

    readonly property bool canContinue: app.solo?.canContinue ?? app.couldContinue
    readonly property real edge: Theme.phone ? Theme.margin : 1.4 * Theme.margin
    // The first frame does not wait for the pictures, and a match has the use of their memory.
    property bool drawn

    objectName: "homeScreen"
    showsRim: true
    T.StackView.onDeactivated: if (T.StackView.view?.currentItem?.objectName === "tableScreen") drawn = false
    Keys.onBackPressed: event => { if (current && Key.fresh(event)) Window.window.close(); }

    component BigButton: MainButton {
        verticalPadding: (Theme.low ? 6 : Theme.phone ? 10 : 14) * Theme.dp
        font.pixelSize: Theme.fontTitle * (Theme.low ? 1 : 1.15)
    }
    component Quiet: Button {
        Layout.fillWidth: true
        horizontalPadding: Theme.gap
    }

    Connections {
        target: root.drawn || !root.visible ? null : root.Window.window

        function onFrameSwapped() {
            Qt.callLater(() => root.drawn = true);
        }
    }

    ScrollColumn {
        y: Theme.low ? 2 : Theme.margin - 4 * Theme.dp
        width: root.width
        height: root.height - y - Theme.rim - (Theme.low ? 4 : Theme.margin - 4 * Theme.dp)
        sideMargin: root.edge
        spacing: Theme.low ? 4 : Theme.gap
        fills: true

        RowLayout {
            Layout.fillHeight: false
            spacing: Theme.narrow ? 4 : Theme.gap

            YouButton {
                Layout.fillWidth: true
                Layout.maximumWidth: implicitWidth + 1
                view: root
            }
            Item { Layout.fillWidth: true }
            CornerButton {
                objectName: "help"
                iconName: "help"
                label: qsTr("How to play")
                onClicked: root.open("Help", {})
            }
            CornerButton {
                objectName: "settings"
                iconName: "settings"
                label: qsTr("Settings")
                onClicked: root.open("Settings", {})
            }
        }
        GridLayout {
            columns: Theme.portrait ? 1 : 2
            columnSpacing: root.edge
            rowSpacing: Theme.phone ? Theme.margin : root.edge

            ColumnLayout {
                Layout.preferredWidth: (Theme.low ? 0.4 : 0.5) * root.width
                Layout.verticalStretchFactor: 1
                spacing: Theme.low ? 6 : Theme.gap

                Hero {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.preferredHeight: (Theme.portrait ? 0.2 : 0.15) * root.height
                    language: root.app.language.inUse
                    dealt: root.drawn
                }
                ColumnLayout {
                    Layout.alignment: Qt.AlignHCenter
                    Layout.fillHeight: false
                    Layout.maximumWidth: 460 * Theme.dp
                    spacing: parent.spacing

                    BigButton {
                        objectName: "continue"
                        visible: root.canContinue
                        focus: visible
                        text: qsTr("Continue")
                        detail: root.app.solo?.unfinished.items[0]?.title ?? qsTr("Your last match")
                        onClicked: root.app.resume()
                    }
                    BigButton {
                        objectName: "play"
                        visible: !root.canContinue
                        focus: visible
                        text: qsTr("Play")
                        detail: root.app.setup.summary
                        onClicked: root.app.play()
                    }
                    RowLayout {
                        spacing: Theme.gap

                        Quiet {
                            objectName: "newMatch"
                            iconName: "cards"
                            text: qsTr("New match")
                            Accessible.description: qsTr("Choose rules and level")
                            onClicked: root.open("NewMatch", {})
                        }
                        Quiet {
                            objectName: "findRules"
                            visible: root.app.settings.lessonWanted && !root.canContinue
                            iconName: Theme.low ? "" : "hint"
                            text: qsTr("Find my rules")
                            onClicked: root.open("FindRules", {})
                        }
                        Quiet {
                            objectName: "play"
                            visible: root.canContinue
                            iconName: "play"
                            text: qsTr("Quick start")
                            Accessible.description: root.app.setup.summary
                            onClicked: root.app.play()
                        }
                    }
                }
            }
            ModeTiles {
                Layout.preferredWidth: (Theme.low ? 0.6 : 0.5) * root.width
                Layout.verticalStretchFactor: Theme.narrow ? 4 : 1
                view: root
                canContinue: root.canContinue
                illustrated: root.drawn
            }
        }
    }
}
