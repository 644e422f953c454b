pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"

// Asks the host before the evening ends for everybody, with the standings that it would end on.
ConfirmSheet {
    id: root

    required property VisitViewModel visit

    title: qsTr("Close the table?")
    text: visit.evening.closingText
    confirmText: qsTr("Close the table")
    maxWidth: 540 * Theme.dp
    onConfirmed: visit.closeTable()

    Standings {
        Layout.fillWidth: true
        tally: root.visit.tally.report
        visible: tally.standings.count > 0
        rowHeight: 40 * Theme.dp
    }
}
