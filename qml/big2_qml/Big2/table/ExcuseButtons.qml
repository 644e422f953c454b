pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"

// For the host: a button for each guest that the table is waiting for.
ColumnLayout {
    id: root

    required property TableViewModel table
    readonly property var guests: table.excusable
    property bool offered: true

    signal chosen(int seat, string name)

    visible: offered && guests.length > 0
    spacing: Theme.gap

    Repeater {
        model: root.guests.length

        Button {
            required property int index
            readonly property var guest: root.guests[index] ?? { seat: -1, name: "" }

            objectName: `excuse:${guest.seat}`
            Layout.fillWidth: true
            text: qsTr("Let a bot play for %1").arg(guest.name)
            onClicked: root.chosen(guest.seat, guest.name)
        }
    }
}
