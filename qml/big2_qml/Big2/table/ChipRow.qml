pragma ComponentBehavior: Bound
import QtQuick
import Big2
import Big2.Backend
import "../controls"

// The hint, and a chip for each kind of play. While arranging: buttons that move the selection.
Flickable {
    id: root

    required property HandViewModel hand
    required property bool mayHint
    required property bool arranging

    readonly property list<string> held: hand.heldKinds
    readonly property list<string> offered: hand.offeredKinds
    readonly property string selectedKind: hand.selectedKind

    function reveal(chip: Item) {
        if (clip)
            contentX = Math.min(chip.x, Math.max(contentX, chip.x + chip.width - width));
    }

    contentWidth: row.width + 2 * row.x
    clip: contentWidth > width
    flickableDirection: Flickable.HorizontalFlick
    boundsBehavior: Flickable.StopAtBounds
    onOfferedChanged: returnToBounds()

    component RowChip: Chip {
        // A click leaves the keyboard with the hand, so that Enter still plays.
        focusPolicy: Qt.TabFocus
    }

    Row {
        id: row

        x: Math.max(0, (root.width - width) * (Theme.portrait ? 0.5 : Theme.leftHanded ? 1 : 0))
        y: (root.height - height) / 2
        spacing: 6 * Theme.dp

        move: Transition {
            NumberAnimation { property: "x"; duration: Math.min(Theme.quick, Theme.flight) }
        }

        RowChip {
            objectName: "hint"
            visible: root.mayHint && !root.arranging
            enabled: root.hand.myTurn
            iconName: "hint"
            // On a phone its word gives way to the chips.
            text: Theme.narrow && root.offered.length > 3 ? "" : Accessible.name
            Accessible.name: qsTr("Hint")
            onClicked: root.hand.hint()
        }
        Repeater {
            model: root.hand.kinds

            RowChip {
                required property TextOption modelData

                objectName: `chip:${modelData.value}`
                // Kinds that cannot answer stay, dimmed, only where there is room for them.
                visible: !root.arranging && (enabled || (root.held.includes(modelData.value) && root.width > (root.held.length + 1) * 100 * Theme.dp))
                enabled: root.offered.includes(modelData.value)
                lit: root.selectedKind === modelData.value
                text: modelData.text
                onLitChanged: if (lit) root.reveal(this)
                onClicked: root.hand.offer(modelData.value)
            }
        }
        Repeater {
            model: [-1, 1]

            RowChip {
                required property int modelData

                objectName: `shift:${modelData}`
                visible: root.arranging
                enabled: root.hand.hasSelection
                iconName: modelData < 0 ? "back" : "forward"
                text: modelData < 0 ? qsTr("Move left") : qsTr("Move right")
                onClicked: root.hand.shiftSelection(modelData)
            }
        }
    }

    WheelHandler {
        onWheel: event => root.contentX = Math.max(0, Math.min(root.contentWidth - root.width, root.contentX - event.angleDelta.y))
    }
}
