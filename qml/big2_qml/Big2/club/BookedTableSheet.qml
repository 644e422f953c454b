import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"
import "../lobby"

// One booked table: who is coming, its invite, and the way in once it is open.
Sheet {
    id: root

    required property OnlineViewModel online
    property string bookingId
    readonly property ClubBooking booking: (online.club.current.bookings.items.find(each => each.id === bookingId) ?? null) as ClubBooking

    function show(id: string) {
        bookingId = id;
        online.club.forgetProblem();
        open();
    }

    title: booking?.name ?? ""
    iconName: "cards"
    maxWidth: 520 * Theme.dp
    onBookingChanged: if (!booking) close()

    actions: MainButton {
        objectName: "joinBooked"
        enabled: root.booking?.live ?? false
        text: enabled ? qsTr("Join the table") : qsTr("Not open yet")
        onClicked: {
            root.close();
            root.online.join(root.bookingId);
        }
    }

    Paragraph {
        text: root.booking ? `${root.booking.when} · ${root.booking.note}` : ""
        color: Theme.text
        font.pixelSize: Theme.fontBody
    }
    Problem { text: root.online.club.problem }
    SwitchRow {
        objectName: "coming"
        text: qsTr("I am coming")
        on: root.booking?.coming ?? false
        onSwitched: wanted => root.online.club.attend(root.bookingId, wanted)
    }
    RowLayout {
        spacing: Theme.gap

        CopyButton {
            objectName: "copyBooking"
            Layout.fillWidth: true
            label: qsTr("Copy the invite")
            onClicked: root.online.copyText(root.booking?.invitation ?? "")
        }
        Button {
            objectName: "callOff"
            Layout.fillWidth: true
            visible: root.booking?.own ?? false
            ink: Theme.loss
            text: qsTr("Call it off")
            onClicked: root.online.club.callOff(root.bookingId)
        }
    }
}
