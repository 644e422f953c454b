pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"

// Everybody at the table, what the player can do about their own part, and the host's controls.
Sheet {
    id: root

    required property EveningViewModel evening
    property bool offersScores

    signal personWanted(string person)
    signal tallyWanted
    signal scoresWanted
    signal closeWanted

    title: qsTr("Who’s here")
    iconName: "people"
    maxWidth: 860 * Theme.dp

    component Choice: Button {
        Layout.fillWidth: true
        horizontalPadding: 10 * Theme.dp
        font.pixelSize: Theme.phone ? Theme.fontSmall : Theme.fontBody
        radius: Theme.radius
        onClicked: root.close()
    }

    GridLayout {
        columns: Theme.narrow ? 2 : Math.max(1, visibleChildren.length)
        rowSpacing: Theme.gap
        columnSpacing: Theme.gap
        uniformCellWidths: visibleChildren.length < 4

        Choice {
            objectName: "stepAway"
            visible: root.evening.mayStepAway
            iconName: "cup"
            text: qsTr("Be right back")
            onClicked: root.evening.stepAway(true)
        }
        Choice {
            objectName: "pauseTable"
            visible: root.evening.mayPause
            iconName: "pause"
            text: qsTr("Pause for all")
            onClicked: root.evening.pause(true)
        }
        Choice {
            objectName: "openTally"
            visible: root.evening.available
            iconName: "trophy"
            text: qsTr("Tally")
            onClicked: root.tallyWanted()
        }
        Choice {
            objectName: "matchScores"
            visible: root.offersScores
            iconName: "scores"
            text: qsTr("Scores")
            onClicked: root.scoresWanted()
        }
        Choice {
            objectName: "closeTable"
            visible: root.evening.mayClose
            iconName: "leave"
            text: qsTr("Close the table")
            onClicked: root.closeWanted()
        }
    }
    Paragraph {
        visible: text !== ""
        text: root.evening.changes
        color: Theme.gold
        font.bold: true
    }
    Paragraph {
        visible: text !== ""
        text: root.evening.restraint
    }
    GridLayout {
        columns: Theme.narrow ? 1 : 2
        rowSpacing: Theme.gap / 2
        columnSpacing: Theme.gap
        uniformCellWidths: true

        Repeater {
            model: root.visible ? root.evening.people : null

            Pressable {
                id: line

                required property PersonAtTable modelData

                objectName: `person:${modelData.name}`
                Layout.fillWidth: true
                Layout.fillHeight: true
                padding: 6 * Theme.dp
                rightPadding: Theme.gap
                radius: Theme.radius
                text: modelData.name
                contentItem: PersonLine { person: line.modelData }
                Accessible.description: `${modelData.role}. ${modelData.score}`
                onClicked: root.personWanted(modelData.id)
            }
        }
    }
    SwitchRow {
        objectName: "watchOnly"
        visible: root.evening.mayChooseToWatch
        text: qsTr("Just watch")
        enabled: !(on && root.evening.queueFull)
        detail: enabled ? qsTr("Stay out of the queue for a seat.") : qsTr("The queue for a seat is full.")
        on: root.evening.watchesOnly
        onSwitched: wanted => root.evening.watchOnly(wanted)
    }
    SwitchRow {
        objectName: "allowSpectators"
        visible: root.evening.mayLock
        text: qsTr("Spectators")
        detail: qsTr("They see the table, and nobody’s hand.")
        on: root.evening.spectators
        onSwitched: wanted => root.evening.allowSpectators(wanted)
    }
    SwitchRow {
        objectName: "lockTable"
        visible: root.evening.mayLock
        text: qsTr("Lock the table")
        detail: qsTr("Nobody new can join or watch.")
        on: root.evening.locked
        onSwitched: wanted => root.evening.lock(wanted)
    }
}
