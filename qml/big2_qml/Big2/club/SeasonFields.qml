import QtQuick
import QtQuick.Layouts
import Big2
import "../controls"

// A new season's name and length.
ColumnLayout {
    id: root

    readonly property alias name: field.text
    property int weeks: 13

    Layout.fillHeight: false
    spacing: Theme.gap

    TextField {
        id: field

        objectName: "seasonName"
        placeholderText: qsTr("The season’s name, if you like")
        maximumLength: 40
    }
    Segmented {
        objectName: "weeks"
        label: qsTr("The season’s length")
        options: [4, 13, 26, 0].map(value => ({ value, text: value ? qsTr("%1 weeks").arg(value) : qsTr("No end") }))
        value: root.weeks
        onChosen: weeks => root.weeks = weeks
    }
}
