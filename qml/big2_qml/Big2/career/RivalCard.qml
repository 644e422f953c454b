import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
import Big2.Backend
import "../controls"

// One rival: its face, its way of playing, the player's record against it, and its prize.
Panel {
    id: root

    required property LadderRung rung
    readonly property bool tall: !Theme.portrait && Theme.window.height > 700 * Theme.textScale
    readonly property int alignment: tall ? Text.AlignHCenter : Text.AlignLeft

    signal prizeWanted

    Layout.fillHeight: true
    fills: true
    tint: Theme.lacquer
    padding: Theme.low ? Theme.gap * 1.3 : Theme.margin

    GridLayout {
        Layout.fillHeight: true
        columns: root.tall ? 1 : 2
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap

        Item {
            id: picture

            readonly property real size: Math.min(root.tall ? 0.74 * height : height, root.tall ? 0.72 * width : width)

            Layout.fillWidth: root.tall
            Layout.fillHeight: root.tall
            Layout.preferredWidth: Layout.preferredHeight
            Layout.preferredHeight: (Theme.phone ? 76 : 120) * Theme.dp

            Avatar {
                id: face

                x: (picture.width - width) / 2
                y: (picture.height - (root.tall ? 1.35 : 1) * height) / 2
                width: picture.size
                avatar: root.rung.avatar
            }
            CardFan {
                y: face.y + 0.82 * picture.size
                width: picture.width
                height: 0.53 * picture.size
                cards: root.tall ? root.rung.cards : []
                sizedFor: 5
            }
        }
        ColumnLayout {
            Layout.fillHeight: false
            spacing: 2 * Theme.dp

            Heading {
                objectName: "rivalName"
                Layout.fillWidth: true
                horizontalAlignment: root.alignment
                text: root.rung.name
                font.pixelSize: Theme.fontTitle * (root.tall ? 1.25 : 1)
            }
            Paragraph {
                horizontalAlignment: root.alignment
                text: root.rung.style
                color: Theme.text
                font.pixelSize: Theme.low ? Theme.fontSmall : Theme.fontBody
                font.bold: true
            }
            Paragraph {
                horizontalAlignment: root.alignment
                text: qsTr("Rated %1").arg(root.rung.rating)
                color: Theme.goldLight
            }
        }
    }
    Paragraph {
        objectName: "standing"
        horizontalAlignment: root.alignment
        text: root.rung.standing
    }
    Rectangle {
        Layout.fillWidth: true
        implicitHeight: prizeRow.implicitHeight + Theme.gap
        visible: root.rung.prize.exists
        radius: Theme.radius * 0.75
        color: Theme.well

        RowLayout {
            id: prizeRow

            anchors.fill: parent
            anchors.margins: Theme.gap / 2
            spacing: Theme.gap

            PrizePicture {
                implicitWidth: (prize.isTable ? 1.4 : 0.9) * Theme.target
                implicitHeight: Theme.target
                prize: root.rung.prize
            }
            Paragraph {
                text: root.rung.prize.won ? root.rung.prize.title : qsTr("To win · %1").arg(root.rung.prize.title)
                color: Theme.text
            }
            Chip {
                objectName: "usePrize"
                visible: root.rung.prize.won
                enabled: !root.rung.prize.inUse
                text: enabled ? qsTr("Use it") : qsTr("In use")
                onClicked: root.prizeWanted()
            }
        }
    }
}
