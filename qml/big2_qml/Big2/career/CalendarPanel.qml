pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"

// The streak, and a month of deals of the day. A day that was played shows its result when tapped.
Panel {
    id: root

    required property DailyViewModel daily
    readonly property CalendarMonth month: daily.month

    component Count: ColumnLayout {
        id: count

        required property int value
        required property string label
        property color ink: Theme.text

        Layout.preferredWidth: 1
        Layout.alignment: Qt.AlignTop
        spacing: 0
        Accessible.role: Accessible.StaticText
        Accessible.name: `${label}: ${value}`

        Figure {
            Layout.alignment: Qt.AlignHCenter
            text: count.value
            color: count.ink
            font.pixelSize: Theme.fontTitle
            Accessible.ignored: true
        }
        Paragraph {
            horizontalAlignment: Text.AlignHCenter
            text: count.label
            Accessible.ignored: true
        }
    }
    component Key: RowLayout {
        id: key

        required property color ink
        required property string text

        spacing: 6 * Theme.dp

        Rectangle {
            implicitWidth: 12 * Theme.dp
            implicitHeight: implicitWidth
            radius: width / 2
            color: key.ink
        }
        Paragraph {
            Layout.maximumWidth: implicitWidth + 1
            text: key.text
            font.pixelSize: Theme.fontTiny
        }
    }

    Layout.fillHeight: true
    fills: true
    padding: Theme.phone ? Theme.gap : 0.8 * Theme.margin

    RowLayout {
        Layout.fillHeight: false

        Count {
            objectName: "streak"
            value: root.daily.streak
            label: qsTr("Streak")
            ink: Theme.gold
        }
        Count {
            value: root.daily.bestStreak
            label: qsTr("Best streak")
        }
        Count {
            value: root.daily.daysPlayed
            label: qsTr("Days played")
        }
    }
    RowLayout {
        Layout.fillHeight: false

        IconButton {
            objectName: "earlierMonth"
            enabled: root.month.hasEarlier
            iconName: "back"
            text: qsTr("The month before")
            onClicked: root.daily.turnMonth(-1)
        }
        Heading {
            objectName: "month"
            Layout.fillWidth: true
            horizontalAlignment: Text.AlignHCenter
            text: root.month.title
            font.pixelSize: Theme.fontLarge
        }
        IconButton {
            objectName: "laterMonth"
            enabled: root.month.hasLater
            iconName: "forward"
            text: qsTr("The month after")
            onClicked: root.daily.turnMonth(1)
        }
    }
    Grid {
        id: grid

        readonly property real cell: width / 7

        Layout.fillWidth: true
        Layout.alignment: Qt.AlignTop
        columns: 7

        Repeater {
            model: root.month.weekdays

            Label {
                required property string modelData

                width: grid.cell
                height: 1.5 * font.pixelSize
                horizontalAlignment: Text.AlignHCenter
                text: modelData
                color: Theme.textSoft
                font.pixelSize: Theme.fontSmall
                Accessible.ignored: true
            }
        }
        Repeater {
            model: root.month.days

            Item {
                id: place

                required property CalendarDay modelData

                width: grid.cell
                height: Theme.window.height < 780 * Theme.dp || Theme.portrait ? Theme.target : Math.min(width, 54 * Theme.dp)

                DayMark {
                    anchors.centerIn: parent
                    width: 0.82 * Math.min(place.width, place.height)
                    visible: place.modelData.date !== "" && !button.visible
                    day: place.modelData
                    numbered: true
                }
                Pressable {
                    id: button

                    objectName: `day:${place.modelData.date}`
                    anchors.centerIn: parent
                    width: Math.min(place.width, place.height)
                    height: width
                    visible: place.modelData.played || place.modelData.today
                    fill: "transparent"
                    outline: place.modelData.played && place.modelData.date === root.daily.chosenDate ? Theme.text : "transparent"
                    Accessible.name: place.modelData.description
                    onClicked: root.daily.choose(place.modelData.date)

                    DayMark {
                        anchors.centerIn: parent
                        width: 0.82 * button.width
                        day: place.modelData
                        numbered: true
                    }
                }
            }
        }
    }
    RowLayout {
        Layout.alignment: Qt.AlignHCenter | Qt.AlignBottom
        Layout.fillWidth: false
        Layout.fillHeight: false
        Layout.maximumWidth: grid.width
        spacing: Theme.margin

        Key {
            ink: Theme.gold
            text: qsTr("As good as Hard")
        }
        Key {
            ink: Theme.textSoft
            text: qsTr("Day played")
        }
    }
}
