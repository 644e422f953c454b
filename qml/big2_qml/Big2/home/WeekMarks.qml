pragma ComponentBehavior: Bound
import QtQuick
import Big2
import Big2.Backend
import "../career"

// The last seven days of the deal of the day.
Item {
    id: root

    required property CareerViewModel career
    readonly property real size: Math.min(width / 8.2, height, 34 * Theme.dp)

    Row {
        anchors.bottom: parent.bottom
        spacing: 0.2 * root.size

        Repeater {
            model: root.career.daily.week

            DayMark {
                required property CalendarDay modelData

                width: root.size
                day: modelData
            }
        }
    }
}
