import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Big2
import Big2.Backend
import "../career"
import "../controls"

Page {
    id: root

    readonly property DailyViewModel daily: app.career.daily
    readonly property Comparison comparison: daily.comparison
    readonly property bool playable: daily.stage === "open" || daily.stage === "begun"

    objectName: "dailyScreen"
    title: qsTr("Deal of the day")
    fills: true
    sideWidth: Math.max(Theme.sideWidth, 7 * Theme.target + 2 * Theme.margin)
    T.StackView.onActivating: app.career.refresh()
    T.StackView.onRemoved: daily.showToday()

    tools: CornerButton {
        objectName: "challenges"
        iconName: "people"
        label: qsTr("Challenges")
        onClicked: root.open("Challenges", {})
    }
    side: CalendarPanel { daily: root.daily }
    mainAction: [
        MainButton {
            objectName: "playDaily"
            visible: root.playable
            focus: visible
            text: root.daily.stage === "begun" ? qsTr("Continue today’s deal") : qsTr("Play today’s deal")
            onClicked: root.daily.play()
        },
        CopyAction {
            objectName: "copyResult"
            visible: root.daily.stage === "done"
            focus: visible
            label: qsTr("Copy today’s result")
            onClicked: root.daily.copyResult()
        }
    ]

    Versus {
        comparison: root.comparison

        RowLayout {
            Layout.fillHeight: false
            visible: root.comparison.matchId !== ""
            spacing: Theme.gap

            Button {
                objectName: "reviewDaily"
                Layout.fillWidth: true
                iconName: "hint"
                text: qsTr("Review")
                onClicked: root.open("Review", { matchId: root.comparison.matchId, deal: 1 })
            }
            Button {
                objectName: "sendChallenge"
                Layout.fillWidth: true
                iconName: "share"
                text: qsTr("Challenge a friend")
                onClicked: root.open("Challenges", { matchId: root.comparison.matchId })
            }
        }
    }
}
