pragma ComponentBehavior: Bound
import QtQuick
import Big2
import "../controls"

// Cards held in an arc, as large as fits and centred. A negative number is a card's back.
Item {
    id: root

    required property list<int> cards
    // Degrees between neighbours.
    property real spread: 12
    // Sizes the cards as for a fan of this many, so that fans side by side match.
    property int sizedFor: cards.length
    // From 0, a closed stack, to 1.
    property real opened: 1
    // Builds the cards between frames. Not for use inside a BackgroundLoader.
    property bool inBackground
    // How far below its top a card turns, in card widths.
    readonly property real arm: 2.9
    readonly property real turn: (sizedFor - 1) / 2 * spread * Math.PI / 180
    // The fan's width and height, in card widths.
    readonly property real across: 2 * arm * Math.sin(turn) + Math.cos(turn)
    readonly property real down: arm - (arm - Theme.cardAspect) * Math.cos(turn) + Math.sin(turn) / 2
    readonly property real cardWidth: Math.max(0, Math.min(width / across, height / down))

    implicitWidth: 80 * Theme.dp * across
    implicitHeight: 80 * Theme.dp * down

    Repeater {
        model: root.cardWidth > 0 ? root.cards.length : 0

        Item {
            id: place

            required property int index
            readonly property int card: root.cards[index] ?? -1

            x: (root.width - width) / 2
            y: (root.height - root.down * width) / 2
            width: root.cardWidth
            height: width * Theme.cardAspect

            transform: Rotation {
                origin.x: place.width / 2
                origin.y: root.arm * place.width
                angle: (place.index - (root.cards.length - 1) / 2) * root.spread * root.opened
            }

            BackgroundLoader {
                anchors.fill: parent
                asynchronous: root.inBackground
                opacity: status === Loader.Ready ? 1 : 0
                sourceComponent: place.card < 0 ? back : face

                Behavior on opacity {
                    enabled: root.inBackground

                    NumberAnimation { duration: Theme.quick }
                }

                CardShadow {}
            }
            Component {
                id: back

                CardBack {}
            }
            Component {
                id: face

                CardFace {
                    card: place.card
                    compact: place.width < (root.spread < 12 ? 84 : 66) * Theme.dp
                }
            }
        }
    }
}
