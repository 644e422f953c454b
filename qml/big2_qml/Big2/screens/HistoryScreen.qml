pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Big2
import Big2.Backend
import "../coach"
import "../controls"

Page {
    id: root

    readonly property HistoryViewModel history: app.coach.history
    readonly property TransferViewModel transfer: app.coach.transfer
    readonly property HistoryPage page: history.page
    readonly property Trend firstChart: page.charts.items[0] ?? null
    readonly property ListedMatch newest: page.matches.items[0] ?? null
    readonly property bool narrowed: page.opponents !== "" || page.rulesCode !== "" || page.number > 0

    function askForFile(match: ListedMatch) {
        files.source = "";
        files.setSource("../coach/MatchFiles.qml", { transfer: transfer, match: match });
    }

    objectName: "historyScreen"
    title: qsTr("History")
    fills: true
    showsSide: page.exists
    T.StackView.onActivating: history.open()
    T.StackView.onDeactivating: history.stop()

    tools: Chip {
        objectName: "import"
        iconName: "import"
        text: qsTr("Import")
        onClicked: importing.open()
    }
    side: MatchList {
        page: root.page
        narrowed: root.narrowed
        onChosen: matchId => { if (root.history.choose(matchId)) details.open(); }
        onTurned: number => root.history.select(root.page.opponents, root.page.rulesCode, number)
    }
    mainAction: MainButton {
        objectName: "historyNext"
        visible: root.page.exists
        text: root.newest ? qsTr("Review the latest deal") : root.narrowed ? qsTr("Show all matches") : qsTr("Play a match")
        onClicked: {
            if (root.newest)
                root.open("Review", { matchId: root.page.latestMatch, deal: root.page.latestDeal });
            else if (root.narrowed)
                root.history.select("", "", 0);
            else
                root.app.solo.play();
        }
    }

    Segmented {
        objectName: "opponents"
        visible: root.newest !== null || root.narrowed
        label: qsTr("Opponents")
        options: root.page.opponentChoices.items
        value: root.page.opponents
        onChosen: value => root.history.select(value, root.page.rulesCode, 0)
    }
    Flow {
        Layout.fillWidth: true
        visible: root.page.rulesChoices.count > 2
        spacing: Theme.gap / 2

        Repeater {
            model: root.page.rulesChoices

            RadioChip {
                required property int index
                required property HistoryFilter modelData

                objectName: `rules:${index}`
                text: modelData.text
                lit: modelData.value === root.page.rulesCode
                onClicked: root.history.select(root.page.opponents, modelData.value, 0)
            }
        }
    }
    RowLayout {
        Layout.fillHeight: true
        Layout.maximumHeight: 300 * Theme.dp
        spacing: Theme.gap
        uniformCellSizes: true

        Repeater {
            model: root.page.charts

            TrendPanel {
                required property int index
                required property Trend modelData

                objectName: `trend:${index}`
                tint: [Theme.indigo, Theme.mulberry, Theme.panel][index] ?? Theme.panel
                chart: modelData
            }
        }
    }
    LatestDeals {
        visible: root.page.exists
        points: root.page.latest
        scores: root.page.latestScores
    }
    Paragraph {
        objectName: "basis"
        visible: root.page.latest.length > 0
        text: (root.firstChart?.points.count < 2 ? qsTr("Based on %1. Accuracy is the share of your choices that were best or fine. Charts appear after 10 deals.") : qsTr("Based on %1. Accuracy is the share of your choices that were best or fine.")).arg(root.page.deals)
    }
    Loader { id: files }
    Connections {
        target: root.transfer

        function onImported() { root.history.select("", "", 0); }
    }
    LateSheet {
        id: details

        MatchSheet {
            transfer: root.transfer
            match: root.history.chosen
            onReviewWanted: (matchId, deal) => root.open("Review", { matchId, deal })
            onDeleteWanted: confirm.open()
            onFileWanted: root.askForFile(match)
        }
    }
    LateSheet {
        id: confirm

        ConfirmSheet {
            objectName: "deleteSheet"
            title: qsTr("Delete this match?")
            text: qsTr("%1 will be gone for good.").arg(root.history.chosen.result.title)
            confirmText: qsTr("Delete")
            onConfirmed: root.history.discard(root.history.chosen.id)
        }
    }
    LateSheet {
        id: importing

        Sheet {
            objectName: "importSheet"
            title: qsTr("Import a match")
            onAboutToShow: root.transfer.forgetOutcome()

            actions: [
                Button {
                    objectName: "pasteMatch"
                    Layout.fillWidth: true
                    Layout.preferredWidth: fromFile.implicitWidth
                    focus: true
                    iconName: "paste"
                    text: qsTr("Paste")
                    onClicked: root.transfer.paste()
                },
                Button {
                    id: fromFile

                    objectName: "importFile"
                    Layout.fillWidth: true
                    iconName: "folder"
                    text: qsTr("Open a file")
                    onClicked: root.askForFile(null)
                }
            ]

            Paragraph { text: qsTr("Open an exported match, or copy its text from a chat and paste it. You can review it, and it does not count in your results.") }
            Outcome { transfer: root.transfer }
        }
    }
}
