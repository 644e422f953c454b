import QtQuick
import QtQuick.Layouts
import "../controls"
import "../lobby"

Page {
    id: root

    objectName: "onlineTableScreen"
    title: qsTr("Open a table")

    actions: Button {
        objectName: "openTable"
        Layout.fillWidth: true
        focus: true
        primary: true
        text: qsTr("Open the table")
        onClicked: {
            if (root.current)
                root.app.online.openTable(terms.name, terms.turnSeconds, listed.on);
            root.back();
        }
    }

    Panel {
        SwitchRow {
            id: listed

            objectName: "listed"
            text: qsTr("Open to everyone")
            detail: qsTr("Otherwise, only people with the invite or the code can join.")
            onSwitched: wanted => on = wanted
        }
    }
    TermsChoice {
        id: terms

        view: root
        clocks: [15, 30, 60]
        turnSeconds: 30
    }
}
