pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"
import "../online"

// Somebody who held the same cards. Unfolded, it shows their plays in order, and what was left.
ColumnLayout {
    id: root

    required property Holder modelData
    readonly property real cardWidth: (Theme.phone ? 34 : 46) * Theme.dp

    signal toggled
    signal reviewWanted

    objectName: `holder:${modelData.id}`
    Layout.fillHeight: false
    spacing: Theme.gap / 2

    PersonRow {
        row: root.modelData.person

        IconButton {
            objectName: `unfold:${root.modelData.id}`
            iconName: root.modelData.unfolded ? "up" : "down"
            text: qsTr("How %1 played").arg(root.modelData.person.name)
            Accessible.checkable: true
            Accessible.checked: root.modelData.unfolded
            onClicked: root.toggled()
        }
    }
    Flow {
        Layout.fillWidth: true
        Layout.margins: Theme.gap / 2
        visible: root.modelData.plays.count > 0 || root.modelData.left.exists
        spacing: Theme.gap

        Repeater {
            model: root.modelData.plays

            CardStrip {
                required property ShownCards modelData

                cards: modelData.cards
                spoken: modelData.spoken
                cardWidth: root.cardWidth
            }
        }
        Row {
            visible: root.modelData.left.exists
            spacing: Theme.gap / 2

            Label {
                height: leftovers.height
                text: qsTr("Left with")
                color: Theme.loss
                font.pixelSize: Theme.fontSmall
                font.bold: true
            }
            CardStrip {
                id: leftovers

                width: Math.min(implicitWidth, 0.66 * root.width)
                cards: root.modelData.left.cards
                spoken: root.modelData.left.spoken
                cardWidth: root.cardWidth
            }
        }
        Item {
            width: review.width
            height: Math.max(review.height, root.cardWidth * Theme.cardAspect)

            Chip {
                id: review

                objectName: `review:${root.modelData.id}`
                anchors.verticalCenter: parent.verticalCenter
                iconName: "hint"
                text: qsTr("Review")
                onClicked: root.reviewWanted()
            }
        }
    }
}
