pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"
import "../lobby"

// The player's clubs, the ways into another, and what can be done about the one that is open.
Sheet {
    id: root

    required property View view
    readonly property ClubViewModel club: view.app.online.club

    signal pasteWanted

    title: qsTr("My clubs")
    iconName: "crown"
    maxWidth: 560 * Theme.dp
    onAboutToShow: club.forgetProblem()

    component Choice: Button {
        Layout.fillWidth: true
        font.pixelSize: Theme.phone ? Theme.fontSmall : Theme.fontBody
    }

    Paragraph {
        visible: root.club.clubs.count === 0
        text: qsTr("A club has its own house rules, a diary of tables and events, and a league. Start one, or use the invite that an organiser sent you.")
        color: Theme.text
        font.pixelSize: Theme.fontBody
    }
    Repeater {
        model: root.club.clubs

        RadioChip {
            required property int index
            required property ListEntry modelData

            objectName: `club:${index}`
            text: modelData.name
            lit: modelData.lit
            font.pixelSize: Theme.fontBody
            onClicked: {
                root.club.choose(modelData.id);
                root.close();
            }
        }
    }
    Problem { text: root.club.problem }
    GridLayout {
        columns: 2
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap
        uniformCellWidths: true

        Choice {
            objectName: "foundClub"
            text: qsTr("Start a club")
            onClicked: root.view.open("ClubTerms", { founding: true })
        }
        Choice {
            objectName: "pasteClub"
            text: qsTr("Use an invite")
            onClicked: {
                root.close();
                root.pasteWanted();
            }
        }
        Choice {
            objectName: "changeClub"
            visible: root.club.current.organiser
            text: qsTr("Name and rules")
            onClicked: root.view.open("ClubTerms", { founding: false })
        }
        Choice {
            objectName: "renewLinks"
            visible: root.club.current.organiser
            text: qsTr("Replace the links")
            onClicked: renewing.open()
        }
        Choice {
            objectName: "leaveClub"
            Layout.columnSpan: 2
            visible: root.club.current.exists
            ink: Theme.loss
            text: qsTr("Leave the club")
            onClicked: leaving.open()
        }
    }
    ConfirmSheet {
        id: renewing

        title: qsTr("Replace the club’s links?")
        text: qsTr("The invite and the address of the standings that you have sent will stop working. Members stay.")
        confirmText: qsTr("Replace the links")
        onConfirmed: root.club.renewLinks()
    }
    ConfirmSheet {
        id: leaving

        title: qsTr("Leave %1?").arg(root.club.current.name)
        text: qsTr("You need an invite to come back. When the last member leaves, the club and its standings are deleted.")
        confirmText: qsTr("Leave the club")
        onConfirmed: root.club.leave()
    }
    Connections {
        target: root.club

        function onDone() {
            root.close();
        }
    }
}
