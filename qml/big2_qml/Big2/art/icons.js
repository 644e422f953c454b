.pragma library

// Line icons on a grid of 24, to be stroked 2 wide with round ends.

function circle(x, y, r) {
    return `M${x - r} ${y} a${r} ${r} 0 0 1 ${2 * r} 0 a${r} ${r} 0 0 1 ${-2 * r} 0 Z `;
}

function dot(x, y) {
    return `M${x} ${y - 0.1} v0.2 `;
}

function box(x, y, width, height, r) {
    const corner = (dx, dy) => `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}`;
    const w = width - 2 * r;
    const h = height - 2 * r;
    return `M${x + r} ${y} h${w} ${corner(1, 1)} v${h} ${corner(-1, 1)} `
        + `h${-w} ${corner(-1, -1)} v${-h} ${corner(1, -1)} Z `;
}

function gear(teeth) {
    const profile = [[-0.3, 7], [-0.17, 9.5], [0.17, 9.5], [0.3, 7]];
    const points = [];
    for (let tooth = 0; tooth < teeth; tooth++) {
        for (const [offset, radius] of profile) {
            const angle = 2 * Math.PI * (tooth + offset) / teeth;
            points.push(`${12 + radius * Math.sin(angle)} ${12 - radius * Math.cos(angle)}`);
        }
    }
    return `M${points.join(" L")} Z `;
}

const ring = circle(12, 12, 9);
const tray = "M4 15 v3 q0 2 2 2 h12 q2 0 2 -2 v-3 ";
const bubble = "M7 4 h10 q4 0 4 4 v5 q0 4 -4 4 h-5.5 L7 20.8 V17 q-4 0 -4 -4 V8 q0 -4 4 -4 Z ";

const paths = {
    "back": "M15 5 L8 12 L15 19",
    "bomb": circle(10, 14, 7) + "M15 9 L18 6 M18 2.4 v0.4 M21.2 6 h0.4 M20.6 3.4 l0.5 -0.5 "
        + "M6.6 13.6 Q7 11 9.6 10.6",
    "bot": box(4.5, 8, 15, 12, 3.5) + "M12 8 V4.5 M9.3 13 v1.8 M14.7 13 v1.8 M1.8 13 v2 M22.2 13 v2"
        + circle(12, 3.6, 0.6),
    "cards": box(10, 3, 11, 15.5, 2) + "M6.4 6.6 L4 7.3 Q2.4 7.8 2.8 9.4 L5.9 20.2 Q6.4 21.8 8 21.4 "
        + "M15.5 8.6 l1.5 2.2 l-1.5 2.2 l-1.5 -2.2 Z",
    "chat": bubble + dot(8, 10.5) + dot(12, 10.5) + dot(16, 10.5),
    "check": "M4.5 12.8 L9.6 17.8 L19.5 6.8",
    "clock": ring + "M12 7 V12 L15.4 14.2",
    "close": "M6 6 L18 18 M18 6 L6 18",
    "copy": box(9, 9, 11.5, 11.5, 2.2) + "M5.2 15 Q3.5 14.8 3.5 13 V5.7 Q3.5 3.5 5.7 3.5 H13 Q14.8 3.5 15 5.2",
    "crown": "M5 16 L3 6.5 L8.3 10.4 L12 4 L15.7 10.4 L21 6.5 L19 16 Z M5.4 20 H18.6",
    "cup": "M4 9 H17 V14 q0 6 -6.5 6 T4 14 Z M17 10.6 h1.4 a2.7 2.7 0 0 1 0 5.4 H16.8 M8 3.4 v2.2 M13 3.4 v2.2",
    "down": "M5 9 L12 16 L19 9",
    "drag": [6, 12, 18].map(y => circle(9, y, 0.6) + circle(15, y, 0.6)).join(""),
    "edit": "M4 20 L5 15.2 L15.6 4.6 Q17 3.2 18.4 4.6 L19.4 5.6 Q20.8 7 19.4 8.4 L8.8 19 Z M13.6 6.8 L17.2 10.4",
    "export": tray + "M12 15 V4 M7.6 8.2 L12 3.8 L16.4 8.2",
    "eye": "M2.2 12 C6.6 3.4 17.4 3.4 21.8 12 C17.4 20.6 6.6 20.6 2.2 12 Z " + circle(12, 12, 2.8),
    "eye-off": "M2.6 9.5 C7 16.6 17 16.6 21.4 9.5 M5.6 12.8 L3.6 15.8 M12 15 V18.6 M18.4 12.8 L20.4 15.8",
    "fast": "M5.5 5.5 L12 12 L5.5 18.5 M12.5 5.5 L19 12 L12.5 18.5",
    "folder": "M3 7 q0 -2 2 -2 h4 l2.4 3 H19 q2 0 2 2 v7.5 q0 2 -2 2 H5 q-2 0 -2 -2 Z",
    "forward": "M9 5 L16 12 L9 19",
    "globe": circle(12, 12, 9) + "M3 12 H21 M12 3 C6.6 8 6.6 16 12 21 C17.4 16 17.4 8 12 3",
    "hand": "M8 14 V5.6 a1.6 1.6 0 0 1 3.2 0 V11 M11.2 5.6 V4.1 a1.6 1.6 0 0 1 3.2 0 V11 "
        + "M14.4 5.6 a1.6 1.6 0 0 1 3.2 0 V11.5 M17.6 8.4 a1.6 1.6 0 0 1 3.2 0 V14.5 "
        + "Q20.8 21.5 14 21.5 Q9.6 21.5 7.4 18.4 L3.6 13.4 a1.6 1.6 0 0 1 2.4 -2 L8 14",
    "help": ring + "M9.3 9.4 C9.6 6.2 14.7 6.4 14.7 9.5 C14.7 11.5 12 11.4 12 13.4 " + dot(12, 16.8),
    "hint": "M9.2 17 C9.2 14 5.8 13 5.8 9 a6.2 6.2 0 0 1 12.4 0 C18.2 13 14.8 14 14.8 17 Z M10 20.8 h4",
    "home": "M2.8 11.4 L12 3.4 L21.2 11.4 M5.2 9.6 V20.2 H9.8 V14.4 H14.2 V20.2 H18.8 V9.6",
    "import": tray + "M12 4 V15 M7.6 10.8 L12 15.2 L16.4 10.8",
    "info": ring + "M12 11.4 V16.6 " + dot(12, 7.7),
    "leave": "M10 4 H6 q-2 0 -2 2 v12 q0 2 2 2 h4 M9.5 12 H20.5 M16.2 7.6 L20.6 12 L16.2 16.4",
    "list": [6, 12, 18].map(y => circle(4.5, y, 0.4) + `M9 ${y} H20 `).join(""),
    "lock": box(5, 10.5, 14, 10, 2.2) + "M8 10.5 V7.5 a4 4 0 0 1 8 0 V10.5 M12 14.6 v1.8",
    "menu": "M4 6 H20 M4 12 H20 M4 18 H20",
    "minus": "M5 12 H19",
    "mute": bubble + "M9.6 8.1 l4.8 4.8 M14.4 8.1 l-4.8 4.8",
    "paste": box(8.5, 2.8, 7, 4.2, 1.2) + "M8.5 5 H7 q-2 0 -2 2 v12 q0 2 2 2 h10 q2 0 2 -2 V7 "
        + "q0 -2 -2 -2 h-1.5 M9 12 h6 M9 16 h4",
    "pause": box(6.5, 5, 3, 14, 0.6) + box(14.5, 5, 3, 14, 0.6),
    "people": circle(9, 8, 3.5) + "M2.5 20 C2.8 13.2 15.2 13.2 15.5 20 "
        + "M16 4.7 C19.4 5.6 19.4 10.4 16 11.3 M18 15.1 Q21.3 16.4 21.5 20",
    "person": circle(12, 7.6, 4) + "M4.6 20.4 C5 13.2 19 13.2 19.4 20.4",
    "person-add": circle(9.5, 7.6, 4) + "M2.4 20.4 C2.8 13.2 16.2 13.2 16.6 20.4 M19 7 v6 M16 10 h6",
    "play": "M7.5 4.6 L19.5 12 L7.5 19.4 Z",
    "plus": "M5 12 H19 M12 5 V19",
    "redo": "M19.6 9.5 H9.5 a5 5 0 0 0 0 10 H14 M15.4 4.9 L20 9.5 L15.4 14.1",
    "restart": "M4.6 8.6 A8.2 8.2 0 1 1 4.2 14.2 M4 3.6 V9 H9.4",
    "save": "M6 4 H16 L20 8 V18 q0 2 -2 2 H6 q-2 0 -2 -2 V6 q0 -2 2 -2 Z M8.4 4 V8.4 H14 M8 20 V13.4 H16 V20",
    "scores": "M3 20 V12 H9 M9 20 V5 H15 V20 M15 14.6 H21 V20 H3",
    "settings": gear(7) + circle(12, 12, 2.7),
    "share": circle(6, 12, 2.6) + circle(17.6, 5.6, 2.6) + circle(17.6, 18.4, 2.6)
        + "M8.4 10.7 L15.2 6.9 M8.4 13.3 L15.2 17.1",
    "sort": "M7.5 19.5 V4.5 M3.7 8.3 L7.5 4.5 L11.3 8.3 M16.5 4.5 V19.5 M12.7 15.7 L16.5 19.5 L20.3 15.7",
    "swap": "M4.5 8 H19.5 M15.7 4.2 L19.5 8 L15.7 11.8 M19.5 16 H4.5 M8.3 12.2 L4.5 16 L8.3 19.8",
    "trash": "M4 6.8 H20 M9 6.8 V3.6 H15 V6.8 M5.8 6.8 L6.7 18.7 Q6.9 20.6 8.8 20.6 H15.2 "
        + "Q17.1 20.6 17.3 18.7 L18.2 6.8 M10.1 11 v5.4 M13.9 11 v5.4",
    "trophy": "M7 3.8 H17 V10 a5 5 0 0 1 -10 0 Z M7 6 H3.2 Q3.2 11.4 7.2 11.8 "
        + "M17 6 H20.8 Q20.8 11.4 16.8 11.8 M12 15 V20.2 M8 20.4 H16",
    "undo": "M4.4 9.5 H14.5 a5 5 0 0 1 0 10 H10 M8.6 4.9 L4 9.5 L8.6 14.1",
    "up": "M5 15 L12 8 L19 15",
    "warning": "M12 3.4 L21.8 20 H2.2 Z M12 9.8 V13.4 " + dot(12, 16.7),
    "wifi": "M2.6 8.8 Q12 0.8 21.4 8.8 M5.8 12.4 Q12 7.2 18.2 12.4 M9 15.8 Q12 13.4 15 15.8 "
        + circle(12, 19.3, 0.4),
    "wifi-off": "M2.6 8.8 Q4.4 7.3 6.4 6.3 M11 4.9 Q16.6 4.6 21.4 8.8 M5.8 12.4 Q7.8 10.7 10 10.1 "
        + "M16 10.9 Q17.2 11.5 18.2 12.4 M9 15.8 Q12 13.4 15 15.8 M3.5 3.5 L20.5 20.5 "
        + circle(12, 19.3, 0.4)
};

function path(name) {
    if (name && !paths[name])
        console.warn(`There is no icon named "${name}".`);
    return paths[name] ?? "";
}
