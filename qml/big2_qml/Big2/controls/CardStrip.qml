pragma ComponentBehavior: Bound
import QtQuick
import Big2
import Big2.art

// A few small cards in a row. They overlap more when the strip is given less than its own width.
// A negative number is a card's back.
Item {
    id: root

    required property list<int> cards
    property real cardWidth: 40 * Theme.dp
    property string spoken
    readonly property real roomyStep: cardWidth * 0.56
    readonly property real step: cards.length > 1 ? Math.min(roomyStep, (width - cardWidth) / (cards.length - 1)) : 0

    implicitWidth: cards.length ? cardWidth + roomyStep * (cards.length - 1) : 0
    implicitHeight: cards.length ? cardWidth * Theme.cardAspect : 0
    Accessible.role: Accessible.Graphic
    Accessible.name: spoken
    Accessible.ignored: spoken === ""

    Repeater {
        model: root.cards.length

        // Built between frames, since a result can turn up fifty cards at once.
        BackgroundLoader {
            id: place

            required property int index

            x: index * root.step
            width: root.cardWidth
            height: width * Theme.cardAspect

            sourceComponent: root.cards[index] < 0 ? back : face

            Component {
                id: back

                CardBack {}
            }
            Component {
                id: face

                CardFace {
                    card: root.cards[place.index] ?? -1
                    compact: root.cardWidth < 66 * Theme.dp
                }
            }
        }
    }
}
