pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
import Big2.Backend
import "../controls"
import "../lobby"

// What is being booked: its name and, for a duplicate event, its rounds.
Panel {
    id: root

    required property AppViewModel app
    required property bool duplicate
    readonly property alias name: field.text
    property int rounds: 3
    property int deals: 4
    property int interval: 30

    Layout.fillHeight: true
    title: root.duplicate ? qsTr("Duplicate event") : qsTr("Club table")
    tint: root.duplicate ? Theme.lacquer : Theme.indigo
    fills: true

    component Setting: RowLayout {
        property alias text: label.text

        Layout.fillHeight: false

        Paragraph {
            id: label

            color: Theme.text
            font.pixelSize: Theme.fontBody
            font.weight: Font.DemiBold
        }
    }

    TextField {
        id: field

        objectName: "bookingName"
        placeholderText: qsTr("Its name, if you like")
        maximumLength: root.app.setup.maxTitleLength
    }
    Setting {
        visible: root.duplicate
        text: qsTr("Rounds")

        Stepper {
            objectName: "rounds"
            label: qsTr("Rounds")
            fieldWidth: 64 * Theme.dp
            from: 1
            to: root.app.online.club.mostRounds
            value: root.rounds
            onChosen: value => root.rounds = value
        }
    }
    Setting {
        visible: root.duplicate
        text: qsTr("Deals in each round")

        Stepper {
            objectName: "deals"
            label: qsTr("Deals in each round")
            fieldWidth: 64 * Theme.dp
            from: 1
            to: root.app.online.club.mostDeals
            value: root.deals
            onChosen: value => root.deals = value
        }
    }
    Setting {
        visible: root.duplicate
        text: qsTr("Seconds between rounds")

        Stepper {
            objectName: "interval"
            label: qsTr("Seconds between rounds")
            fieldWidth: 64 * Theme.dp
            from: 15
            to: 900
            step: 15
            value: root.interval
            onChosen: value => root.interval = value
        }
    }
    Item {
        Layout.fillWidth: true
        Layout.fillHeight: true

        // The same hand at two tables.
        Repeater {
            model: root.duplicate && parent.height > Theme.target ? 2 : 0

            CardFan {
                required property int index

                x: index * (parent.width - width)
                width: 0.48 * parent.width
                height: parent.height
                cards: [33, 38, 43, 51]
            }
        }
        WaitingTable {
            anchors.fill: parent
            visible: !root.duplicate && height > 140 * Theme.dp
            avatar: root.app.settings.avatar
        }
    }
    Paragraph {
        text: root.duplicate ? qsTr("For 8 to 64 members. Every table plays the same deals, and you are scored against the others who held your cards.") : qsTr("You can send its invite at once. Anybody who has it may sit down, and bots keep the free seats.")
    }
}
