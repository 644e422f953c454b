import QtQuick
import Big2
import Big2.Backend
import "../controls"

// A day: gold if the player matched Hard, pale if they played, and ringed if it is today.
Rectangle {
    id: root

    required property CalendarDay day
    property bool numbered

    height: width
    radius: width / 2
    color: day.matched ? Theme.gold : day.played ? Theme.textSoft : day.future ? "transparent" : Theme.well
    border.color: Theme.gold
    border.width: day.today && !day.played ? Math.round(2 * Theme.dp) : 0

    Label {
        anchors.centerIn: parent
        visible: root.numbered
        text: String(root.day.number)
        color: root.day.played ? Theme.ink : root.day.today ? Theme.gold : Theme.textSoft
        font.pixelSize: Math.min(Theme.fontBody, 0.52 * root.width)
        font.bold: root.day.played || root.day.today
        Accessible.ignored: true
    }
}
