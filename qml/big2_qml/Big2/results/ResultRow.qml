import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
import Big2.Backend
import "../controls"

// One player's part of a deal's result: the cards left, what they cost, what is paid and
// collected, and the score that those come to.
Rectangle {
    id: root

    required property SeatResult modelData
    // How many of the result's steps have been counted, and how much of the next.
    required property real counted
    readonly property list<int> running: modelData.running
    readonly property int step: Math.min(Math.floor(counted), running.length - 1)
    readonly property int points: step < 0 ? 0 : Math.round(running[step] + (counted - step) * ((running[step + 1] ?? running[step]) - running[step]))
    readonly property bool changing: counted > step && step + 1 < running.length && running[step + 1] !== running[step]
    readonly property bool stacked: Theme.narrow || Theme.portrait && modelData.settles
    // In a window that is short of height, though not a phone's.
    required property bool tight
    readonly property real pad: Theme.low ? 3 : Theme.gap * (tight ? 0.45 : 0.8)
    // Where chips leave from and arrive, in the parent's terms.
    readonly property point purse: Qt.point(x + grid.x + figures.x + figures.width * 0.15, y + grid.y + figures.y + figures.height * 0.4)

    function signed(points: int): string {
        return points > 0 ? `+${points}` : String(points).replace("-", "−");
    }

    Layout.fillWidth: true
    implicitHeight: grid.implicitHeight + 2 * pad
    radius: Theme.radius * 0.8
    color: modelData.player.mine ? Theme.raised : Theme.well
    border.color: modelData.player.mine ? Qt.alpha(Theme.text, 0.55) : "transparent"

    component Entry: RowLayout {
        id: entry

        required property LedgerEntry row

        visible: row.exists
        spacing: Theme.gap / 2

        Paragraph {
            text: entry.row.words
            color: Theme.text
            font.pixelSize: Theme.low ? Theme.fontTiny : Theme.fontSmall
        }
        Label {
            text: entry.row.amount
            color: entry.row.points > 0 ? Theme.gain : Theme.loss
            font.pixelSize: Theme.low ? Theme.fontSmall : Theme.fontBody
            font.weight: Font.ExtraBold
        }

        Behavior on opacity { NumberAnimation { duration: Theme.quick } }
    }

    GridLayout {
        id: grid

        x: Theme.gap
        y: root.pad
        width: root.width - 2 * Theme.gap
        columnSpacing: Theme.gap * (root.stacked ? 1 : 1.3)
        rowSpacing: 4 * Theme.dp

        Avatar {
            Layout.row: 0
            Layout.column: 0
            Layout.preferredWidth: (Theme.phone ? 38 : 56) * Theme.dp
            Layout.preferredHeight: Layout.preferredWidth
            avatar: root.modelData.player.avatar
        }
        ColumnLayout {
            Layout.row: 0
            Layout.column: 1
            Layout.columnSpan: root.stacked ? 3 : 1
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            spacing: 0

            Heading {
                Layout.fillWidth: true
                text: root.modelData.player.name
                color: root.modelData.won ? Theme.gold : Theme.text
                font.pixelSize: Theme.low ? Theme.fontBody : Theme.fontLarge
                Accessible.role: Accessible.StaticText
            }
            Paragraph {
                text: root.modelData.itemised
                font.pixelSize: Theme.low ? Theme.fontTiny : Theme.fontSmall
            }
        }
        RowLayout {
            Layout.row: root.stacked ? 1 : 0
            Layout.column: root.stacked ? 0 : 2
            Layout.columnSpan: Theme.narrow ? 5 : root.stacked ? 2 : 1
            Layout.fillWidth: root.stacked
            Layout.preferredWidth: Theme.narrow ? 1 : grid.width * (root.stacked || !root.modelData.settles ? 0.46 : 0.28)
            spacing: Theme.gap * 0.7

            CardStrip {
                Layout.fillWidth: true
                Layout.maximumWidth: implicitWidth
                cardWidth: (Theme.low ? 30 : Theme.narrow ? 34 : root.tight ? 42 : 52) * Theme.dp
                cards: root.modelData.cards
                spoken: root.modelData.spoken
            }
            Paragraph {
                Layout.preferredWidth: text ? implicitWidth : 0
                text: root.modelData.wentOut ? qsTr("Last play") : ""
                color: Theme.gold
                font.pixelSize: Theme.fontTiny
            }
        }
        ColumnLayout {
            Layout.row: Theme.narrow ? 2 : root.stacked ? 1 : 0
            Layout.column: Theme.narrow ? 0 : 3
            Layout.columnSpan: Theme.narrow ? 5 : root.stacked ? 2 : 1
            Layout.fillWidth: Theme.narrow
            Layout.preferredWidth: grid.width * (root.stacked ? 0.48 : 0.31)
            visible: root.modelData.settles && (!Theme.narrow || root.modelData.pays.exists || root.modelData.collects.exists)
            spacing: 0

            Entry {
                row: root.modelData.pays
                opacity: root.counted > row.step ? 1 : 0
            }
            Entry {
                row: root.modelData.collects
                opacity: root.counted > row.step ? 1 : 0
            }
            Item { Layout.fillWidth: true }
        }
        ColumnLayout {
            id: figures

            Layout.row: 0
            Layout.column: 4
            Layout.alignment: Qt.AlignRight
            Layout.fillWidth: false
            Layout.preferredWidth: (Theme.phone ? 72 : 104) * Theme.dp * Theme.textScale
            spacing: 0

            Figure {
                objectName: root.modelData.player.mine ? "ownDealScore" : ""
                Layout.fillWidth: true
                horizontalAlignment: Text.AlignRight
                text: root.signed(root.points)
                color: root.points > 0 ? Theme.gain : root.points < 0 ? Theme.loss : Theme.textSoft
                font.pixelSize: Theme.fontTitle * (Theme.low ? 1 : 1.1)
                transformOrigin: Item.Right
                scale: root.changing ? 1 + 0.18 * Math.sin((root.counted - root.step) * Math.PI) : 1
                Accessible.name: root.modelData.score
            }
            Label {
                Layout.fillWidth: true
                horizontalAlignment: Text.AlignRight
                text: qsTr("Total %1").arg(root.signed(root.modelData.earlierTotal + root.points))
                color: Theme.textSoft
                font.pixelSize: Theme.low ? Theme.fontTiny : Theme.fontSmall * 0.93
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 10 * Theme.dp
                Accessible.name: qsTr("Total %1").arg(root.modelData.player.total)
            }
        }
    }
}
