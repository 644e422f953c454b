import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
import Big2.Backend
import "../controls"

// A moment that decided a deal. A tap opens the replay there.
Pressable {
    id: root

    required property DecidingMoment moment
    readonly property bool bad: moment.kind === "mistake" || moment.kind === "blow"
    readonly property color tint: ({ mistake: Theme.lacquer, blow: Theme.mulberry })[moment.kind] ?? Theme.indigo

    Layout.fillWidth: true
    padding: Theme.snugMargin
    radius: Theme.radius
    text: `${moment.title} ${moment.points}`
    Accessible.description: [moment.mover, moment.made.spoken, moment.otherTitle, moment.other.spoken, moment.reason].filter(Boolean).join(", ")

    background: Surface {
        tint: root.hovered || root.down ? Qt.lighter(root.tint, 1.12) : root.tint

        FocusRing { visible: root.visualFocus }
    }
    contentItem: ColumnLayout {
        spacing: Theme.gap

        RowLayout {
            Layout.fillHeight: false
            spacing: Theme.gap / 2

            Heading {
                Layout.fillWidth: true
                text: root.moment.title
                font.pixelSize: Theme.fontLarge
                wrapMode: Text.Wrap
                Accessible.ignored: true
            }
            Points {
                points: root.bad ? -1 : 1
                text: root.moment.points
                Accessible.ignored: true
            }
            Icon {
                implicitWidth: 18 * Theme.dp
                name: "forward"
                color: Theme.textSoft
            }
        }
        RowLayout {
            id: moves

            readonly property int most: Math.max(1, root.moment.made.cards.length, root.moment.other.cards.length)

            Layout.fillHeight: true
            spacing: Theme.gap
            uniformCellSizes: true

            CardsOrPass {
                title: root.moment.mover
                move: root.moment.made
                roomFor: moves.most
            }
            CardsOrPass {
                visible: move.exists
                title: root.moment.otherTitle
                move: root.moment.other
                ink: root.bad ? Theme.gold : Theme.textSoft
                roomFor: moves.most
            }
        }
        Paragraph {
            visible: text !== ""
            text: root.moment.reason
            color: Theme.goldLight
            font.pixelSize: Theme.phone ? Theme.fontSmall : Theme.fontBody
            Accessible.ignored: true
        }
    }
}
