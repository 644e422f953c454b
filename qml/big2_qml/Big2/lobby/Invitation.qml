pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"

// How others reach the table. A nearby one has a code for each network that the device is on.
Panel {
    id: root

    required property LobbyViewModel lobby
    readonly property JoinCode first: lobby.codes.items[0] ?? null

    component Inscription: Label {
        width: parent.width
        horizontalAlignment: Text.AlignHCenter
        color: Theme.ink
        font.pixelSize: Theme.fontSmall
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 9 * Theme.dp
    }

    signal friendsWanted

    visible: lobby.hosting || first !== null
    title: Theme.phone ? "" : qsTr("Bring your friends")
    tint: lobby.online ? Theme.mulberry : Theme.indigo
    fills: true

    Paragraph {
        visible: !Theme.low
        text: root.lobby.online ? qsTr("Send them the invite, or let them scan it. It opens in any browser.") : qsTr("On this Wi-Fi or hotspot, point a phone’s camera here. Nobody needs the app.")
    }
    Pressable {
        id: ticket

        // The picture goes above the words when it is larger there.
        readonly property bool stacked: height - 110 * Theme.dp > 0.46 * width
        readonly property real least: (Theme.low ? 104 : 140) * Theme.dp

        objectName: "ticket"
        Layout.fillWidth: true
        Layout.fillHeight: true
        implicitHeight: Math.max(least, wording.implicitHeight + Theme.gap)
        text: qsTr("Show the QR code larger")
        Accessible.description: `${root.lobby.link}, ${codeTitle.text} ${root.first?.code ?? ""}`
        onClicked: larger.open()

        contentItem: Item {}

        Rectangle {
            anchors.fill: parent
            radius: 0.7 * Theme.radius
            color: Theme.cardFace
        }
        QrPlate {
            id: plate

            x: ticket.stacked ? (ticket.width - width) / 2 : 0
            y: ticket.stacked ? 0 : (ticket.height - height) / 2
            width: ticket.stacked ? Math.min(ticket.width, ticket.height - wording.height - Theme.gap) : Math.min(ticket.height, 0.46 * ticket.width)
            height: width
            lobby: root.lobby
        }
        Column {
            id: wording

            x: ticket.stacked ? Theme.gap : plate.width
            y: ticket.stacked ? plate.height : (ticket.height - height) / 2
            width: ticket.width - x - Theme.gap

            Inscription {
                visible: address.visible
                text: qsTr("In a browser")
            }
            Inscription {
                id: address

                objectName: "pageAddress"
                visible: text !== ""
                bottomPadding: Theme.gap / 2
                text: root.first?.address ?? ""
                font.pixelSize: Theme.fontLarge
                font.weight: Font.ExtraBold
            }
            Inscription {
                id: codeTitle

                text: root.lobby.online ? qsTr("Table code") : qsTr("In the app")
            }
            Figure {
                objectName: "joinCode"
                width: parent.width
                horizontalAlignment: Text.AlignHCenter
                text: root.first?.code ?? ""
                color: Theme.lacquer
                font.pixelSize: Theme.fontTitle
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.fontTiny
            }
        }
    }
    Paragraph {
        visible: root.lobby.codes.count > 1
        text: qsTr("On this device’s other networks:")
    }
    Repeater {
        model: root.lobby.codes

        Paragraph {
            required property JoinCode modelData

            visible: modelData !== root.first
            text: `${modelData.code} · ${modelData.address}`
        }
    }
    RowLayout {
        Layout.fillHeight: false
        visible: root.lobby.online
        spacing: Theme.gap

        CopyButton {
            objectName: "copyInvite"
            Layout.fillWidth: true
            label: qsTr("Copy the invite")
            font.pixelSize: Theme.fontSmall
            onClicked: root.lobby.copyInvite()
        }
        IconButton {
            objectName: "inviteFriends"
            visible: root.lobby.hasFriends
            outline: Theme.line
            iconName: "people"
            text: qsTr("Invite friends")
            onClicked: root.friendsWanted()
        }
    }

    Sheet {
        id: larger

        title: root.first?.address || (root.first?.code ?? "")
        maxWidth: Math.max(300 * Theme.dp, Theme.window.height - 3 * Theme.target)

        Rectangle {
            Layout.alignment: Qt.AlignHCenter
            implicitWidth: Math.min(larger.width - 2 * Theme.margin, Theme.window.height - 2.4 * Theme.target)
            implicitHeight: implicitWidth
            radius: 0.7 * Theme.radius
            color: Theme.cardFace

            QrPlate {
                objectName: "largeQrCode"
                anchors.fill: parent
                lobby: root.lobby
            }
        }
    }
}
