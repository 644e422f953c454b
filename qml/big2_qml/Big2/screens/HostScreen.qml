import QtQuick
import QtQuick.Layouts
import Big2
import "../controls"
import "../lobby"

// The terms of a table, before it opens or from its lobby.
Page {
    id: root

    property bool changing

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
            onClicked: if (root.current) root.app.nearby.host(terms.name, terms.turnSeconds)
        }
    }

    TermsChoice {
        id: terms

        view: root
        clocks: [0, 15, 30, 60]
        turnSeconds: root.app.nearby.turnSeconds
        Component.onCompleted: name = root.app.nearby.tableName
    }
    Connections {
        target: root.app.nearby

        function onRefused(why: string) {
            problem.text = why;
        }
    }
}
