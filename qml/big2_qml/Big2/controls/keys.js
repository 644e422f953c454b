// What a key event means. Every screen and sheet reads its keys through these functions.
.pragma library

const CHORD = Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier;

// The letter keys in use: each one's PC scan code, and what it types in the usual Cyrillic, Greek,
// Thai, Hebrew and Arabic layouts, for systems that report no scan code.
const LETTERS = {
    C: [46, "СΨแבؤز"],
    G: [34, "ПΓเעل"],
    H: [35, "РΗ้יا"],
    L: [38, "ДΛสךم"],
    O: [24, "ЩΟนםخ"],
    P: [25, "ЗΠยפح"],
    S: [31, "ЫІΣหדس"],
    T: [20, "ЕΤะאف"],
    U: [22, "ГΘีוع"],
    Z: [44, "ЯΖผזئظ"]
};

function scanCode(event) {
    if (Qt.platform.os === "windows")
        return event.nativeScanCode;
    return Qt.platform.os === "linux" ? Math.max(0, event.nativeScanCode - 8) : 0;
}

// A Latin layout, such as Dvorak or AZERTY, keeps its letters. Any other gets QWERTY's. The number
// row always gives digits, though AZERTY and Thai need Shift or Caps Lock to type them.
function latin(event) {
    const key = event.key, place = scanCode(event);
    const digit = key >= Qt.Key_0 && key <= Qt.Key_9;
    if (place >= 2 && place <= 10 && key < Qt.Key_Escape && !digit && !(event.modifiers & Qt.ShiftModifier))
        return Qt.Key_1 + place - 2;
    if (key < 0x370 || key > 0xffff)
        return key;
    const typed = String.fromCharCode(key).toUpperCase();
    const letter = Object.keys(LETTERS).find(name => place ? LETTERS[name][0] === place : LETTERS[name][1].includes(typed));
    return letter ? letter.charCodeAt(0) : key;
}

// The key, or 0 if Ctrl, Alt or Meta is down. For what may repeat while the key is held.
function plain(event) {
    return event.modifiers & CHORD ? 0 : latin(event);
}

// Likewise, but also 0 for the repeats of a held key.
function fresh(event) {
    return event.isAutoRepeat ? 0 : plain(event);
}

function isEnter(key) {
    return key === Qt.Key_Return || key === Qt.Key_Enter;
}

// Escape, or Android's back key.
function isBack(key) {
    return key === Qt.Key_Escape || key === Qt.Key_Back;
}

function isUndo(event) {
    return !event.isAutoRepeat && latin(event) === Qt.Key_Z && (event.modifiers & (CHORD | Qt.ShiftModifier)) === Qt.ControlModifier;
}
