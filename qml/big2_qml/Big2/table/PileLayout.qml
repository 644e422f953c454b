import QtQuick
import Big2

// Where the trick lies: the play to beat, its caption, and the plays before it, small and in order.
QtObject {
    id: root

    required property TableGeometry geometry
    required property int earlierPlays
    // How many cards the trick's largest play has.
    required property int playSize
    required property size captionSize

    readonly property rect ring: geometry.ring
    readonly property real gap: geometry.gap
    // The pile gives way to a long message: first the earlier plays go, and at last the caption.
    readonly property real room: Math.min(ring.height, geometry.messageTop - 1 - ring.y)
    readonly property bool captionBeside: Theme.low
    readonly property bool captionFits: room - (captionBeside ? 0 : gap + 30 * Theme.cardAspect) >= captionSize.height
    readonly property real captionRoom: captionBeside || !captionFits ? 0 : Math.max(captionSize.height, 30 * Theme.dp) + gap
    readonly property real cardWidth: cardWidthIn(room - captionRoom)
    readonly property real cardHeight: cardWidth * Theme.cardAspect
    readonly property real overlap: 0.42
    readonly property real step: cardWidth * overlap
    readonly property real halfWidth: (cardWidth + (playSize - 1) * step) / 2

    readonly property real smallWidth: (Theme.phone ? 27 : 38) * Theme.dp
    readonly property real smallStep: smallWidth * 0.56
    readonly property real faceSize: smallWidth * 0.9
    readonly property real padding: smallWidth * 0.12
    // An earlier play: its owner's face, and then its cards.
    readonly property size cell: Qt.size(faceSize + smallWidth + (playSize - 1) * smallStep + 3 * padding + gap / 2, smallWidth * Theme.cardAspect + 2 * padding + gap / 2)
    // They lie above the pile in portrait, and to its left in landscape.
    readonly property int rows: Math.max(0, Math.min(geometry.portrait && Theme.phone ? 2 : 3, Math.floor((room - captionRoom - (geometry.portrait ? cardHeight + gap : 0)) / cell.height)))
    readonly property real earlierWidth: geometry.portrait ? ring.width : ring.width / 2 - halfWidth - gap
    readonly property int columns: rows > 2 ? 1 : Math.max(1, Math.floor(earlierWidth / cell.width))
    readonly property int shown: earlierWidth < cell.width ? 0 : Math.min(earlierPlays, rows * columns, 4)
    readonly property real above: geometry.portrait && rows > 0 ? Math.min(rows * cell.height + gap, Math.max(0, 2 * (rows * cell.height + gap) + cardHeight + captionRoom - room)) : 0

    readonly property point centre: Qt.point(geometry.centre.x, ring.y + (room + above - captionRoom) / 2)
    // Not from `halfWidth`, which depends on the caption's size until the window has become low.
    readonly property real captionWidth: captionBeside ? (ring.width - cardWidthIn(room) * (1 + (playSize - 1) * overlap)) / 2 - 2 * gap : Math.max(ring.width, 190)
    readonly property point captionAt: captionBeside ? Qt.point(centre.x + halfWidth + 2 * gap, centre.y - captionSize.height / 2) : Qt.point(centre.x - captionSize.width / 2, centre.y + cardHeight / 2 + gap)

    function cardWidthIn(height: real): real {
        return Math.max(30, Math.min(geometry.cardWidth * (Theme.phone ? 1 : 0.94), ring.width / 2.75, height * (Theme.phone ? 0.62 : 0.56)));
    }

    // A card's centre and angle, in a play that `depth` later plays have beaten.
    function spotOf(slot: int, slots: int, depth: int): var {
        const offset = slot - (slots - 1) / 2;
        if (depth === 0 || shown === 0)
            return { x: centre.x + offset * step, y: centre.y, angle: offset * 1.2 };
        const index = Math.max(0, shown - depth), across = Math.min(shown, columns), down = Math.ceil(shown / columns);
        const left = geometry.portrait ? centre.x - (across * cell.width - gap / 2) / 2 : centre.x - halfWidth - (Theme.phone ? 1 : 3) * gap - across * cell.width;
        const top = geometry.portrait ? centre.y - cardHeight / 2 - gap - down * cell.height : Math.min(centre.y - down * cell.height / 2, captionBeside ? Infinity : captionAt.y - down * cell.height);
        const x = left + index % columns * cell.width + faceSize + 2 * padding + smallWidth / 2 + slot * smallStep;
        return { x, y: top + (Math.floor(index / columns) + 0.5) * cell.height, angle: 0 };
    }
}
