import QtQuick
import Big2
import Big2.art
import Big2.Backend
import "../controls"

// One seat of a lobby: a face over a name plate. A tap opens a person's sheet, and the host's levels a bot.
Item {
    id: root

    required property LobbyViewModel lobby
    required property int index
    required property SeatInLobby modelData
    required property real faceSize
    readonly property SeatInLobby seat: modelData
    readonly property list<string> levels: ["easy", "medium", "hard"]
    readonly property int strength: levels.indexOf(seat.level) + 1
    readonly property bool bot: seat.level !== ""
    readonly property string who: `${seat.level}${seat.avatar}${seat.name}`

    signal chosen

    objectName: `lobbySeat:${index}`
    onWhoChanged: arrival.restart()

    NumberAnimation {
        id: arrival

        target: head
        property: "scale"
        from: 0.5
        to: 1
        duration: Theme.flight
        easing.type: Easing.OutBack
    }
    Pressable {
        id: button

        readonly property bool usable: root.lobby.hosting || !root.bot

        objectName: !usable ? "" : root.bot ? `botLevel:${root.index}` : `seated:${root.index}`
        anchors.fill: parent
        enabled: usable
        opacity: 1
        background: null
        text: !usable ? "" : root.bot ? qsTr("Change the level of %1, now %2").arg(root.seat.name).arg(root.seat.role) : `${root.seat.name}: ${root.seat.role}`
        Accessible.role: usable ? Accessible.Button : Accessible.Grouping
        onClicked: root.bot ? root.lobby.seatBot(root.index, root.levels[root.strength % root.levels.length]) : root.chosen()

        Item {
            id: head

            anchors.horizontalCenter: parent.horizontalCenter
            width: root.faceSize
            height: width

            FreeSeat {
                width: parent.width
                visible: root.bot
                iconName: "bot"
            }
            Face {
                width: parent.width
                visible: !root.bot
                avatar: root.seat.avatar
                picture: root.seat.picture
            }
            Rectangle {
                anchors.fill: parent
                visible: !root.bot && !root.seat.here
                radius: width / 2
                color: Theme.scrim
            }
        }
        Rectangle {
            id: plate

            anchors.bottom: parent.bottom
            width: parent.width
            height: parent.height - 0.88 * root.faceSize
            radius: 0.8 * Theme.radius
            color: button.usable && button.hovered ? Qt.lighter(Theme.deep, 1.3) : Theme.deep
            border.color: root.seat.mine ? Theme.gold : Theme.line

            Shadow { radius: plate.radius }
            FocusRing { visible: button.visualFocus }
            Column {
                anchors.centerIn: parent
                width: parent.width - 10 * Theme.dp

                Label {
                    width: parent.width
                    horizontalAlignment: Text.AlignHCenter
                    text: root.seat.name
                    font.bold: true
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: 11 * Theme.dp
                }
                Label {
                    width: parent.width
                    horizontalAlignment: Text.AlignHCenter
                    text: root.seat.role
                    color: !root.seat.here ? Theme.loss : root.bot && button.usable ? Theme.gold : Theme.textSoft
                    font.pixelSize: Theme.fontSmall
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: 11 * Theme.dp
                }
            }
        }
        Rectangle {
            x: head.x + 0.8 * head.width
            width: root.bot ? pips.width + 0.6 * height : height
            height: Math.max(22 * Theme.dp, 0.27 * head.width)
            visible: root.bot || root.seat.hints
            radius: height / 2
            color: Theme.deep
            border.color: Theme.line

            Pips {
                id: pips

                anchors.centerIn: parent
                visible: root.bot
                size: 0.3 * parent.height
                lit: root.strength
                count: root.levels.length
            }
            Icon {
                anchors.centerIn: parent
                width: 0.6 * parent.height
                name: root.bot ? "" : "hint"
                color: Theme.gold
            }
        }
        Rectangle {
            x: head.x + 0.2 * head.width - width
            width: score.implicitWidth + 0.5 * height
            height: score.implicitHeight + 6 * Theme.dp
            visible: score.text !== ""
            radius: height / 2
            color: Theme.cardFace

            Figure {
                id: score

                objectName: `runningScore:${root.index}`
                anchors.centerIn: parent
                text: root.seat.score
                color: text.startsWith("−") ? Theme.alarm : Theme.ink
                font.pixelSize: Math.max(14 * Theme.dp, 0.21 * root.faceSize)
                Accessible.name: qsTr("Running score %1").arg(text)
            }
        }
    }
}
