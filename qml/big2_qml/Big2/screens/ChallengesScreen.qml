import QtQuick
import Big2
import Big2.Backend
import "../career"
import "../controls"

// Friends' challenges. Given a finished deal, it only sends that one.
Page {
    id: root

    property string matchId
    property int deal: 1
    readonly property ChallengesViewModel challenges: app.career.challenges
    readonly property Comparison comparison: challenges.comparison
    readonly property bool sending: matchId !== ""
    readonly property bool replying: !sending && challenges.replying

    objectName: "challengesScreen"
    title: sending ? qsTr("Challenge a friend") : qsTr("Challenges")
    fills: true
    showsSide: !sending
    sideWidth: Math.max(Theme.sideWidth, Theme.low ? 0.42 * width : 0)
    Component.onCompleted: challenges.open(matchId, deal)

    tools: CornerButton {
        objectName: "reviewChallenge"
        visible: !root.sending && root.comparison.matchId !== ""
        iconName: "hint"
        label: qsTr("Review")
        onClicked: root.open("Review", { matchId: root.comparison.matchId, deal: root.comparison.deal })
    }
    side: CodeEntry { challenges: root.challenges }
    mainAction: [
        MainButton {
            objectName: "playChallenge"
            visible: root.comparison.exists && root.challenges.code === ""
            focus: visible
            text: qsTr("Play these cards")
            onClicked: root.challenges.play()
        },
        CopyAction {
            objectName: "copyChallenge"
            visible: root.challenges.code !== ""
            focus: visible
            label: root.replying ? qsTr("Copy your reply") : qsTr("Copy the challenge")
            onClicked: root.challenges.copy(root.replying)
        }
    ]

    Versus {
        visible: root.comparison.exists
        comparison: root.comparison

        CodePlate {
            objectName: "challengeCode"
            visible: code !== "" && (root.sending || !Theme.low)
            code: root.challenges.code
            padding: Theme.low ? 4 : Theme.gap
            font.pixelSize: Theme.phone ? Theme.fontBody : Theme.fontLarge
        }
    }
    EmptyState {
        objectName: "noChallenge"
        visible: !root.comparison.exists && (!root.sending || root.challenges.missing)
        title: root.sending ? qsTr("This deal was not saved") : qsTr("Same cards, two players")
        text: root.sending ? "" : qsTr("Send any finished deal from its result or its review. Your friend plays your cards, and you compare scores.")
    }
}
