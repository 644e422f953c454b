pragma ComponentBehavior: Bound
import QtQuick
import Big2
import Big2.art
import "../controls"

// A hand. Every card of `dealt` keeps its item, so stepping through a deal only slides them.
Item {
    id: root

    required property list<int> dealt
    required property list<int> held
    property real cardWidth: 40 * Theme.dp
    property real lift: 0
    property list<int> raised
    // 0 is left, and 1 is right.
    property real alignment
    readonly property real step: held.length > 1 ? Math.min(cardWidth * 0.56, (width - cardWidth) / (held.length - 1)) : 0
    readonly property real inset: alignment * (width - cardWidth - step * (held.length - 1))

    implicitHeight: cardWidth * Theme.cardAspect + lift

    Repeater {
        model: root.dealt.length

        BackgroundLoader {
            id: place

            required property int index
            readonly property int card: root.dealt[index] ?? -1
            readonly property int slot: root.held.indexOf(card)
            readonly property bool up: root.raised.includes(card)

            y: up ? 0 : root.lift
            width: root.cardWidth
            height: width * Theme.cardAspect
            opacity: slot >= 0 ? 1 : 0
            visible: opacity > 0

            // A card that is played fades where it lay.
            Binding on x {
                when: place.slot >= 0
                value: root.inset + place.slot * root.step
                restoreMode: Binding.RestoreNone
            }
            Behavior on x { enabled: place.status === Loader.Ready; NumberAnimation { duration: Theme.flight } }
            Behavior on y { NumberAnimation { duration: Theme.quick } }
            Behavior on opacity { NumberAnimation { duration: Theme.quick } }

            sourceComponent: CardFace {
                card: place.card
                compact: root.cardWidth < 66 * Theme.dp

                CardShadow {}
                Rectangle {
                    anchors.fill: parent
                    visible: place.up
                    radius: width * 0.075
                    color: Theme.goldWash
                    border.color: Theme.gold
                    border.width: 2 * Theme.dp
                }
            }
        }
    }
}
