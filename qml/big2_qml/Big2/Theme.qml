pragma Singleton
import QtQuick
import Big2.Backend

// Every colour, size and duration. Main.qml binds the writable ones to the window and the settings.
QtObject {
    property size window: Qt.size(1280, 800)
    property real textScale: 1
    property int stepMs: 900
    property bool fourColours: false
    property bool largeCards: false
    property bool leftHanded: false
    property bool reducedMotion: false
    property string table: "jade"
    property string cardBack: "lacquer"

    readonly property url art: Assets.art

    readonly property bool portrait: window.height > window.width
    readonly property bool narrow: window.width < 600
    readonly property bool low: window.height < 500
    readonly property bool phone: narrow || low
    // One design pixel. It grows on screens larger than a tablet, and never shrinks.
    readonly property real dp: Math.max(1, Math.min(Math.max(window.width, window.height) / 1280, Math.min(window.width, window.height) / 800))

    readonly property real target: Math.round(48 * dp)
    readonly property real gap: Math.round((phone ? 8 : 12) * dp)
    readonly property real margin: Math.round((phone ? 12 : 20) * dp)
    readonly property real radius: Math.round(16 * dp)

    readonly property int fontTiny: Math.round(12 * dp * textScale)
    readonly property int fontSmall: Math.round((phone ? 13 : 14) * dp * textScale)
    readonly property int fontBody: Math.round((phone ? 15 : 17) * dp * textScale)
    readonly property int fontLarge: Math.round((phone ? 17 : 20) * dp * textScale)
    readonly property int fontTitle: Math.round((phone ? 20 : 27) * dp * textScale)

    // Each is as bright as it can be with gold text on it still meeting WCAG AA.
    readonly property var felts: ({ jade: "#145d4a", midnight: "#274f7d", plum: "#753450" })
    readonly property color felt: felts[table]
    readonly property color deep: Qt.darker(felt, 1.95)
    readonly property color well: Qt.alpha(Qt.darker(felt, 3.2), 0.48)
    readonly property color raised: "#17ffffff"
    readonly property color line: "#33ffffff"
    readonly property color scrim: Qt.alpha(Qt.darker(felt, 5), 0.7)
    readonly property color text: "#f4f1e6"
    readonly property color textSoft: "#ccd9d4"
    readonly property color gold: "#e9c46a"
    readonly property color goldWash: "#2ee9c46a"
    readonly property color ink: "#1b2230"
    readonly property color alarm: "#c62839"
    readonly property color loss: "#ffbcb3"
    readonly property color gain: "#9be8b8"

    readonly property color cardFace: "#fdfaf1"
    readonly property color cardEdge: "#cfc7b0"
    readonly property real cardAspect: 1.4
    // Diamonds, clubs, hearts, spades.
    readonly property list<color> suitColors: fourColours ? ["#1560c0", "#1d7a3a", "#c62839", ink] : ["#c62839", ink, "#c62839", ink]

    readonly property int quick: Math.min(130, stepMs)
    readonly property int slide: Math.min(220, stepMs)
    // Anything that travels takes this long.
    readonly property int flight: reducedMotion ? 0 : Math.min(110 + 0.23 * stepMs, 0.6 * stepMs)
    readonly property int flourish: Math.min(1100, 2.5 * stepMs)
}
