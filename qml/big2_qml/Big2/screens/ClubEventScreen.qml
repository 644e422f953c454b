pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
import Big2.Backend
import "../club"
import "../controls"
import "../lobby"
import "../online"

// A duplicate event: before it, between its rounds and after it.
Page {
    id: root

    required property string eventId
    readonly property OnlineViewModel online: app.online
    readonly property ClubViewModel club: online.club
    readonly property ShownEvent shown: club.duplicate.shown
    readonly property ClubBooking booking: shown.booking
    property bool callingOff

    objectName: "clubEventScreen"
    title: booking.name || qsTr("Duplicate event")
    fills: true
    showsSide: shown.exists && !Theme.portrait
    Component.onCompleted: {
        club.forgetProblem();
        club.duplicate.follow(eventId);
    }

    tools: IconButton {
        objectName: "callOff"
        visible: root.booking.own && root.shown.hasRoundsLeft
        iconName: "trash"
        text: qsTr("Call it off")
        onClicked: confirming.open()
    }
    side: LayoutItemProxy {
        Layout.fillHeight: true
        target: progress
    }
    actions: Button {
        objectName: "leaveEvent"
        Layout.fillWidth: true
        visible: root.booking.coming && root.shown.hasRoundsLeft
        text: qsTr("Leave the event")
        onClicked: root.club.attend(root.eventId, false)
    }
    mainAction: MainButton {
        objectName: "eventAction"
        focus: true
        text: root.shown.takesEntries ? qsTr("Enter the event") : qsTr("Done")
        onClicked: root.shown.takesEntries ? root.club.attend(root.eventId, true) : root.back()
    }

    Refresh {
        view: root
        interval: root.booking.live ? 2000 : 10000
        onTriggered: root.club.duplicate.lookUp()
    }
    Problem {
        objectName: "clubProblem"
        text: root.online.connected ? root.club.problem : qsTr("Reconnecting…")
    }
    LayoutItemProxy {
        visible: root.shown.exists && Theme.portrait
        target: progress
    }
    Repeater {
        model: root.shown.rows

        PersonRow {
            required property int index
            required property ListEntry modelData

            objectName: `row:${index}`
            row: modelData
        }
    }
    Item {
        Layout.fillWidth: true
        Layout.fillHeight: true

        WaitingTable {
            anchors.fill: parent
            visible: root.shown.exists && !root.shown.begun && height > 140 * Theme.dp
            avatar: root.online.me.person.avatar
            picture: root.online.me.person.picture
        }
    }
    Panel {
        id: progress

        visible: false
        title: root.booking.note
        tint: Theme.lacquer
        fills: true

        RowLayout {
            Layout.fillHeight: false
            spacing: Theme.gap

            DayLeaf { day: root.booking.day }
            Paragraph { text: `${root.booking.when}\n${root.shown.terms}` }
        }
        Paragraph {
            objectName: "eventStatus"
            visible: text !== ""
            text: root.shown.status
            color: Theme.gold
            font.pixelSize: Theme.fontBody
            font.bold: true
        }
        Paragraph {
            text: root.shown.begun ? qsTr("Choose a deal to see how the others played your cards.") : qsTr("For 8 to 64 members. Every table plays the same deals, and you are scored against the others who held your cards.")
        }
        GridLayout {
            Layout.fillHeight: false
            visible: root.shown.begun
            columns: root.shown.columns
            columnSpacing: Theme.gap / 2
            rowSpacing: Theme.gap / 2
            uniformCellWidths: true

            Repeater {
                model: root.shown.deals

                Button {
                    required property EventDeal modelData

                    objectName: `deal:${modelData.round}:${modelData.deal}`
                    Layout.fillWidth: true
                    horizontalPadding: 4 * Theme.dp
                    radius: 0.6 * Theme.radius
                    enabled: !modelData.sealed
                    iconName: modelData.sealed ? "lock" : ""
                    text: modelData.sealed ? "" : modelData.percent
                    detail: modelData.sealed ? "" : `${modelData.round} · ${modelData.deal}`
                    ink: modelData.good ? Theme.gain : Theme.text
                    Accessible.name: `${modelData.title}: ${text}`
                    Accessible.description: ""
                    onClicked: root.open("ClubDeal", { eventId: root.eventId, round: modelData.round, deal: modelData.deal, title: modelData.title })
                }
            }
        }
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true

            CardFan {
                anchors.fill: parent
                visible: height > 1.5 * Theme.target
                cards: root.booking.over ? [48, 49, 50, 51] : [-1, -1, -1, -1]
            }
        }
        CopyButton {
            objectName: "copyEvent"
            Layout.fillWidth: true
            visible: !root.shown.begun
            label: qsTr("Copy the invite")
            onClicked: root.online.copyText(root.booking.invitation)
        }
        ExportButtons {
            visible: root.shown.begun
            exporting: root.club.duplicate.exporting
            fileName: `${root.club.current.name} ${root.booking.name}`
        }
    }
    ConfirmSheet {
        id: confirming

        title: qsTr("Call the event off?")
        text: root.shown.begun ? qsTr("No more rounds begin. Those that have begun still count.") : qsTr("It is taken out of the club’s diary.")
        confirmText: qsTr("Call it off")
        onConfirmed: {
            root.callingOff = !root.shown.begun;
            root.club.callOff(root.eventId);
        }
    }
    Connections {
        target: root.club

        function onDone() {
            if (root.callingOff)
                root.back();
            else
                root.club.duplicate.lookUp();
        }
    }
}
