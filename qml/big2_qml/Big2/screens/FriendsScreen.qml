pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
import Big2.Backend
import "../controls"
import "../lobby"
import "../online"
import "../social"

// The player's friends, the people of their recent tables, and those whom they have shut out.
Page {
    id: root

    readonly property OnlineViewModel online: app.online
    readonly property SocialViewModel social: online.social
    // It was opened from a lobby.
    property bool inviting
    property string list: "friends"
    readonly property RowModel rows: list === "friends" ? social.friends : list === "recent" ? social.recent : social.silenced
    readonly property var headlines: ({
        friends: qsTr("Bring your friends"),
        recent: qsTr("Nobody yet"),
        silenced: qsTr("Nobody is blocked or muted")
    })
    readonly property var hints: ({
        friends: social.offered ? qsTr("Send a friend your code, or enter theirs. You can also add the people you have played with.") : qsTr("None of your Facebook friends plays here yet."),
        recent: qsTr("The people you play with on this server will be listed here."),
        silenced: qsTr("To mute, block or report somebody, tap their picture at a table.")
    })

    objectName: "friendsScreen"
    title: inviting ? qsTr("Invite friends") : qsTr("Friends")
    fills: true
    showsSide: social.offered && (list === "friends" || !Theme.portrait)
    Component.onCompleted: social.lookUp()

    side: FriendCode {
        Layout.fillHeight: root.twoPanes
        online: root.online
    }
    actions: Button {
        objectName: "facebook"
        Layout.fillWidth: true
        visible: root.online.facebook && !root.online.me.sharesFriends && !root.inviting
        text: Theme.low ? "Facebook" : qsTr("Find Facebook friends")
        onClicked: root.online.login.continueWithFacebook()
    }
    mainAction: MainButton {
        objectName: "addFriend"
        focus: true
        enabled: root.online.connected
        text: root.social.offered ? qsTr("Add a friend") : qsTr("Done")
        onClicked: root.social.offered ? adding.open() : root.back()
    }

    Poll {
        online: root.online
        topic: "friends"
        running: true
    }
    Segmented {
        objectName: "list"
        visible: root.social.offered
        label: root.title
        options: [
            { value: "friends", text: qsTr("Friends") },
            { value: "recent", text: qsTr("Recent") },
            { value: "silenced", text: qsTr("Blocked") }
        ]
        value: root.list
        onChosen: wanted => root.list = wanted
    }
    Problem { text: !root.online.connected ? qsTr("Reconnecting…") : adding.visible || contact.visible ? "" : root.social.problem || root.online.problem }
    Loader {
        Layout.fillWidth: true
        active: !root.inviting && root.online.inviter.exists
        visible: active
        sourceComponent: Invited { online: root.online }
    }
    EmptyState {
        visible: root.rows.count === 0
        cards: root.list === "friends" ? [32, 38, 43] : [-1, -1, -1]
        title: root.headlines[root.list]
        text: root.hints[root.list]
    }
    Repeater {
        model: root.rows

        ContactRow {
            enabled: root.online.connected
            social: root.social
            undoing: root.list === "silenced"
            mayInvite: root.inviting || !root.online.me.seated
            onMoreWanted: contact.show(modelData.id)
        }
    }
    Item {
        Layout.fillWidth: true
        Layout.fillHeight: true
        visible: root.rows.count > 0

        CardFan {
            anchors.centerIn: parent
            width: parent.width
            height: Math.min(0.7 * parent.height, 200 * Theme.dp)
            visible: height > 100 * Theme.dp
            cards: root.list === "friends" ? [32, 38, 43] : [-1, -1, -1]
        }
    }

    RequestSheet {
        id: adding

        online: root.online
        title: qsTr("Add a friend")
        field.placeholderText: qsTr("Code or link")
        hint: qsTr("Your friend finds their code under Friends.")
        actionText: qsTr("Add")
        onEntered: text => problem = root.social.addFriend(text) || root.social.problem
    }
    ContactSheet {
        id: contact

        online: root.online
        atTable: root.inviting
    }
}
