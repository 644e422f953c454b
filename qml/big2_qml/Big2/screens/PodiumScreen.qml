pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"
import "../results"
import "../table"

// The end of a match. Back leads to its last deal's result.
Page {
    id: root

    readonly property TableViewModel table: app.table
    readonly property PodiumViewModel podium: app.podium
    readonly property MatchReport report: podium.report
    readonly property bool hosts: table.visited && app.visit.evening.endsWithHost

    objectName: "podiumScreen"
    title: qsTr("Match over")
    fills: true
    sideWidth: Math.max(Theme.sideWidth, Theme.low ? 0.42 * width : 0)
    Component.onCompleted: {
        podium.open();
        table.cued(report.won ? "match-win" : "match-loss");
        if (report.won)
            confetti.fall();
    }

    tools: [
        Label {
            Layout.maximumWidth: 0.5 * root.width
            visible: !Theme.narrow
            text: root.report.terms
            color: Theme.textSoft
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.fontTiny
        },
        IconButton {
            objectName: "openTally"
            visible: root.table.visited && root.app.visit.evening.available
            iconName: "trophy"
            text: qsTr("Tally")
            onClicked: root.open("Tally", {})
        },
        IconButton {
            objectName: "resultLeave"
            iconName: "home"
            text: qsTr("Home")
            onClicked: root.hosts ? (closing.item as Sheet).open() : root.table.leave()
        }
    ]

    side: [
        Panel {
            Layout.fillHeight: true
            fills: true
            padding: Theme.margin * 0.8

            RowLayout {
                Layout.fillHeight: false

                ColumnLayout {
                    spacing: 2 * Theme.dp

                    Heading {
                        Layout.fillWidth: true
                        text: qsTr("How it went")
                    }
                    Paragraph { text: root.report.story }
                }
                IconButton {
                    objectName: "resultScores"
                    iconName: "scores"
                    text: qsTr("Scores")
                    onClicked: scoresSheet.open()
                }
            }
            TotalsChart {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: (Theme.portrait && !Theme.narrow ? 130 : Theme.low ? 64 : 84) * Theme.dp
                report: root.report
            }
        },
        Panel {
            visible: root.report.moments.count > 0
            title: qsTr("Best moments")
            padding: Theme.margin * 0.8

            Repeater {
                model: root.report.moments

                Pressable {
                    id: best

                    required property BestMoment modelData
                    required property int index

                    objectName: `bestMoment:${index}`
                    Layout.fillWidth: true
                    radius: Theme.radius * 0.7
                    padding: 6 * Theme.dp
                    enabled: root.table.canReview
                    opacity: 1
                    text: `${modelData.where}: ${modelData.words}`
                    contentItem: HighlightLine { moment: best.modelData }
                    Accessible.description: qsTr("Opens the review of this deal")
                    onClicked: root.open("Review", { matchId: root.table.matchId, deal: modelData.deal })
                }
            }
        }
    ]

    actions: PictureButtons { camera: photographer }

    mainAction: MainButton {
        readonly property bool ready: root.current && !settling.running

        objectName: "resultNext"
        focus: true
        text: root.table.onward || (root.table.canRematch ? qsTr("Rematch") : qsTr("Home"))
        // The button that led here was in the same place, so a double tap must not land on this.
        onClicked: if (ready) root.table.canRematch ? root.table.rematch() : root.table.leave()

        Timer {
            id: settling

            running: true
            interval: 2 * Theme.slide
        }
    }

    Heading {
        objectName: "matchHeadline"
        Layout.fillWidth: true
        Layout.topMargin: Theme.low ? 0 : Theme.gap / 2
        horizontalAlignment: Text.AlignHCenter
        text: root.report.headline
        color: root.report.won ? Theme.gold : Theme.text
        font.pixelSize: Theme.fontHuge * (root.report.won && !Theme.low ? 1 : 0.72)
        font.weight: Font.ExtraBold
    }
    Paragraph {
        objectName: "matchRemark"
        visible: text !== ""
        horizontalAlignment: Text.AlignHCenter
        text: [root.report.ownOutcome, root.table.scores.remark].filter(Boolean).join(" · ")
        color: root.table.scores.alarming ? Theme.loss : Theme.textSoft
        font.pixelSize: Theme.low ? Theme.fontSmall : Theme.fontBody
    }
    Pill {
        objectName: "ratingChange"
        Layout.alignment: Qt.AlignHCenter
        text: root.app.profile?.matchChange ?? ""
        textColor: Theme.gold
    }
    Podium {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: (Theme.low ? 200 : 300) * Theme.dp
        report: root.report

        NumberAnimation on risen {
            running: !Theme.reducedMotion
            from: 0
            to: 1
            duration: Theme.flourish
        }
    }

    Item {
        parent: root
        width: root.body.width
        height: root.height

        Shower {
            id: confetti

            anchors.fill: parent
        }
        Loader {
            id: closing

            active: root.hosts
            Component.onCompleted: setSource("../night/CloseSheet.qml", { visit: root.app.visit })
        }
        PictureCamera {
            id: photographer

            page: root
            pictures: root.podium.pictures
            subject: MatchPicture { report: root.podium.publicReport }
        }
        ScoresSheet {
            id: scoresSheet

            scores: root.table.scores
        }
    }
}
