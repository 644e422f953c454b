pragma ComponentBehavior: Bound
import QtQuick
import Big2
import Big2.art
import Big2.Backend
import "../controls"

// Every card by rank and suit: bright if it is still unseen, gold if yours, dark once played.
Rectangle {
    id: root

    required property DealLogViewModel log
    readonly property string whereabouts: log.whereabouts
    readonly property real pad: 7 * Theme.dp
    readonly property real cell: (width - 2 * pad) / 13
    readonly property real rowHeight: Math.min(cell * 0.72, Theme.low ? 34 : 17 * Theme.dp)

    objectName: "seenChart"
    implicitHeight: content.height + 2 * pad
    radius: Theme.radius * 0.7
    color: Theme.well
    Accessible.role: Accessible.Table
    Accessible.name: qsTr("Cards seen")

    component Key: Row {
        property alias color: swatch.color
        property alias radius: swatch.radius
        property alias text: word.text

        spacing: 4 * Theme.dp

        Rectangle {
            id: swatch

            anchors.verticalCenter: parent.verticalCenter
            width: 10 * Theme.dp
            height: width
            radius: 1
        }
        Label {
            id: word

            color: Theme.textSoft
            font.pixelSize: 12 * Theme.dp
        }
    }

    Column {
        id: content

        x: root.pad
        y: root.pad
        spacing: 3 * Theme.dp

        Row {
            Repeater {
                model: ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"]

                Column {
                    id: rank

                    required property int index
                    required property string modelData

                    Label {
                        width: root.cell
                        horizontalAlignment: Text.AlignHCenter
                        text: rank.modelData
                        font.pixelSize: Math.max(12 * Theme.dp, root.rowHeight * 0.6)
                        font.bold: true
                        Accessible.name: qsTr("%1: %2 unseen").arg(text).arg(root.whereabouts.substr(rank.index * 4, 4).split("u").length - 1)
                    }
                    Repeater {
                        model: 4

                        Item {
                            id: card

                            required property int index
                            readonly property string letter: root.whereabouts[rank.index * 4 + 3 - index]

                            width: root.cell
                            height: root.rowHeight

                            Rectangle {
                                anchors.fill: parent
                                anchors.margins: 1
                                color: card.letter === "u" ? Theme.cardFace : card.letter === "m" ? Theme.gold : Theme.raised
                                // The shape differs too, for eyes that cannot tell gold from cream.
                                radius: card.letter === "m" ? height / 2 : 1
                            }
                            SuitIcon {
                                anchors.centerIn: parent
                                width: root.rowHeight * 0.7
                                suit: 3 - card.index
                                opacity: card.letter === "p" ? 0 : 1
                            }
                        }
                    }
                }
            }
        }
        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            spacing: 14 * Theme.dp

            Key { color: Theme.cardFace; text: qsTr("Unseen") }
            Key { color: Theme.gold; radius: 5 * Theme.dp; text: qsTr("Yours") }
            Key { color: Theme.line; text: qsTr("Played") }
        }
    }
}
