pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
import Big2.Backend
import "../controls"
import "../lobby"

// A quick match, or the seat that the player still has, and the server's lists.
ColumnLayout {
    id: root

    required property View view
    readonly property OnlineViewModel online: view.app.online
    readonly property bool seated: online.me.seated

    signal clubWanted

    enabled: online.connected
    spacing: Theme.gap

    component ListTile: Swatch {
        id: tile

        // Of the list that it opens, if it opens one.
        property string topic
        required property string iconName
        required property View view

        Layout.fillHeight: true
        pictureHeight: (Theme.phone ? 24 : 44) * Theme.dp
        Accessible.role: Accessible.Button
        Accessible.checkable: false
        onClicked: if (topic) view.open("OnlineList", { topic, title: text })

        Icon {
            anchors.centerIn: parent
            width: tile.pictureHeight
            name: tile.iconName
            color: Theme.gold
        }
    }

    Poll {
        online: root.online
        topic: root.seated ? "account" : "tables"
        running: root.view.current
    }
    Poll {
        online: root.online
        topic: "friends"
        interval: 15000
        running: root.view.current && root.online.social.friends.count > 0
    }
    Panel {
        Layout.fillHeight: true
        visible: root.seated
        tint: Theme.lacquer
        fills: true

        GridLayout {
            columns: Theme.low ? 2 : 1
            columnSpacing: Theme.margin
            rowSpacing: Theme.margin
            uniformCellWidths: true

            WaitingTable {
                implicitHeight: 130 * Theme.dp
                avatar: root.online.me.person.avatar
                picture: root.online.me.person.picture
                others: seats
            }
            Caption {
                title: qsTr("Your seat is waiting")
                text: qsTr("A bot plays for you while you are away. If the match ends without you, you come last.")
            }
        }
    }
    Panel {
        Layout.fillHeight: true
        visible: !root.seated
        title: Theme.low ? "" : qsTr("Quick match")
        fills: true

        GridLayout {
            columns: root.online.presets.count > 6 && !Theme.narrow ? 4 : 3
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap
            uniformCellWidths: true

            Repeater {
                model: root.online.presets

                Swatch {
                    id: preset

                    required property ListedRules modelData

                    objectName: `preset:${modelData.id}`
                    pictureHeight: (Theme.phone ? 34 : 48) * Theme.dp
                    text: modelData.name
                    lit: modelData.chosen
                    onClicked: root.online.choosePreset(modelData.id)

                    RulesPicture {
                        anchors.centerIn: parent
                        width: parent.width
                        height: Math.min(parent.height, 0.85 * width)
                        rules: preset.modelData
                    }
                }
            }
        }
        Paragraph {
            visible: !Theme.low
            text: root.online.presetDescription
        }
    }
    GridLayout {
        Layout.fillHeight: false
        columns: Theme.narrow && visibleChildren.length > 3 ? 2 : Math.max(1, visibleChildren.length)
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap
        uniformCellWidths: true

        ListTile {
            objectName: "club"
            visible: root.online.club.offered && !root.seated
            view: root.view
            iconName: "crown"
            text: root.online.club.current.exists ? qsTr("Your club") : qsTr("My clubs")
            onClicked: root.clubWanted()
        }
        ListTile {
            objectName: "friends"
            visible: root.online.facebook || root.online.social.offered
            view: root.view
            iconName: "people"
            text: root.online.social.friendsOn > 0 ? qsTr("Friends on: %1").arg(root.online.social.friendsOn) : qsTr("Friends")
            onClicked: root.view.open("Friends", {})
        }
        ListTile {
            objectName: "leaders"
            view: root.view
            topic: "leaders"
            iconName: "trophy"
            text: qsTr("Leaderboard")
        }
        ListTile {
            objectName: "onlineHistory"
            view: root.view
            topic: "history"
            iconName: "list"
            text: qsTr("Your matches")
        }
    }
}
