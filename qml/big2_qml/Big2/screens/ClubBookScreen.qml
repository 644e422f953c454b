pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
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
    property int rounds: 3
    property int deals: 4
    property int interval: 30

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

    component Setting: RowLayout {
        property alias text: label.text

        Layout.fillHeight: false

        Paragraph {
            id: label

            color: Theme.text
            font.pixelSize: Theme.fontBody
            font.weight: Font.DemiBold
        }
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
        onClicked: root.duplicate ? root.club.bookEvent(name.text, root.daysAhead, root.minute, root.rounds, root.deals, root.interval) : root.club.bookTable(name.text, root.daysAhead, root.minute)
    }
    side: Panel {
        Layout.fillHeight: true
        title: root.duplicate ? qsTr("Duplicate event") : qsTr("Club table")
        tint: root.duplicate ? Theme.lacquer : Theme.indigo
        fills: true

        TextField {
            id: name

            objectName: "bookingName"
            placeholderText: qsTr("Its name, if you like")
            maximumLength: root.app.setup.maxTitleLength
        }
        Setting {
            visible: root.duplicate
            text: qsTr("Rounds")

            Stepper {
                objectName: "rounds"
                label: qsTr("Rounds")
                fieldWidth: 64 * Theme.dp
                from: 1
                to: root.club.mostRounds
                value: root.rounds
                onChosen: value => root.rounds = value
            }
        }
        Setting {
            visible: root.duplicate
            text: qsTr("Deals in each round")

            Stepper {
                objectName: "deals"
                label: qsTr("Deals in each round")
                fieldWidth: 64 * Theme.dp
                from: 1
                to: root.club.mostDeals
                value: root.deals
                onChosen: value => root.deals = value
            }
        }
        Setting {
            visible: root.duplicate
            text: qsTr("Seconds between rounds")

            Stepper {
                objectName: "interval"
                label: qsTr("Seconds between rounds")
                fieldWidth: 64 * Theme.dp
                from: 15
                to: 900
                step: 15
                value: root.interval
                onChosen: value => root.interval = value
            }
        }
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true

            // The same hand at two tables.
            Repeater {
                model: root.duplicate && parent.height > Theme.target ? 2 : 0

                CardFan {
                    required property int index

                    x: index * (parent.width - width)
                    width: 0.48 * parent.width
                    height: parent.height
                    cards: [33, 38, 43, 51]
                }
            }
            WaitingTable {
                anchors.fill: parent
                visible: !root.duplicate && height > 140 * Theme.dp
                avatar: root.app.settings.avatar
            }
        }
        Paragraph {
            text: root.duplicate ? qsTr("For 8 to 64 members. Every table plays the same deals, and you are scored against the others who held your cards.") : qsTr("You can send its invite at once. Anybody who has it may sit down, and bots keep the free seats.")
        }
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
