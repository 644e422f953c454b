pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Big2
import Big2.Backend
import "../controls"

// Why the player is not playing just now: they have stepped away, or the host has paused the table.
Sheet {
    id: root

    required property EveningViewModel evening
    // It outlasts the hold, so that the words do not change as the sheet fades.
    property bool away

    signal leaveWanted
    signal peopleWanted

    title: away ? qsTr("Be right back") : qsTr("Paused")
    iconName: away ? "cup" : "pause"
    dismissible: false
    onAboutToShow: back.focus = true

    // A device that is left lying on the table must not show its hand.
    T.Overlay.modal: Rectangle {
        color: root.away ? Theme.deep : Theme.scrim
        opacity: root.opacity
    }

    Binding on away {
        value: root.evening.away
        when: root.evening.held
        restoreMode: Binding.RestoreNone
    }

    actions: [
        IconButton {
            objectName: "holdLeave"
            outline: Theme.line
            iconName: "leave"
            text: qsTr("Leave")
            onClicked: root.leaveWanted()
        },
        Button {
            objectName: "holdPeople"
            Layout.fillWidth: !back.visible
            horizontalPadding: 0
            iconName: "people"
            text: back.visible ? "" : Accessible.name
            Accessible.name: qsTr("Who’s here")
            onClicked: root.peopleWanted()
        },
        MainButton {
            id: back

            objectName: "endHold"
            visible: root.away || root.evening.mayResume
            text: root.away ? qsTr("I’m back") : qsTr("Carry on")
            onClicked: root.away ? root.evening.stepAway(false) : root.evening.pause(false)
        }
    ]

    Paragraph {
        objectName: "holdText"
        Layout.bottomMargin: Theme.low ? 0 : Theme.gap / 2
        color: Theme.text
        font.pixelSize: Theme.fontBody

        Binding on text {
            value: root.evening.holdText
            when: root.evening.held
            restoreMode: Binding.RestoreNone
        }
    }
}
