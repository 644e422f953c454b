import QtQuick
import Big2
import Big2.art
import Big2.Backend
import "../controls"

// The tally as a picture to send to somebody. It is the same on any screen, and is never shown.
Item {
    id: root

    required property TallyReport tally

    objectName: "tallyPicture"
    width: 1080
    height: column.height + 130

    Felt {}
    Rim {
        anchors.bottom: parent.bottom
        width: root.width
        height: 28
    }
    Column {
        id: column

        x: 60
        y: 50
        width: root.width - 2 * x
        spacing: 26

        Heading {
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            text: root.tally.headline
            color: Theme.gold
            font.pixelSize: 72
            font.weight: Font.ExtraBold
        }
        Paragraph {
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            text: root.tally.occasion
            font.pixelSize: 28
        }
        Standings {
            width: parent.width
            tally: root.tally
            rowHeight: 104
            marksOwn: false
        }
        Heading {
            width: parent.width
            topPadding: 20
            text: qsTr("To settle up")
            visible: root.tally.transfers.count > 0
            font.pixelSize: 44
        }
        Transfers {
            width: parent.width
            tally: root.tally
            rowHeight: 88
        }
    }
}
