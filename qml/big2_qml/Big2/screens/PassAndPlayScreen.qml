pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"
import "../lobby"
import "../night"

// Several people at this one device: their saved matches, and the seats and rules of a new one.
Page {
    id: root

    readonly property PassAndPlayViewModel game: app.passAndPlay

    objectName: "passAndPlayScreen"
    title: qsTr("Pass and play")
    fills: true
    sideWidth: Math.round(0.55 * width)
    Component.onCompleted: {
        app.setup.setHosting(true);
        game.refresh();
    }
    Component.onDestruction: app.setup.setHosting(false)

    side: [
        Panel {
            Layout.fillHeight: true
            title: qsTr("Rules")
            fills: true

            RulesChoice {
                view: root
                pictured: !Theme.phone
            }
        },
        LengthChoice { setup: root.app.setup }
    ]
    actions: Problem {
        objectName: "seatsProblem"
        text: root.game.problem
    }
    mainAction: MainButton {
        objectName: "dealRound"
        focus: true
        text: qsTr("Deal the cards")
        onClicked: if (root.current) root.game.start()
    }

    Repeater {
        model: root.game.unfinished

        KeptTable {
            onResumeWanted: root.game.resume(modelData.id)
            onForgetWanted: {
                deleting.matchId = modelData.id;
                deleting.text = qsTr("%1 will be gone for good.").arg(modelData.name);
                deleting.open();
            }
        }
    }
    Panel {
        Layout.fillHeight: true
        title: Theme.low ? "" : qsTr("Who is playing?")
        tint: Theme.indigo
        fills: true

        Paragraph {
            visible: !Theme.low
            text: qsTr("Take turns on this device. A cover hides each hand until its owner asks for it.")
        }
        Repeater {
            model: root.game.seats

            SharedSeatRow {
                Layout.fillHeight: true
                game: root.game
                maxNameLength: root.app.settings.maxNameLength
            }
        }
    }

    ConfirmSheet {
        id: deleting

        property string matchId

        title: qsTr("Delete this match?")
        iconName: "trash"
        confirmText: qsTr("Delete")
        onConfirmed: root.game.discard(matchId)
    }
}
