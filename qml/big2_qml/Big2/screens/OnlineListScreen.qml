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

// The leaderboard, or the player's matches.
Page {
    id: root

    required property string topic
    readonly property OnlineViewModel online: app.online
    readonly property RowModel rows: topic === "leaders" ? online.leaders : online.history
    readonly property var headlines: ({
        leaders: qsTr("First place is up for grabs"),
        history: qsTr("Your first match awaits")
    })
    readonly property var hints: ({
        leaders: qsTr("Nobody has finished a rated match yet. A match is rated when people fill every seat."),
        history: qsTr("The matches that you finish on this server will be listed here.")
    })

    objectName: "onlineListScreen"
    fills: true
    showsSide: rows.count > 0
    Component.onCompleted: online.social.forgetProblem()

    side: PlayerCard {
        Layout.fillHeight: true
        person: root.online.me.person
    }
    mainAction: MainButton {
        objectName: "fromList"
        enabled: root.online.me.seated || root.online.connected
        focus: true
        text: root.online.me.seated ? qsTr("Done") : qsTr("Find a match")
        onClicked: root.online.me.seated ? root.back() : root.online.quickMatch()
    }

    Poll {
        online: root.online
        topic: root.topic
        running: true
        repeat: false
    }
    ContactSheet {
        id: contact

        online: root.online
    }
    Problem { text: contact.visible ? "" : root.online.social.problem || root.online.problem }
    Invited { online: root.online }
    EmptyState {
        visible: root.rows.count === 0
        cards: root.topic === "leaders" ? [48, 49, 50, 51] : [-1, -1, -1]
        title: root.headlines[root.topic]
        text: root.hints[root.topic]
    }
    Repeater {
        model: root.rows

        PersonRow {
            id: line

            required property int index
            required property ListEntry modelData

            objectName: `row:${index}`
            row: modelData

            IconButton {
                objectName: `rematch:${line.index}`
                visible: line.row.rematchable && root.online.social.offered && !root.online.me.seated
                enabled: root.online.connected
                iconName: "restart"
                text: qsTr("Ask for a rematch")
                onClicked: root.online.social.rematch(line.row.id)
            }
            MoreButton {
                objectName: `more:${line.index}`
                visible: root.topic === "leaders" && root.online.social.offered
                enabled: !line.row.lit
                opacity: enabled ? 1 : 0
                name: line.row.name
                onClicked: contact.show(line.row.id)
            }
        }
    }
    Item {
        Layout.fillWidth: true
        Layout.fillHeight: true
        visible: root.rows.count > 0

        Emblem {
            anchors.centerIn: parent
            width: 0.7 * parent.width
            height: 0.7 * parent.height
            visible: height > 100 * Theme.dp
            name: "online"
        }
    }
}
