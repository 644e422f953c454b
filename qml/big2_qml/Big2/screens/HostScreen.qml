import QtQuick
import QtQuick.Layouts
import Big2
import "../controls"
import "../lobby"

// The terms of a table, before it opens or from its lobby.
Page {
    id: root

    property bool changing
    property int turnSeconds: app.nearby.turnSeconds

    objectName: "hostScreen"
    title: changing ? qsTr("Change the table") : qsTr("Host a table")

    actions: ColumnLayout {
        Remark {
            id: problem

            objectName: "termsProblem"
            iconName: "warning"
            color: Theme.loss
        }
        Button {
            objectName: "openTable"
            Layout.fillWidth: true
            focus: true
            primary: true
            text: root.changing ? qsTr("Save") : qsTr("Open the table")
            onClicked: if (root.current) root.app.nearby.host(name.text, root.turnSeconds)
        }
    }

    TextField {
        id: name

        objectName: "tableName"
        placeholderText: qsTr("The table’s name, if you like")
        maximumLength: root.app.nearby.maxNameLength
        Component.onCompleted: text = root.app.nearby.tableName
    }
    Panel {
        title: qsTr("Rules")

        RulesChoice { view: root }
    }
    Panel {
        title: qsTr("Length")

        Segmented {
            objectName: "length"
            label: qsTr("Length")
            options: root.app.setup.lengths
            value: root.app.setup.deals
            onChosen: deals => root.app.setup.setDeals(deals)
        }
    }
    Panel {
        title: qsTr("Turn clock")

        Segmented {
            objectName: "clock"
            label: qsTr("Turn clock")
            options: [0, 15, 30, 60].map(value => ({ value, text: value ? qsTr("%1 s").arg(value) : qsTr("Off") }))
            value: root.turnSeconds
            onChosen: seconds => root.turnSeconds = seconds
        }
        Paragraph { text: qsTr("When time runs out, the player passes, or leads their lowest card.") }
    }
    Connections {
        target: root.app.nearby

        function onRefused(why: string) {
            problem.text = why;
        }
    }
}
