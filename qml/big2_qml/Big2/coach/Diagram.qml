pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
import Big2.Backend
import "../controls"

// A position, with the player's own hand at the foot. The seats are round a table, or on a phone
// in rows, in their order of play.
Item {
    id: root

    required property RowModel seats
    property bool seatsSelectable
    property alias raised: hand.raised
    readonly property DiagramSeat own: seats.items[seats.count - 1] ?? null
    readonly property real unit: Math.max(0.1, Math.min(width / 760, height / 460))
    readonly property real phoneCard: 54

    signal seatChosen(int seat)

    Layout.fillWidth: true
    Layout.fillHeight: true
    implicitHeight: Theme.phone ? rows.implicitHeight + 2 * rows.y + (Theme.cardAspect + 0.1) * phoneCard : (Theme.portrait ? 400 : 310) * Theme.dp

    TableTop {
        x: 44 * root.unit
        y: 34 * root.unit
        width: root.width - 2 * x
        height: root.height - y - 0.2 * hand.height
        visible: !Theme.phone
    }
    Surface {
        width: root.width
        height: root.height - 0.3 * hand.height
        visible: Theme.phone
        tint: Theme.felt
        border.color: Theme.wood
        border.width: 5

        Rectangle {
            anchors.fill: parent
            anchors.margins: 4
            radius: Theme.radius - anchors.margins
            color: "transparent"
            border.color: Theme.goldDark
            border.width: 1.5
        }
    }
    ColumnLayout {
        id: rows

        x: 14
        y: 12
        width: root.width - 2 * x
        height: hand.y + 0.6 * hand.lift - 2 * y
        spacing: Theme.gap / 2

        Repeater {
            model: Theme.phone ? root.seats : null

            SeatRow {
                required property DiagramSeat modelData

                Layout.fillHeight: true
                Layout.maximumHeight: Infinity
                seat: modelData
                selectable: root.seatsSelectable
                onChosen: root.seatChosen(seat.seat)
            }
        }
    }
    Repeater {
        model: Theme.phone ? null : root.seats

        SeatAtTable {
            required property DiagramSeat modelData

            width: root.width
            height: root.height
            seat: modelData
            unit: root.unit
            handTop: hand.y
            selectable: root.seatsSelectable
            onChosen: root.seatChosen(seat.seat)
        }
    }
    Fan {
        id: hand

        x: Theme.phone ? 8 : 116 * root.unit
        y: root.height - height
        width: root.width - x - (Theme.phone ? x : 60 * root.unit)
        dealt: root.own?.dealt ?? []
        held: root.own?.held ?? []
        cardWidth: Theme.phone ? root.phoneCard : Math.min(0.18 * root.height, 120 * root.unit)
        lift: cardWidth * 0.22
        alignment: 0.5

        Pill {
            anchors.centerIn: parent
            text: root.own?.count === 0 ? root.own.place : ""
            color: Theme.deep
            textColor: Theme.gold
        }
    }
}
