.pragma library
.import "glyphs.js" as Glyphs

// What each card shows, on a grid of 100 by 140.

const outline = "M8 0.5 H92 A7.5 7.5 0 0 1 99.5 8 V132 A7.5 7.5 0 0 1 92 139.5 H8 "
    + "A7.5 7.5 0 0 1 0.5 132 V8 A7.5 7.5 0 0 1 8 0.5 Z";

const ACE = 11;
const TWO = 12;
const SPADES = 3;
const suitNames = ["diamonds", "clubs", "hearts", "spades"];
const courtNames = { 8: "jack", 9: "queen", 10: "king" };

// By rank: the pips' height, and the rows of the two side columns and of the middle one.
const layouts = {
    0: { size: 27, sides: [], middle: [30, 70, 110] },
    1: { size: 22, sides: [36, 104], middle: [] },
    2: { size: 22, sides: [36, 104], middle: [70] },
    3: { size: 22, sides: [32, 70, 108], middle: [] },
    4: { size: 21, sides: [28, 70, 112], middle: [49] },
    5: { size: 21, sides: [28, 70, 112], middle: [49, 91] },
    6: { size: 19, sides: [23, 54, 86, 117], middle: [70] },
    7: { size: 19, sides: [23, 54.5, 85.5, 117], middle: [38.7, 101.3] },
    11: { size: 38, sides: [], middle: [70] },
    12: { size: 27, sides: [], middle: [34, 106] }
};

const blank = { suit: 0, pips: "", index: "", footIndex: "", weight: 1, picture: "" };
const designs = new Map();

function fieldPips(rank, suit) {
    const { size, sides, middle } = layouts[rank];
    const column = (x, rows) => rows.map(y => Glyphs.pip(suit, x, y, y > 70 ? -size : size));
    return [...column(36, sides), ...column(50, middle), ...column(64, sides)].join(" ");
}

function courtPicture(rank, suit) {
    return `courts/${courtNames[rank]}-${suitNames[suit]}`;
}

function fullPicture(rank, suit) {
    if (rank in courtNames)
        return courtPicture(rank, suit);
    if (rank === ACE)
        return suit === SPADES ? "ace-spades" : "ace";
    return rank === TWO ? "two" : "";
}

function fullDesign(rank, suit) {
    const corners = Glyphs.pip(suit, 13.5, 42, 17) + Glyphs.pip(suit, 89.5, 109.5, -11.5);
    const illustrated = rank in courtNames || (rank === ACE && suit === SPADES);
    return {
        suit,
        pips: illustrated ? corners : corners + fieldPips(rank, suit),
        index: Glyphs.index(rank, 13.5, 18, 19.5),
        footIndex: Glyphs.index(rank, 89.5, 126, -13),
        weight: 3.9,
        picture: fullPicture(rank, suit)
    };
}

function compactDesign(rank, suit) {
    const corner = Glyphs.pip(suit, 22.5, 66, 30);
    const court = rank in courtNames;
    return {
        suit,
        pips: court ? corner : corner + Glyphs.pip(suit, 65, 103, 52),
        index: Glyphs.index(rank, 22.5, 27, 31),
        footIndex: "",
        weight: 6.8,
        picture: court ? courtPicture(rank, suit) + "-small" : ""
    };
}

// The filled `pips`, the `index` stroked at `weight`, the small `footIndex` opposite it,
// and the `picture` laid over them, if any.
function design(card, compact) {
    if (card < 0 || card >= 52)
        return blank;
    const key = compact ? card + 52 : card;
    if (!designs.has(key))
        designs.set(key, (compact ? compactDesign : fullDesign)(card >> 2, card & 3));
    return designs.get(key);
}

// The files of all the pictures, each once.
function pictures() {
    const cards = Array.from({ length: 52 }, (_, card) => card);
    const files = [false, true].map(compact => cards.map(card => design(card, compact).picture));
    return [...new Set([].concat(...files))].filter(Boolean);
}
