import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"

// What a guest can do to keep an account: name it, take it elsewhere, and insure it.
ColumnLayout {
    id: root

    required property OnlineViewModel online
    required property SettingsViewModel settings

    Layout.fillHeight: false
    enabled: online.connected
    spacing: Theme.gap

    component Tool: Button {
        Layout.fillWidth: true
    }

    Tool {
        objectName: "changeName"
        iconName: "edit"
        text: qsTr("Change your name")
        onClicked: {
            naming.open();
            naming.field.text = root.online.me.person.name;
        }
    }
    Tool {
        objectName: "moveAccount"
        iconName: "swap"
        text: qsTr("Use on another device")
        onClicked: showing.make(false)
    }
    Tool {
        objectName: "recoveryCode"
        iconName: "lock"
        outline: root.online.account.recoverable ? Theme.line : Theme.gold
        text: root.online.account.recoverable ? qsTr("Replace your recovery code") : qsTr("Get a recovery code")
        onClicked: root.online.account.recoverable ? replacing.open() : showing.make(true)
    }

    RequestSheet {
        id: naming

        online: root.online
        title: qsTr("Change your name")
        forCode: false
        field.maximumLength: root.settings.maxNameLength
        hint: qsTr("This is your name on this server, on all your devices.")
        actionText: qsTr("Save")
        onEntered: text => root.online.account.rename(text)
    }
    AccountCodeSheet {
        id: showing

        online: root.online
    }
    ConfirmSheet {
        id: replacing

        title: qsTr("Replace your code?")
        text: qsTr("The recovery code that you have now stops working.")
        confirmText: qsTr("Get a new code")
        onConfirmed: showing.make(true)
    }
}
