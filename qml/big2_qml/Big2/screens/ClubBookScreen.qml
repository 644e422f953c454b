pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../club"
import "../controls"
import "../lobby"

// Books a table or a duplicate event, for a day and a time on this device's clock.
Page {
    id: root

    required property bool duplicate
    readonly property ClubViewModel club: app.online.club
    readonly property int minuteStep: club.minuteStep
    readonly property int minutesInDay: 24 * 60
    property int week
    property int daysAhead
    property int minute

    function shiftTime(minutes: int) {
        const day = daysAhead + Math.floor((minute + minutes) / minutesInDay);
        if (Math.floor(day / 7) === week)
            daysAhead = day;
        minute = (minute + minutes + minutesInDay) % minutesInDay;
    }

    function shiftWeek(weeks: int) {
        week += weeks;
        daysAhead += 7 * weeks;
        club.showWeek(week);
    }

    objectName: "clubBookScreen"
    title: duplicate ? qsTr("Plan an event") : qsTr("Book a table")
    fills: true
    Component.onCompleted: {
        const now = new Date();
        const soon = (Math.floor((60 * now.getHours() + now.getMinutes()) / minuteStep) + 1) * minuteStep;
        daysAhead = Math.floor(soon / minutesInDay);
        minute = soon % minutesInDay;
        club.forgetProblem();
        club.showWeek(0);
    }

    actions: Problem {
        objectName: "clubProblem"
        text: root.club.problem
    }
    mainAction: MainButton {
        objectName: "book"
        focus: true
        enabled: root.app.online.connected
        text: qsTr("Book it")
        onClicked: root.duplicate ? root.club.bookEvent(booking.name, root.daysAhead, root.minute, booking.rounds, booking.deals, booking.interval) : root.club.bookTable(booking.name, root.daysAhead, root.minute)
    }
    side: BookingPanel {
        id: booking

        app: root.app
        duplicate: root.duplicate
    }

    Panel {
        Layout.fillHeight: true
        fills: true

        RowLayout {
            Layout.fillHeight: false
            spacing: Theme.gap

            Heading {
                Layout.fillWidth: true
                text: qsTr("Day")
            }
            IconButton {
                objectName: "earlierWeek"
                enabled: root.week > 0
                iconName: "back"
                text: qsTr("A week earlier")
                onClicked: root.shiftWeek(-1)
            }
            IconButton {
                objectName: "laterWeek"
                enabled: root.week < root.club.lastWeek
                iconName: "forward"
                text: qsTr("A week later")
                onClicked: root.shiftWeek(1)
            }
        }
        GridLayout {
            columns: 4
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap
            uniformCellWidths: true

            Repeater {
                model: root.club.days

                Swatch {
                    id: choice

                    required property ClubDay modelData

                    objectName: `day:${modelData.id}`
                    pictureHeight: (Theme.phone ? 50 : 66) * Theme.dp
                    text: modelData.weekday
                    lit: modelData.id === root.daysAhead
                    Accessible.description: `${modelData.number} ${modelData.month}`
                    onClicked: root.daysAhead = modelData.id

                    DayLeaf {
                        anchors.centerIn: parent
                        width: Math.min(0.8 * parent.width, parent.height / 1.1, 96 * Theme.dp)
                        height: 1.1 * width
                        day: choice.modelData
                    }
                }
            }
        }
    }
    Panel {
        title: Theme.low ? "" : qsTr("Time")

        RowLayout {
            spacing: Theme.narrow ? 4 : Theme.gap

            IconButton {
                objectName: "hourEarlier"
                autoRepeat: true
                iconName: "back"
                text: qsTr("An hour earlier")
                onClicked: root.shiftTime(-60)
            }
            IconButton {
                objectName: "earlierTime"
                autoRepeat: true
                iconName: "minus"
                text: qsTr("15 minutes earlier")
                onClicked: root.shiftTime(-root.minuteStep)
            }
            Figure {
                objectName: "time"
                Layout.fillWidth: true
                horizontalAlignment: Text.AlignHCenter
                text: root.club.timeText(root.daysAhead, root.minute)
                color: Theme.gold
                font.pixelSize: Theme.narrow ? Theme.fontTitle : 0.8 * Theme.fontHuge
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.fontSmall
                onTextChanged: time => { if (root.current) Accessible.announce(time); }
            }
            IconButton {
                autoRepeat: true
                iconName: "plus"
                text: qsTr("15 minutes later")
                onClicked: root.shiftTime(root.minuteStep)
            }
            IconButton {
                objectName: "hourLater"
                autoRepeat: true
                iconName: "forward"
                text: qsTr("An hour later")
                onClicked: root.shiftTime(60)
            }
        }
    }
    Connections {
        target: root.club

        function onDone() {
            root.back();
        }
    }
}
