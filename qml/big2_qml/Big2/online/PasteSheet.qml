import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"
import "../lobby"

Sheet {
    id: root

    required property OnlineViewModel online
    property bool waiting
    // Either kind of text is taken. This only says which the player came to enter.
    property bool forAddress

    function ask(address: bool) {
        forAddress = address;
        open();
    }

    function use() {
        problem.text = "";
        waiting = true;
        online.pasting.use(field.text);
    }

    title: forAddress ? qsTr("Enter an address") : qsTr("Use an invite")
    maxWidth: 560 * Theme.dp
    onAboutToShow: field.text = problem.text = ""
    onAboutToHide: {
        waiting = false;
        online.pasting.cancel();
    }
    onOpened: field.forceActiveFocus()

    actions: MainButton {
        objectName: "usePasted"
        text: root.waiting ? qsTr("Connecting…") : qsTr("Continue")
        onClicked: if (root.opened) root.use()
    }

    RowLayout {
        spacing: Theme.gap

        TextField {
            id: field

            objectName: "pasted"
            placeholderText: root.forAddress ? "192.168.1.20" : qsTr("Invite, code or address")
            maximumLength: 2000
            inputMethodHints: Qt.ImhNoPredictiveText | Qt.ImhNoAutoUppercase | Qt.ImhPreferLatin
            Accessible.name: root.title
            onTextEdited: problem.text = ""
            onAccepted: root.use()
        }
        IconButton {
            objectName: "fromClipboard"
            iconName: "paste"
            text: qsTr("Paste")
            onClicked: field.text = root.online.pasting.clipboardText()
        }
    }
    Problem {
        id: problem

        objectName: "pasteProblem"
    }
    Paragraph {
        visible: problem.text === ""
        text: root.forAddress ? qsTr("The server’s name or IP address, with its port if it has its own. An invite works too.") : qsTr("An invite names a server and a table. On the same server, the table’s code is enough.")
    }
    Connections {
        target: root.online.pasting
        enabled: root.visible

        function onAnswered(why: string) {
            root.waiting = false;
            problem.text = why;
            if (why === "")
                root.close();
        }
    }
}
