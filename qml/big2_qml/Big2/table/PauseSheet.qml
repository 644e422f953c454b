import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"

Sheet {
    id: root

    required property View view
    readonly property TableViewModel table: view.app.table

    signal restartWanted
    signal leaveWanted
    signal reviewWanted
    signal excuseWanted(int seat, string name)

    title: table.practice ? qsTr("Paused") : qsTr("Menu")
    iconName: table.practice ? "pause" : "menu"
    maxWidth: 540 * Theme.dp

    actions: MainButton {
        objectName: "resume"
        focus: true
        text: qsTr("Back to the game")
        onClicked: root.close()
    }

    component Choice: Button {
        Layout.fillWidth: true
        horizontalPadding: 12 * Theme.dp
        verticalPadding: (Theme.low ? 8 : 22) * Theme.dp
        radius: Theme.radius
    }

    Paragraph { text: qsTr("Game speed") }
    SpeedChoice { settings: root.view.app.settings }
    GridLayout {
        Layout.topMargin: Theme.low ? 0 : Theme.gap
        columns: 2
        rowSpacing: Theme.gap
        columnSpacing: Theme.gap
        uniformCellWidths: true

        Choice {
            objectName: "help"
            iconName: "help"
            text: qsTr("How to play")
            onClicked: {
                root.close();
                root.view.open("Help", { rules: root.table.rules, rulesTitle: root.table.title });
            }
        }
        Choice {
            objectName: "settings"
            iconName: "settings"
            text: qsTr("Settings")
            onClicked: {
                root.close();
                root.view.open("Settings", {});
            }
        }
        Choice {
            objectName: "restart"
            visible: root.table.canRestart && root.table.aided
            iconName: "restart"
            text: qsTr("Restart deal")
            onClicked: {
                root.close();
                root.restartWanted();
            }
        }
        Choice {
            id: away

            objectName: "beRightBack"
            visible: root.table.visited && root.view.app.visit.evening.mayStepAway
            iconName: "cup"
            text: qsTr("Be right back")
            onClicked: {
                root.close();
                root.view.app.visit.evening.stepAway(true);
            }
        }
        Choice {
            objectName: "leave"
            Layout.columnSpan: root.table.canRestart && root.table.aided || away.visible ? 1 : 2
            iconName: "leave"
            text: root.table.passedRound || root.table.practice && root.table.canReview ? qsTr("Save and leave") : qsTr("Leave")
            onClicked: {
                root.close();
                root.leaveWanted();
            }
        }
    }
    Choice {
        objectName: "backToReview"
        visible: root.table.retrying
        iconName: "hint"
        text: qsTr("Back to the review")
        onClicked: {
            root.close();
            root.reviewWanted();
        }
    }
    ExcuseButtons {
        table: root.table
        onChosen: (seat, name) => {
            root.close();
            root.excuseWanted(seat, name);
        }
    }
}
