pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
import Big2.Backend
import "../controls"

// The player beside somebody who had the same cards, and the verdict. Its children go underneath.
Panel {
    id: root

    required property Comparison comparison
    readonly property bool decided: comparison.own.score !== "" && comparison.other.score !== ""
    readonly property int margin: decided ? comparison.own.points - comparison.other.points : 0

    component Side: ColumnLayout {
        id: side

        required property Contender contender
        required property bool ahead

        Layout.preferredWidth: 1
        Layout.alignment: Qt.AlignVCenter
        spacing: 2 * Theme.dp

        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: (Theme.low ? 44 : Theme.narrow ? 64 : 110) * Theme.dp
            Layout.maximumHeight: Math.min(200 * Theme.dp, 0.3 * Theme.window.width)

            Rectangle {
                anchors.centerIn: parent
                width: Math.min(parent.width, parent.height)
                height: width
                radius: width / 2
                color: Theme.well

                Icon {
                    anchors.centerIn: parent
                    width: parent.width / 2
                    visible: side.contender.avatar < 0
                    name: "person"
                    color: Theme.textSoft
                }
                Avatar {
                    width: parent.width
                    visible: side.contender.avatar >= 0
                    avatar: side.contender.avatar
                }
                CornerMark {
                    visible: side.ahead
                    lit: true
                    iconName: "crown"
                }
            }
        }
        Label {
            Layout.fillWidth: true
            horizontalAlignment: Text.AlignHCenter
            text: side.contender.name
            font.bold: true
        }
        Figure {
            Layout.alignment: Qt.AlignHCenter
            text: side.contender.score || "?"
            color: side.contender.points > 0 ? Theme.gain : side.contender.points < 0 ? Theme.loss : Theme.text
            font.pixelSize: Theme.phone ? Theme.fontTitle : Theme.fontHuge
            Accessible.ignored: side.contender.score === ""
        }
    }

    Layout.fillHeight: true
    fills: true
    padding: Theme.low ? Theme.gap : Theme.margin
    tint: margin < 0 ? Theme.indigo : Theme.lacquer

    Paragraph {
        horizontalAlignment: Text.AlignHCenter
        text: root.comparison.title
        color: Theme.goldLight
        font.pixelSize: Theme.phone ? Theme.fontSmall : Theme.fontBody
    }
    Heading {
        objectName: "verdict"
        Layout.fillWidth: true
        horizontalAlignment: Text.AlignHCenter
        text: root.comparison.verdict
        color: root.margin > 0 ? Theme.gold : Theme.text
        font.pixelSize: Theme.fontTitle * (Theme.phone ? 1 : 1.25)
    }
    RowLayout {
        Layout.fillHeight: true
        spacing: Theme.gap

        Side {
            objectName: "ownSide"
            contender: root.comparison.own
            ahead: root.margin > 0
        }
        CardFan {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: 1.2
            Layout.preferredHeight: 1
            cards: [-1, -1, -1, -1, -1]
        }
        Side {
            objectName: "otherSide"
            contender: root.comparison.other
            ahead: root.margin < 0
        }
    }
    Paragraph {
        objectName: "versusNote"
        visible: text !== ""
        horizontalAlignment: Text.AlignHCenter
        text: root.comparison.note
        color: Theme.text
        font.pixelSize: Theme.phone ? Theme.fontSmall : Theme.fontBody
    }
}
