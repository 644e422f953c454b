import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"
import "../lobby"

// A new code that signs another device in: soon and once, or whenever this one is lost.
Sheet {
    id: root

    required property OnlineViewModel online
    readonly property AccountViewModel account: online.account
    property bool forRecovery

    function make(recovery: bool) {
        forRecovery = recovery;
        account.makeCode(recovery);
        open();
    }

    title: forRecovery ? qsTr("Your recovery code") : qsTr("Use on another device")
    iconName: forRecovery ? "lock" : "swap"
    maxWidth: 600 * Theme.dp
    onAboutToHide: account.forgetCode()

    actions: [
        CopyButton {
            objectName: "copyAccountLink"
            Layout.fillWidth: true
            enabled: root.account.code !== ""
            label: qsTr("Copy the link")
            onClicked: root.online.copyText(root.account.link)
        },
        Button {
            objectName: "codeDone"
            Layout.fillWidth: true
            primary: true
            text: qsTr("Done")
            onClicked: root.close()
        }
    ]

    Problem { text: root.account.problem }
    CodePlate {
        objectName: "accountCode"
        visible: root.account.problem === ""
        code: root.account.code || "…"
    }
    Paragraph {
        visible: root.account.code !== ""
        text: (root.forRecovery ? qsTr("Write it down with the address %1, and keep it away from this device. It is not shown again. Using it signs your other devices out.") : qsTr("On the other device, choose Play online, enter the address %1, and choose “I have an account”. The code works once, within %2 minutes.").replace("%2", root.account.minutes)).arg(root.account.address)
        color: Theme.text
        font.pixelSize: Theme.low ? Theme.fontSmall : Theme.fontBody
    }
    Remark {
        iconName: "warning"
        text: root.account.code !== "" ? qsTr("Whoever has this code can take your account.") : ""
    }
}
