pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"
import "../lobby"

// What is next in the club, and the events that it has held.
Panel {
    id: root

    required property View view
    readonly property OnlineViewModel online: view.app.online
    readonly property ShownClub club: online.club.current

    function show(booking: ClubBooking) {
        if (booking.duplicate)
            view.open("ClubEvent", { eventId: booking.id });
        else
            booked.show(booking.id);
    }

    objectName: "diary"
    title: qsTr("Coming up")
    fills: true
    enabled: online.connected

    Refresh {
        view: root.view
        onTriggered: root.online.club.lookUp()
    }
    Repeater {
        model: root.club.bookings

        BookingRow { onClicked: root.show(modelData) }
    }
    Paragraph {
        visible: root.club.bookings.count === 0
        text: qsTr("Nothing is booked yet. Every match at a club table counts in the season, with bots or without.")
        font.pixelSize: Theme.fontBody
    }
    RowLayout {
        Layout.fillHeight: false
        spacing: Theme.gap
        uniformCellSizes: true

        Button {
            objectName: "bookTable"
            Layout.fillWidth: true
            iconName: Theme.narrow ? "" : "plus"
            text: qsTr("Book a table")
            onClicked: root.view.open("ClubBook", { duplicate: false })
        }
        Button {
            objectName: "planEvent"
            Layout.fillWidth: true
            visible: root.club.organiser
            iconName: Theme.narrow ? "" : "trophy"
            text: qsTr("Plan an event")
            onClicked: root.view.open("ClubBook", { duplicate: true })
        }
    }
    Heading {
        Layout.fillWidth: true
        Layout.topMargin: Theme.gap / 2
        visible: root.club.past.count > 0
        text: qsTr("Past events")
    }
    Repeater {
        model: root.club.past

        BookingRow { onClicked: root.show(modelData) }
    }
    Item {
        Layout.fillWidth: true
        Layout.fillHeight: true

        WaitingTable {
            anchors.fill: parent
            visible: height > 140 * Theme.dp
            avatar: root.online.me.person.avatar
            picture: root.online.me.person.picture
        }
    }
    Paragraph {
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("House rules: %1").arg(root.club.rules)
    }
    BookedTableSheet {
        id: booked

        online: root.online
    }
}
