import QtQuick
import Big2

// Where everything on the table goes, worked out from the bottom of the screen up.
QtObject {
    id: root

    required property real width
    required property real height
    // How much of the top is taken, beyond the bar, by the chart of cards seen.
    required property real chartHeight
    // The message over the hand, as tall as its words make it.
    required property real messageHeight
    required property int handSize
    // With no hand to hold, the bottom seat is one like the others, and all is drawn larger.
    required property bool onlooking

    readonly property real dp: Theme.dp
    readonly property bool portrait: Theme.portrait
    readonly property real zoom: !onlooking ? 1 : Theme.phone ? 1.1 : height < 700 ? 1.3 : 1.45
    readonly property real edge: Theme.phone ? 8 : 16 * dp
    readonly property real gap: Theme.phone ? 6 : 10 * dp
    readonly property real buttonHeight: Theme.phone || height < 700 ? Theme.target : 56 * dp
    readonly property real toolWidth: (Theme.narrow ? Math.min(62, width * 0.155) : Theme.low ? 64 : 80) * dp
    readonly property real toolHeight: Theme.phone ? Theme.target : 54 * dp
    readonly property real floor: height - Theme.rim - (Theme.phone ? 4 : gap)

    readonly property size toolGrid: portrait ? Qt.size(4 * toolWidth + 3 * gap, toolHeight) : Qt.size(2 * toolWidth + gap, 2 * toolHeight + gap)
    readonly property real toolsY: floor - toolGrid.height - (portrait ? buttonHeight + gap : 0)
    readonly property rect tools: handed(width - edge - toolGrid.width, toolsY, toolGrid.width, toolGrid.height)
    readonly property rect me: onlooking ? Qt.rect(0, bottomSeatY, width, avatarSize) : handed(edge, toolsY, portrait ? width - 2 * edge - toolGrid.width - gap : Theme.low ? 76 : 120 * dp, toolGrid.height)

    // Where one row would leave each card too thin a strip to read and to hit, there are two.
    readonly property bool twoRows: portrait && (Theme.narrow || Theme.largeCards || handSize > 18) && height >= 600
    readonly property real handWidth: width - 2 * edge - (portrait ? 0 : me.width + toolGrid.width + (Theme.low ? 2 : 3) * gap)
    readonly property real usualCardWidth: Theme.low ? Math.min(76, height * 0.17) : Theme.narrow ? Math.min(76, width * 0.175, height * 0.079) : Math.min(128 * dp, portrait ? Math.min(width * 0.155, height * 0.1) : height * 0.152)
    // In one row, cards stop growing where they would hide each other's index.
    readonly property real widestCard: twoRows ? Infinity : handWidth / (1.12 + 0.29 * handSize)
    readonly property real cardWidth: onlooking ? (Theme.narrow && !seatsAbove ? 0.18 : 0.23) * Math.min(width, height) : Math.min(widestCard, Theme.largeCards ? Math.min(1.15 * usualCardWidth, twoRows ? Infinity : Math.max(usualCardWidth, handWidth / 5.85)) : usualCardWidth)
    readonly property real cardHeight: cardWidth * Theme.cardAspect
    readonly property real lift: cardWidth * 0.2
    // Under each row, for the tabs of its groups, or else for the curve of the fan.
    readonly property real tabRoom: Theme.phone ? 22 : 31 * dp
    readonly property real rowPitch: cardHeight + tabRoom + lift * 0.85
    readonly property rect hand: {
        const tall = cardHeight + tabRoom + (twoRows ? rowPitch : 0);
        if (portrait)
            return Qt.rect(edge, toolsY - gap - tall, handWidth, tall);
        return handed(edge + me.width + gap, height - (Theme.low ? 1 : Theme.rim + 2 * dp) - tall, handWidth, tall);
    }
    readonly property real actionsY: onlooking ? bottomSeatY - gap : Math.min(hand.y - lift, toolsY) - gap - buttonHeight
    readonly property real actionsSide: portrait || Theme.low || width < 1200 ? edge : edge + me.width + gap
    readonly property real movesWidth: (Theme.low ? 330 : width < 1200 ? 410 : 460) * dp
    readonly property rect moves: portrait ? Qt.rect(edge, floor - buttonHeight, width - 2 * edge, buttonHeight) : handed(width - actionsSide - movesWidth, actionsY, movesWidth, buttonHeight)
    readonly property rect chips: handed(actionsSide, actionsY, width - 2 * actionsSide - (portrait ? 0 : movesWidth + gap), buttonHeight)
    readonly property real messageBottom: actionsY - gap
    readonly property real messageTop: messageBottom - messageHeight
    // In landscape there is no room under the seats at the sides, so the message stays between them.
    readonly property real messageWidth: Math.min(860 * dp, portrait ? width - 2 * edge : width - 2 * sideInset - sideWidth)

    readonly property real avatarSize: (Theme.phone ? 46 : height < 700 ? 60 : 80) * dp * zoom
    readonly property real sideWidth: Theme.narrow ? 84 : Theme.low ? (onlooking ? 170 : 124) : avatarSize * 2.1
    readonly property real barBottom: edge + Theme.target
    readonly property real topSeatY: portrait ? barBottom + gap + chartHeight + (Theme.phone ? 0 : 2 * gap) : edge
    // Then the pile has the whole width, under the seats at the sides.
    readonly property bool seatsAbove: onlooking && portrait && height > 1.5 * width
    readonly property rect ring: {
        const top = seatsAbove ? sideTop + 2.85 * avatarSize + gap : topSeatY + avatarSize + (Theme.low ? 8 : 2 * gap);
        const room = messageBottom - (onlooking ? 0 : Theme.low ? 29 : 44 * dp) - top;
        const tall = Math.min(room, 600 * dp);
        const wide = seatsAbove ? width - 4 * edge : Math.min(width - 2 * (edge + sideWidth + (Theme.narrow ? 2 : 2 * gap)), portrait ? 460 * dp : Math.max(620, 2.7 * tall));
        return Qt.rect((width - wide) / 2, top + (room - tall) / 2, wide, tall);
    }
    readonly property point centre: Qt.point(width / 2, ring.y + ring.height / 2)
    readonly property real sideTop: portrait ? topSeatY + avatarSize * 1.1 : barBottom + (chartHeight > 0 ? chartHeight + gap : 0)
    readonly property real sideBottom: portrait ? messageTop : onlooking ? bench.y : actionsY
    readonly property real sideY: seatsAbove ? (sideTop + ring.y) / 2 : Theme.low ? (barBottom + actionsY) / 2 : centre.y
    readonly property real sideInset: Math.max(edge + sideWidth / 2 + (Theme.low ? gap : 0), ring.x - sideWidth * 0.5 - 7 * gap)

    // An onlooker's two corners: beside the bottom seat in landscape, and under it in portrait.
    readonly property real cornerHeight: Theme.low ? avatarSize + gap : Math.min(portrait ? 0.13 * height : 0.25 * height, 220 * dp)
    readonly property real cornerWidth: (width - (portrait ? gap : 4.7 * avatarSize + 4 * gap)) / 2 - edge
    readonly property rect bench: Qt.rect(edge, floor - cornerHeight, cornerWidth, cornerHeight)
    readonly property rect aside: Qt.rect(width - edge - cornerWidth, bench.y, cornerWidth, cornerHeight)
    readonly property real bottomSeatY: (portrait ? bench.y - 2 * gap : floor - gap / 2) - avatarSize

    // By place: bottom, right, top, left.
    readonly property list<point> seats: [Qt.point(width / 2, onlooking ? bottomSeatY + avatarSize / 2 : hand.y + cardHeight / 2), Qt.point(width - sideInset, sideY), Qt.point(width / 2, topSeatY + avatarSize / 2), Qt.point(sideInset, sideY)]

    // A place for the right hand, mirrored for the left.
    function handed(x: real, y: real, wide: real, tall: real): rect {
        return Qt.rect(Theme.leftHanded ? width - x - wide : x, y, wide, tall);
    }
}
