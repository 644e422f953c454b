import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Big2
import Big2.art
import Big2.Backend
import "../controls"

Page {
    id: root

    readonly property RulesSharingViewModel sharing: app.rules.sharing

    function askForFile(saving: bool) {
        files.source = "";
        files.setSource("../rules/RulesFiles.qml", { sharing: sharing, saving: saving });
    }

    objectName: "shareRulesScreen"
    title: qsTr("Share rules")
    fills: true
    Component.onCompleted: sharing.forgetOutcome()

    GridLayout {
        columns: Theme.portrait ? 1 : 2
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap
        uniformCellWidths: true

        Panel {
            title: qsTr("Send “%1”").arg(root.app.setup.rulesTitle)
            Layout.fillHeight: true
            tint: Theme.lacquer
            fills: true

            CardFan {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: Theme.phone ? 0 : 120 * Theme.dp
                cards: [-1, -1, 51, -1, -1]
            }
            Paragraph {
                horizontalAlignment: Text.AlignHCenter
                text: root.app.setup.description
            }
            CodePlate {
                objectName: "shareCode"
                code: root.sharing.code
            }
            Actions {
                Action {
                    objectName: "copyCode"
                    focus: true
                    primary: pasted.length === 0
                    iconName: "copy"
                    text: qsTr("Copy the code")
                    onClicked: root.sharing.copyCode()
                }
                Action {
                    objectName: "exportFile"
                    iconName: "export"
                    text: qsTr("Save a file")
                    onClicked: root.askForFile(true)
                }
            }
            Outcome {
                objectName: "sent"
                text: root.sharing.sent
                failed: root.sharing.failed
            }
        }
        Panel {
            title: qsTr("Use someone else’s")
            Layout.fillHeight: true
            tint: Theme.indigo
            fills: true

            Flickable {
                Layout.fillWidth: true
                Layout.fillHeight: true
                implicitHeight: 4.6 * Theme.fontBody
                clip: true
                boundsBehavior: Flickable.StopAtBounds

                T.TextArea.flickable: T.TextArea {
                    id: pasted

                    objectName: "pasted"
                    implicitHeight: contentHeight + 2 * padding
                    padding: Theme.gap
                    textFormat: TextEdit.PlainText
                    wrapMode: TextEdit.Wrap
                    color: Theme.text
                    selectionColor: Theme.gold
                    selectedTextColor: Theme.ink
                    font.pixelSize: Theme.fontBody
                    Accessible.name: hint.text
                    KeyNavigation.priority: KeyNavigation.BeforeItem
                    KeyNavigation.tab: paste

                    background: Rectangle {
                        radius: Theme.radius * 0.75
                        color: Theme.well
                        border.color: pasted.activeFocus ? Theme.gold : Theme.line

                        Icon {
                            anchors.horizontalCenter: parent.horizontalCenter
                            anchors.bottom: hint.top
                            width: 0.24 * parent.height
                            visible: hint.visible && parent.height > 200 * Theme.dp
                            name: "paste"
                            color: Theme.line
                        }
                        Paragraph {
                            id: hint

                            anchors.verticalCenter: parent.verticalCenter
                            anchors.verticalCenterOffset: parent.height > 200 * Theme.dp ? 0.12 * parent.height : 0
                            width: parent.width
                            horizontalAlignment: Text.AlignHCenter
                            padding: Theme.gap
                            topPadding: padding
                            visible: pasted.length === 0 && pasted.preeditText === ""
                            text: qsTr("Paste a code, the message that it came in, or the text of a rule file.")
                            Accessible.ignored: true
                        }
                    }
                }
            }
            Outcome {
                objectName: "received"
                text: root.sharing.received
                failed: root.sharing.failed
            }
            Actions {
                Action {
                    id: paste

                    objectName: "paste"
                    iconName: "paste"
                    text: qsTr("Paste")
                    onClicked: pasted.text = root.sharing.clipboardText()
                }
                Action {
                    objectName: "importFile"
                    iconName: "folder"
                    text: qsTr("Open a file")
                    onClicked: root.askForFile(false)
                }
                Action {
                    objectName: "importText"
                    Layout.columnSpan: 2
                    enabled: pasted.length > 0
                    primary: enabled
                    text: qsTr("Use these rules")
                    onClicked: {
                        root.sharing.importText(pasted.text);
                        if (!root.sharing.failed)
                            pasted.clear();
                    }
                }
            }
        }
    }
    Loader { id: files }

    component Actions: GridLayout {
        Layout.fillHeight: false
        columns: 2
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap
        uniformCellWidths: true
    }
    component Action: Button {
        Layout.fillWidth: true
    }
    component Outcome: Paragraph {
        id: outcome

        required property bool failed

        visible: text !== ""
        color: failed ? Theme.loss : Theme.gain
        Accessible.role: Accessible.AlertMessage
        onTextChanged: if (outcome.text !== "") Accessible.announce(outcome.text)
    }
}
