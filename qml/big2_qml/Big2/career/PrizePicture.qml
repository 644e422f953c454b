import QtQuick
import Big2
import Big2.art
import Big2.Backend

// A table or a card back that the ladder gives.
Item {
    id: root

    required property LadderPrize prize

    TableTop {
        anchors.centerIn: parent
        width: Math.min(root.width, 1.9 * height)
        height: root.height
        visible: root.prize.isTable
        felt: Theme.felts[root.prize.id] ?? Theme.felt
    }
    CardBack {
        anchors.centerIn: parent
        width: root.height / Theme.cardAspect
        visible: root.prize.exists && !root.prize.isTable
        design: root.prize.isTable ? Theme.cardBack : root.prize.id || Theme.cardBack
    }
}
