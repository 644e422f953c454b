import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../club"
import "../controls"
import "../lobby"

// A club's name, house rules and turn clock: when it is founded, or changed later.
Page {
    id: root

    required property bool founding
    readonly property ClubViewModel club: app.online.club
    property int turnSeconds: 30
    property string mistake

    objectName: "clubTermsScreen"
    title: founding ? qsTr("Start a club") : qsTr("Name and rules")
    fills: true
    Component.onCompleted: {
        app.setup.setHosting(true);
        club.forgetProblem();
        if (!founding) {
            name.text = club.current.name;
            turnSeconds = club.current.turnSeconds;
        }
    }
    Component.onDestruction: app.setup.setHosting(false)
    onMistakeChanged: if (mistake !== "" && name.text.trim() === "") name.forceActiveFocus()

    actions: Problem {
        objectName: "clubProblem"
        text: root.mistake || root.club.problem
    }
    mainAction: MainButton {
        objectName: "saveClub"
        focus: true
        enabled: root.app.online.connected
        text: root.founding ? qsTr("Start the club") : qsTr("Save")
        onClicked: root.mistake = root.founding ? root.club.found(name.text, root.turnSeconds, season.name, season.weeks) : root.club.changeTerms(name.text, root.turnSeconds, newRules.on)
    }
    side: [
        Panel {
            visible: root.founding
            title: qsTr("The first season")
            tint: Theme.mulberry

            SeasonFields { id: season }
        },
        Panel {
            Layout.fillHeight: true
            title: qsTr("Turn clock")
            fills: true

            Segmented {
                objectName: "clock"
                label: qsTr("Turn clock")
                options: [15, 30, 60].map(value => ({ value, text: qsTr("%1 s").arg(value) }))
                value: root.turnSeconds
                onChosen: seconds => root.turnSeconds = seconds
            }
            Item {
                Layout.fillWidth: true
                Layout.fillHeight: true

                WaitingTable {
                    anchors.fill: parent
                    visible: height > 140 * Theme.dp
                    avatar: root.app.settings.avatar
                }
            }
        }
    ]

    TextField {
        id: name

        objectName: "clubName"
        placeholderText: qsTr("The club’s name")
        maximumLength: root.app.setup.maxTitleLength
        font.pixelSize: Theme.fontLarge
        onTextEdited: root.mistake = ""
    }
    Panel {
        Layout.fillHeight: true
        title: Theme.low ? "" : qsTr("House rules")
        fills: true

        SwitchRow {
            id: newRules

            objectName: "newRules"
            visible: !root.founding
            on: root.founding
            text: qsTr("Choose other rules")
            detail: qsTr("House rules: %1").arg(root.club.current.rules)
            onSwitched: wanted => on = wanted
        }
        RulesChoice {
            enabled: newRules.on
            view: root
            pictured: !Theme.phone
        }
        LengthChoice {
            enabled: newRules.on
            setup: root.app.setup
        }
    }
    Connections {
        target: root.club

        function onDone() {
            root.back();
        }
    }
}
