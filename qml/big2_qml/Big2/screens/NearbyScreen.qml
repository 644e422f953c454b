pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"
import "../lobby"
import "../night"

Page {
    id: root

    readonly property NearbyViewModel nearby: app.nearby
    readonly property bool stuck: nearby.tables.count === 0 && (nearby.stumped || nearby.offline)

    objectName: "nearbyScreen"
    title: qsTr("Play nearby")
    fills: true
    onCurrentChanged: {
        nearby.setSearching(current);
        code.close();
    }

    tools: FaceButton {
        objectName: "profile"
        avatar: root.app.settings.avatar
        // Without a name, a player is called after the picture that a table gives them.
        text: root.app.settings.name || qsTr("Add your name")
        Accessible.name: root.app.settings.name ? qsTr("Change your name and picture, now %1").arg(text) : text
        onClicked: profile.open()
    }
    side: Advice {
        Layout.fillHeight: root.twoPanes
        stuck: root.stuck
    }
    actions: GridLayout {
        columns: Theme.low ? 1 : 2
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap

        Button {
            objectName: "passAndPlay"
            Layout.fillWidth: true
            horizontalPadding: Theme.gap
            text: qsTr("Pass and play")
            onClicked: root.open("PassAndPlay", {})
        }
        Button {
            objectName: "enterCode"
            Layout.fillWidth: true
            horizontalPadding: Theme.gap
            text: qsTr("Join with a code")
            onClicked: code.open()
        }
    }
    mainAction: MainButton {
        objectName: "hostTable"
        focus: true
        text: qsTr("Host a table")
        onClicked: root.open("Host", {})
    }

    Repeater {
        model: root.nearby.unfinished

        KeptTable {
            onResumeWanted: root.nearby.resume(modelData.id)
            onForgetWanted: {
                forgetting.tableId = modelData.id;
                forgetting.name = modelData.name;
                forgetting.open();
            }
        }
    }
    Repeater {
        model: root.nearby.tables

        TableRow {
            required property int index

            objectName: `table:${index}`
            onClicked: root.nearby.join(modelData.id)
        }
    }
    Ripples {
        avatar: root.app.settings.avatar
        iconName: root.nearby.offline ? "wifi-off" : "wifi"
    }
    Caption {
        title: root.nearby.tables.count ? qsTr("Tap a table to join it.") : root.nearby.offline ? qsTr("This device is on no network") : root.stuck ? qsTr("No table yet. Still looking.") : qsTr("Looking for tables on this network…")
    }
    LastTally { view: root }

    CodeSheet {
        id: code

        nearby: root.nearby
    }
    ProfileSheet {
        id: profile

        settings: root.app.settings
    }
    ConfirmSheet {
        id: forgetting

        property string tableId
        property string name

        title: qsTr("Forget this table?")
        text: qsTr("%1 will no longer be offered here. If you were its host, its match cannot be continued.").arg(name)
        confirmText: qsTr("Forget")
        onConfirmed: root.nearby.forget(tableId)
    }
}
