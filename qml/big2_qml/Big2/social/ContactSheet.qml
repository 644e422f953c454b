import QtQuick
import QtQuick.Layouts
import Big2.Backend
import "../controls"

// Somebody in one of the server's lists, and all that can be done about them.
Sheet {
    id: root

    required property OnlineViewModel online
    property bool atTable
    readonly property Acquaintance them: online.social.chosen
    readonly property bool gone: !them.exists

    function show(accountId: string) {
        online.social.choose(accountId);
        open();
    }

    title: them.person.name
    iconName: "person"
    onGoneChanged: if (gone) close()
    onAboutToHide: choices.closeSheets()

    Button {
        objectName: "askRematch"
        Layout.fillWidth: true
        visible: root.them.rematch !== "" && !root.online.me.seated && !root.atTable
        enabled: root.online.connected
        iconName: "restart"
        text: qsTr("Ask for a rematch")
        onClicked: root.online.social.rematch(root.them.rematch)
    }
    MuteSwitch {
        visible: !root.them.blocked
        enabled: root.online.connected
        on: root.them.muted
        onSwitched: wanted => root.online.social.mute(wanted)
    }
    ContactActions {
        id: choices

        online: root.online
        name: root.title
    }
}
