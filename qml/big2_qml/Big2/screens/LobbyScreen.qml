import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"
import "../lobby"
import "../night"

// Calling (no seats yet), then gathering, as the host or as a guest, nearby or online.
Page {
    id: root

    readonly property LobbyViewModel lobby: app.visit.lobby
    readonly property bool calling: lobby.seats.count === 0
    readonly property EveningViewModel evening: app.visit.evening

    objectName: "lobbyScreen"
    title: lobby.title
    fills: true
    showsSide: !calling
    leave: () => evening.endsWithHost && (lobby.guests > 0 || lobby.seats.items.some(seat => seat.score)) ? sheets.closing.open() : app.visit.leave()

    tools: [
        IconButton {
            objectName: "lobbyTally"
            visible: root.evening.available
            iconName: "trophy"
            text: qsTr("Tally")
            onClicked: root.open("Tally", {})
        },
        Button {
            objectName: "people"
            visible: !root.calling
            horizontalPadding: text ? Theme.margin : 0
            iconName: root.evening.locked ? "lock" : "people"
            text: Theme.narrow ? "" : Accessible.name
            Accessible.name: qsTr("Who’s here")
            onClicked: sheets.people.open()
        }
    ]
    side: [
        Remark {
            objectName: "renamed"
            text: root.lobby.renamed
        },
        Invitation {
            id: invitation

            Layout.fillHeight: root.twoPanes
            lobby: root.lobby
            onFriendsWanted: root.open("Friends", { inviting: true })
        },
        Terms {
            Layout.fillHeight: root.twoPanes && alone
            view: root
            lobby: root.lobby
            changeable: root.lobby.hosting && root.evening.available
            alone: !invitation.visible
        }
    ]
    actions: Button {
        objectName: "leaveLobby"
        Layout.fillWidth: true
        visible: !root.lobby.hosting
        text: root.calling ? qsTr("Cancel") : qsTr("Leave")
        onClicked: root.leave()
    }
    mainAction: MainButton {
        objectName: "startMatch"
        visible: root.lobby.hosting
        // The table in the middle has nobody to deal to until somebody sits down.
        enabled: root.lobby.freeSeats < root.lobby.seats.count
        focus: visible
        text: qsTr("Deal the cards")
        detail: root.lobby.freeSeats === 0 || Theme.low ? "" : enabled ? qsTr("Bots take the free seats.") : qsTr("Somebody must sit down first.")
        onClicked: if (root.current) root.lobby.start()
    }

    Problem {
        objectName: "lobbyWarning"
        text: root.lobby.warning
    }
    Ripples {
        visible: root.calling
        avatar: root.app.settings.avatar
    }
    Seats {
        visible: !root.calling
        lobby: root.lobby
        onPersonWanted: person => sheets.person.show(person)
    }
    Bench {
        Layout.alignment: Qt.AlignHCenter
        Layout.fillWidth: true
        Layout.maximumWidth: implicitWidth
        evening: root.evening
        focusPolicy: Qt.StrongFocus
        onClicked: sheets.people.open()
    }
    Heading {
        objectName: root.calling ? "calling" : "lobbyStatus"
        Layout.fillWidth: true
        visible: !root.lobby.hosting
        horizontalAlignment: Text.AlignHCenter
        text: root.lobby.status
        color: Theme.gold
        font.pixelSize: Theme.fontLarge
        wrapMode: Text.Wrap
    }
    Paragraph {
        visible: root.lobby.hosting && !Theme.low && root.lobby.freeSeats > 0
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Tap a free seat to change its bot’s level.")
    }

    EveningSheets {
        id: sheets

        parent: root
        view: root
        onLeaveWanted: root.leave()
    }
}
