import QtQuick

// Takes a code from the player's other device, or their recovery code.
EntrySheet {
    id: root

    title: qsTr("Sign in with a code")
    field.placeholderText: qsTr("Code or link")
    hint: qsTr("Get a code under Your account on your other device. If that device is lost, enter your recovery code.")
    actionText: qsTr("Continue")
    onEntered: text => online.pasting.useAccountCode(text)
    onAboutToHide: online.pasting.cancel()

    Connections {
        target: root.online.pasting
        enabled: root.visible

        function onAnswered(why: string) {
            root.problem = why;
            if (why === "")
                root.close();
        }
    }
}
