import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"

Sheet {
    id: root

    required property NearbyViewModel nearby

    title: qsTr("Join with a code")
    onAboutToShow: problem.text = ""
    onOpened: field.forceActiveFocus()

    actions: Button {
        objectName: "joinTyped"
        Layout.fillWidth: true
        primary: true
        text: qsTr("Join")
        onClicked: root.nearby.joinTyped(field.text)
    }

    TextField {
        id: field

        objectName: "typedCode"
        placeholderText: qsTr("Code or address")
        maximumLength: 300
        inputMethodHints: Qt.ImhNoPredictiveText | Qt.ImhPreferLatin
        font.pixelSize: Theme.fontLarge
        onTextEdited: problem.text = ""
        onAccepted: root.nearby.joinTyped(text)
    }
    Remark {
        id: problem

        objectName: "codeProblem"
        iconName: "warning"
        color: Theme.loss
        onTextChanged: if (text !== "") Accessible.announce(text)
    }
    Paragraph {
        visible: problem.text === ""
        text: qsTr("The code is on the host’s screen. An address works too, with or without its port.")
    }
    Connections {
        target: root.nearby
        enabled: root.visible

        function onRefused(why: string) {
            problem.text = why;
        }
    }
}
