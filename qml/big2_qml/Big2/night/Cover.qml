pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Big2
import Big2.art
import Big2.Backend
import "../controls"
import "../table"

// Between two people's turns at one device: whom to hand it to, and what they have missed.
Sheet {
    id: root

    required property View view
    required property TableSheets sheets
    required property bool dealing
    readonly property PassAndPlayViewModel game: view.app.passAndPlay
    readonly property Handover next: game.handover
    // The last play, or the deal, is seen before the cover comes down.
    property bool due
    readonly property bool unattended: view.Window.visibility === Window.Minimized || Application.state !== Qt.ApplicationActive
    // They outlast the handover, so that the cover does not empty as it lifts.
    property string name
    property int avatar

    title: qsTr("Over to %1").arg(name)
    visible: due && next.exists && view.current
    dismissible: false
    maxWidth: 620 * Theme.dp
    onUnattendedChanged: if (unattended) game.cover()
    onAboutToShow: {
        name = next.name;
        avatar = next.avatar;
        show.focus = true;
        settling.restart();
    }
    onClosed: if (!next.exists) due = false

    T.Overlay.modal: Rectangle {
        color: Theme.felt
        opacity: root.opacity

        Felt {}
    }

    banner: GridLayout {
        columns: Theme.low ? 2 : 1
        columnSpacing: Theme.margin
        rowSpacing: Theme.gap

        Avatar {
            Layout.alignment: Qt.AlignHCenter
            Layout.preferredWidth: Math.min(200 * Theme.dp, 0.22 * Theme.window.height)
            Layout.preferredHeight: Layout.preferredWidth
            avatar: root.avatar
        }
        Heading {
            objectName: "coverTitle"
            Layout.fillWidth: true
            horizontalAlignment: Theme.low ? Text.AlignLeft : Text.AlignHCenter
            text: root.title
            color: Theme.gold
            font.pixelSize: Theme.fontHuge * 0.8
            font.weight: Font.ExtraBold
        }
    }

    actions: [
        IconButton {
            objectName: "coverMenu"
            outline: Theme.line
            iconName: "menu"
            text: qsTr("Menu")
            onClicked: root.sheets.menu.open()
        },
        MainButton {
            id: show

            objectName: "uncover"
            iconName: "eye"
            text: qsTr("I am %1: show my cards").arg(root.name)
            font.pixelSize: Theme.fontLarge
            // A tap that was meant for the turn before must not show the next hand.
            onClicked: if (root.opened && !settling.running) root.game.uncover()

            Timer {
                id: settling

                interval: 3 * Theme.slide
            }
        }
    ]

    Timer {
        interval: 0.8 * Theme.stepMs
        running: root.next.exists && !root.dealing && !root.due
        onTriggered: root.due = true
    }
    Paragraph {
        horizontalAlignment: Text.AlignHCenter
        text: root.next.missed.count > 0 ? qsTr("Since your last turn") : qsTr("Everybody else, look away.")
    }
    Flow {
        Layout.alignment: Qt.AlignHCenter
        Layout.bottomMargin: Theme.gap / 2
        Layout.preferredWidth: Math.min(root.body.holder.width, children.reduce((sum, move) => sum + move.width + spacing, -2 * spacing + 1))
        visible: root.next.missed.count > 0
        spacing: Theme.gap

        Repeater {
            model: root.next.missed

            PastMove { cardWidth: (Theme.phone ? 36 : 52) * Theme.dp }
        }
    }
}
