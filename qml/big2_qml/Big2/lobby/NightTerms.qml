import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"

// The host's choices for a table that may have more people than seats.
ColumnLayout {
    id: root

    required property HostingViewModel hosting

    Layout.fillHeight: false
    spacing: Theme.gap / 2

    Segmented {
        objectName: "rotation"
        label: qsTr("Taking turns")
        options: root.hosting.rotations.items
        value: root.hosting.rotation
        onChosen: rotation => root.hosting.setRotation(rotation)
    }
    Paragraph { text: root.hosting.rotationDescription }
    SwitchRow {
        objectName: "inTheMiddle"
        text: qsTr("Table in the middle")
        detail: qsTr("This device takes no seat, and shows the pile and the scores to all.")
        on: root.hosting.inTheMiddle
        onSwitched: wanted => root.hosting.setInTheMiddle(wanted)
    }
    SwitchRow {
        objectName: "spectators"
        text: qsTr("Spectators")
        detail: qsTr("They see the table, and nobody’s hand.")
        on: root.hosting.spectators
        onSwitched: wanted => root.hosting.setSpectators(wanted)
    }
}
