import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"
import "../lobby"

// The terms of a table, nearby or online: before it opens, or from its lobby.
Page {
    id: root

    property bool online
    property bool changing
    readonly property HostingViewModel hosting: app.visit.hosting
    // Where strangers can join there must be a clock, or one could hold the table up for ever.
    readonly property list<int> clocks: listed.on ? [15, 30, 60] : [0, 15, 30, 60]
    property int turnSeconds

    function submit() {
        if (changing) {
            hosting.change(name.text, turnSeconds);
        } else if (online) {
            app.online.openTable(name.text, turnSeconds, listed.on);
            back();
        } else {
            app.nearby.host(name.text, turnSeconds);
        }
    }

    objectName: "hostScreen"
    title: changing ? qsTr("Change the table") : online ? qsTr("Open a table") : qsTr("Host a table")
    fills: true
    Component.onCompleted: {
        app.setup.setHosting(true);
        if (changing) {
            hosting.readTable();
            listed.on = hosting.listed;
        }
        name.text = hosting.name;
        turnSeconds = online && !changing ? 30 : hosting.turnSeconds;
    }
    Component.onDestruction: app.setup.setHosting(false)

    side: Panel {
        Layout.fillHeight: true
        title: Theme.low ? "" : qsTr("Your table")
        tint: root.online ? Theme.mulberry : Theme.indigo
        fills: true

        TextField {
            id: name

            objectName: "tableName"
            placeholderText: qsTr("The table’s name, if you like")
            maximumLength: root.app.setup.maxTitleLength
        }
        SwitchRow {
            id: listed

            objectName: "listed"
            visible: root.online && !root.changing
            text: qsTr("Open to everyone")
            detail: qsTr("Otherwise, only people with the invite or the code can join.")
            onSwitched: wanted => {
                on = wanted;
                root.turnSeconds = root.turnSeconds || (wanted ? 30 : 0);
            }
        }
        WaitingTable {
            visible: root.twoPanes && root.height > (root.online ? 900 : 760) * Theme.dp * Theme.textScale
            Layout.preferredHeight: 130 * Theme.dp
            avatar: root.app.settings.avatar
            seats: root.app.setup.bots.count + 1
            seated: !root.hosting.inTheMiddle
        }
        NightTerms { hosting: root.hosting }
    }
    actions: Problem {
        id: problem

        objectName: "termsProblem"
    }
    mainAction: MainButton {
        objectName: "openTable"
        focus: true
        text: root.changing ? qsTr("Save") : qsTr("Open the table")
        onClicked: if (root.current) root.submit()
    }

    Panel {
        Layout.fillHeight: root.twoPanes || !Theme.phone
        title: Theme.low ? "" : qsTr("Rules")
        fills: true

        RulesChoice {
            view: root
            pictured: !Theme.phone
        }
    }
    GridLayout {
        Layout.fillHeight: false
        columns: Theme.phone || root.body.width < 720 * Theme.dp * Theme.textScale ? 1 : 2
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap
        uniformCellWidths: true

        Panel {
            Layout.fillHeight: true
            title: qsTr("Length")

            LengthChoice { setup: root.app.setup }
        }
        Panel {
            Layout.fillHeight: true
            title: qsTr("Turn clock")

            Segmented {
                objectName: "clock"
                label: qsTr("Turn clock")
                options: root.clocks.map(value => ({ value, text: value ? qsTr("%1 s").arg(value) : qsTr("Off") }))
                value: root.turnSeconds
                onChosen: seconds => root.turnSeconds = seconds
            }
            Paragraph { text: qsTr("When time runs out, the player passes, or leads their lowest card.") }
        }
    }
    Connections {
        target: root.hosting

        function onRefused(why: string) {
            problem.text = why;
        }
    }
}
