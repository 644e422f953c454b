import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"
import "../lobby"

// What a server can be asked to do about the person who is `social.chosen`.
ColumnLayout {
    id: root

    required property OnlineViewModel online
    required property string name
    readonly property SocialViewModel social: online.social
    readonly property Acquaintance them: social.chosen

    function closeSheets() {
        blocking.close();
        reporting.close();
    }

    enabled: online.connected
    spacing: Theme.gap

    component Action: Button {
        Layout.fillWidth: true
    }

    Problem { text: reporting.visible ? "" : root.social.problem }
    Remark {
        iconName: "check"
        text: root.social.news
        onTextChanged: if (text !== "") Accessible.announce(text)
    }
    Remark { text: root.them.blocked ? qsTr("Blocked. You will not be seated together again.") : root.them.friendship === "facebook" ? qsTr("You are friends on Facebook.") : "" }
    Action {
        objectName: "befriend"
        visible: root.them.mayBefriend || root.them.friendship === "asking"
        iconName: "person-add"
        text: root.them.mayBefriend ? qsTr("Add as a friend") : qsTr("Accept the friend request")
        onClicked: root.social.befriend(true)
    }
    Action {
        objectName: "unfriend"
        visible: ["asked", "asking", "friends"].includes(root.them.friendship)
        iconName: "minus"
        text: root.them.friendship === "asked" ? qsTr("Withdraw the friend request") : root.them.friendship === "asking" ? qsTr("Decline") : qsTr("Remove from friends")
        onClicked: root.social.befriend(false)
    }
    RowLayout {
        spacing: Theme.gap
        uniformCellSizes: true

        Action {
            objectName: "block"
            iconName: "lock"
            text: root.them.blocked ? qsTr("Unblock") : qsTr("Block")
            onClicked: root.them.blocked ? root.social.block(false) : blocking.open()
        }
        Action {
            objectName: "report"
            iconName: "warning"
            ink: Theme.loss
            text: qsTr("Report")
            onClicked: reporting.open()
        }
    }

    ConfirmSheet {
        id: blocking

        title: qsTr("Block %1?").arg(root.name)
        text: qsTr("You will not hear them or be seated with them again, and they cannot invite you. They are not told. A match that is on carries on.")
        confirmText: qsTr("Block")
        onConfirmed: root.social.block(true)
    }
    ReportSheet {
        id: reporting

        social: root.social
        title: qsTr("Report %1").arg(root.name)
    }
}
