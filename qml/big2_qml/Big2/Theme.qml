pragma Singleton
import QtQuick
import Big2.Backend

// Every colour, size and duration. Main.qml binds the writable ones to the window and the settings.
QtObject {
    property size window: Qt.size(1280, 800)
    property real pixelRatio: 1
    property real textScale: 1
    property int stepMs: 900
    property bool fourColours: false
    property bool largeCards: false
    property bool leftHanded: false
    property bool reducedMotion: false
    property string table: "jade"
    property string cardBack: "lacquer"
    // The middle of the button last pressed. The next screen grows from there.
    property point lastTap: Qt.point(window.width / 2, window.height / 2)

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
    // Inside a panel that has much to show.
    readonly property real snugMargin: phone ? margin : 16 * dp
    readonly property real radius: Math.round(18 * dp)
    readonly property real rim: Math.round((phone ? 8 : 20) * dp)
    // The width of a page's side pane and of its main button, in landscape.
    readonly property real sideWidth: Math.round(Math.max(300 * dp, 0.33 * window.width))

    // Both come in every weight. The text face's figures are always of equal width.
    readonly property string textFamily: Assets.textFamily
    readonly property string displayFamily: Assets.displayFamily
    readonly property int fontTiny: Math.round(12 * dp * textScale)
    readonly property int fontSmall: Math.round((phone ? 14 : 15) * dp * textScale)
    readonly property int fontBody: Math.round((phone ? 16 : 18) * dp * textScale)
    readonly property int fontLarge: Math.round((phone ? 18 : 21) * dp * textScale)
    readonly property int fontHeading: Math.round((phone ? 20 : 25) * dp * textScale)
    readonly property int fontTitle: Math.round((phone ? 25 : 34) * dp * textScale)
    readonly property int fontHuge: Math.round((phone ? 38 : 60) * dp * textScale)

    // Each is as bright as it can be with gold text on it still meeting WCAG AA.
    readonly property var felts: ({ jade: "#145d4a", midnight: "#274f7d", plum: "#753450", chestnut: "#6a4426", obsidian: "#33373f" })
    readonly property color felt: felts[table]
    readonly property color deep: Qt.darker(felt, 1.95)
    readonly property color well: Qt.alpha(Qt.darker(felt, 3.2), 0.48)
    readonly property color raised: "#17ffffff"
    readonly property color line: "#33ffffff"
    readonly property color scrim: Qt.alpha(Qt.darker(felt, 5), 0.7)
    readonly property color text: "#f4f1e6"
    readonly property color textSoft: "#ccd9d4"
    readonly property color gold: "#f0cd74"
    readonly property color goldLight: "#fbe5a2"
    readonly property color goldDark: "#e0ae45"
    readonly property color goldEdge: "#9c7020"
    readonly property color goldWash: "#2ef0cd74"
    readonly property color ink: "#1b2230"
    readonly property color alarm: "#c62839"
    readonly property color loss: "#ffbcb3"
    readonly property color gain: "#9be8b8"

    readonly property color wood: "#6b3a1f"
    readonly property color woodDark: "#371b0d"
    // The tints of panels and tiles. Every text colour meets WCAG AA on each.
    readonly property color panel: Qt.darker(felt, 1.22)
    readonly property color lacquer: "#932a28"
    readonly property color indigo: "#28508a"
    readonly property color mulberry: "#7a3254"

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
