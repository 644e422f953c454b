pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
import Big2.Backend
import "../controls"
import "../lobby"

// Who gives how many points to whom, so that the evening is settled. It scales with its rows.
Column {
    id: root

    required property TallyReport tally
    required property real rowHeight

    spacing: 0.1 * rowHeight

    // The bots, who settle as one, have no avatar.
    component Party: Item {
        id: party

        required property int avatar

        Layout.preferredWidth: 0.8 * root.rowHeight
        Layout.preferredHeight: Layout.preferredWidth

        Avatar {
            width: party.width
            visible: party.avatar >= 0
            avatar: party.avatar
        }
        FreeSeat {
            width: party.width
            visible: party.avatar < 0
            iconName: "bot"
        }
    }
    component Name: Label {
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        font.pixelSize: Math.max(14, 0.33 * root.rowHeight)
        font.bold: true
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 9
        Accessible.ignored: true
    }

    Repeater {
        model: root.tally.transfers

        RowLayout {
            id: line

            required property TallyTransfer modelData
            required property int index

            objectName: `transfer:${index}`
            width: root.width
            height: root.rowHeight
            spacing: 0.12 * root.rowHeight
            Accessible.role: Accessible.StaticText
            Accessible.name: modelData.spoken

            Party { avatar: line.modelData.payerAvatar }
            Name { text: line.modelData.payer }
            Figure {
                text: String(line.modelData.points)
                color: Theme.gold
                font.pixelSize: 0.46 * root.rowHeight
                Accessible.ignored: true
            }
            Icon {
                Layout.preferredWidth: 0.4 * root.rowHeight
                Layout.preferredHeight: Layout.preferredWidth
                name: "forward"
                color: Theme.gold
            }
            Name {
                horizontalAlignment: Text.AlignRight
                text: line.modelData.payee
            }
            Party { avatar: line.modelData.payeeAvatar }
        }
    }
}
