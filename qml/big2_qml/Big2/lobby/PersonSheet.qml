import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"
import "../night"
import "../social"

// One person at a table, in the lobby or during a match, and all that can be done about them.
Sheet {
    id: root

    required property AppViewModel app
    readonly property EveningViewModel evening: app.visit.evening
    readonly property PersonAtTable person: evening.chosen
    readonly property bool gone: !person.exists
    readonly property bool online: app.visit.lobby.online

    function show(id: string) {
        evening.choose(id);
        if (online)
            app.online.social.chooseAtTable(id);
        open();
    }

    title: person.name
    onGoneChanged: if (gone) {
        removing.close();
        close();
    }

    banner: [
        PersonLine {
            person: root.person
            faceSize: (Theme.phone ? 56 : 80) * Theme.dp
        },
        IconButton {
            objectName: "closePerson"
            iconName: "close"
            text: qsTr("Close")
            fill: "transparent"
            onClicked: root.close()
        }
    ]

    component Action: Button {
        Layout.fillWidth: true
    }

    MuteSwitch {
        visible: !root.person.mine && !(root.online && root.app.online.social.chosen.blocked)
        on: root.evening.chosenMuted
        onSwitched: wanted => root.evening.mute(root.person.id, wanted)
    }
    SwitchRow {
        objectName: "allowHints"
        visible: root.person.mayGetHints
        text: qsTr("Allow hints")
        detail: qsTr("For a child or a beginner. Everyone can see who has them.")
        on: root.person.hints
        onSwitched: wanted => root.evening.allowHints(root.person.id, wanted)
    }
    Action {
        objectName: "excusePerson"
        visible: root.person.excusable
        iconName: "bot"
        text: qsTr("Let a bot play")
        onClicked: {
            root.evening.excuse(root.person.id);
            root.close();
        }
    }
    Action {
        objectName: "unseatPerson"
        visible: root.person.unseatable
        iconName: "bot"
        text: qsTr("Free this seat")
        onClicked: removing.ask(false)
    }
    Action {
        objectName: "removePerson"
        visible: root.person.removable
        iconName: "leave"
        text: qsTr("Remove for the evening")
        onClicked: removing.ask(true)
    }
    // By its address, since its types exist only once online play has been loaded.
    Loader {
        readonly property bool wanted: root.visible && root.online && !root.person.mine && root.app.online.social.offered

        Layout.fillWidth: true
        visible: wanted
        onWantedChanged: {
            if (wanted)
                setSource("../social/ContactActions.qml", { online: root.app.online, name: root.person.name });
            else
                source = "";
        }
    }

    ConfirmSheet {
        id: removing

        property bool forGood

        function ask(lasting: bool) {
            forGood = lasting;
            text = (forGood ? qsTr("%1 cannot come back to this table. Their points stay in the tally.") : qsTr("%1 leaves the table, and can join again.")).arg(root.person.name);
            open();
        }

        title: qsTr("Remove this player?")
        confirmText: qsTr("Remove")
        onConfirmed: {
            if (forGood)
                root.evening.remove(root.person.id);
            else
                root.evening.unseat(root.person.id);
            root.close();
        }
    }
}
