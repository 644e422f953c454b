.pragma library
.import "../art/icons.js" as Icons

// The achievements' emblems, drawn like the icons: on a grid of 24, to be stroked with round ends.

// A digit whose top left corner is at x and y, and which is 4 by 6 times `size`.
function digit(strokes, x, y, size) {
    return `M${x} ${y} ` + strokes.replace(/-?[\d.]+/g, number => number * size) + " ";
}

const two = "m0 1.5 q0.2 -1.5 2 -1.5 q2 0 2 1.7 q0 1 -1.4 2.2 l-2.6 2.1 h4.2";
const three = "m0.2 0 h3.6 l-2.1 2.3 q2.3 0 2.3 1.8 q0 1.9 -2.1 1.9 q-1.4 0 -1.9 -0.9";

function diamond(x, y) {
    return `M${x} ${y - 4} l3.2 4 l-3.2 4 l-3.2 -4 Z `;
}

function spoke(degrees) {
    const at = (along, across) => {
        const angle = degrees * Math.PI / 180;
        return `${12 + along * Math.sin(angle) + across * Math.cos(angle)} ${12 - along * Math.cos(angle) + across * Math.sin(angle)}`;
    };
    return `M12 12 L${at(10, 0)} M${at(8.4, -2.2)} L${at(6, 0)} L${at(8.4, 2.2)} `;
}

const paths = {
    "first-out": "M6 21 V3.5 M6 4.5 H19 L16 8.7 L19 13 H6",
    "two-over-two": digit(two, 3.5, 12.5, 1.3) + digit(two, 12, 3.5, 2.1),
    "big-finish": "M12 19.5 L1.8 11.5 Q12 -0.5 22.2 11.5 Z M12 19.5 L5.6 8 M12 19.5 L9.8 5.8 M12 19.5 L14.2 5.8 M12 19.5 L18.4 8",
    "no-twos": digit(two, 7, 4.5, 2.4) + "M3.5 3.5 L20.5 20.5",
    "no-passes": Icons.path("fast"),
    "smallest-last": Icons.box(5, 2.5, 14, 19, 2.4) + digit(three, 9, 7.5, 1.5),
    "four-of-a-kind": diamond(7, 6.8) + diamond(17, 6.8) + diamond(7, 17.2) + diamond(17, 17.2),
    "straight-flush": "M2.5 20.5 H7 V16 H11.5 V11.5 H16 V7 H20.5 V20.5 Z " + diamond(6, 6),
    "flawless": "M7 4.5 H17 L21.5 10 L12 21 L2.5 10 Z M2.5 10 H21.5 M10 4.5 L8.2 10 L12 21 L15.8 10 L14 4.5",
    "gatekeeper": "M2.5 4.5 Q12 8.5 21.5 4.5 M4.5 11 H19.5 M7 6.2 V20.5 M17 6.2 V20.5 M12 6.6 V11 M4.8 20.5 H9.2 M14.8 20.5 H19.2",
    "clean-run": Icons.box(11, 4.5, 10.5, 15, 2) + "M2.5 8 H7.5 M4.5 12 H7.5 M2.5 16 H7.5",
    "patience": "M5.5 3 H18.5 M5.5 21 H18.5 M7.3 3 C7.3 13 16.7 11 16.7 21 M16.7 3 C16.7 13 7.3 11 7.3 21",
    "from-behind": "M4.5 9 V14.5 a6 6 0 0 0 12 0 V3.5 M12 8 L16.5 3.5 L21 8",
    "express": "M13.5 2.5 L5 13.5 H11.3 L10.5 21.5 L19 10.5 H12.7 Z",
    "frozen-out": [0, 60, 120, 180, 240, 300].map(spoke).join(""),
    "long-odds": Icons.box(3.5, 3.5, 17, 17, 4) + Icons.circle(12, 12, 1.5),
    "hat-trick": "M7 17.6 L6 4.8 Q12 2.8 18 4.8 L17 17.6 M6.7 13.4 Q12 15 17.3 13.4 M2.5 16.2 Q12 22.6 21.5 16.2",
    "full-net": "M2.5 5.5 H21.5 Q21 20.5 12 20.5 Q3 20.5 2.5 5.5 Z M6.5 5.5 L18 17.6 M14 5.5 L20.6 12.2 M3.6 12.4 L11.6 20.4 "
        + "M17.5 5.5 L6 17.6 M10 5.5 L3.4 12.2 M20.4 12.4 L12.4 20.4",
    "last-to-first": Icons.path("crown"),
    "giant-killer": "M20.5 3.5 L20 8 L11 16.5 L7.5 13 L16 4 Z M5.3 11 L13 18.7 M9 15 L4 20",
};
