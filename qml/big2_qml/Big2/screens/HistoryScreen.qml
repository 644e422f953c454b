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
    readonly property var page: history.page
    readonly property var matches: page.matches ?? []
    readonly property var charts: page.charts ?? []
    readonly property var rulesChoices: page.rulesChoices ?? []

    function askForFile(match: var) {
        files.source = "";
        files.setSource("../coach/MatchFiles.qml", { transfer: transfer, match: match });
    }

    function turnTo(number: int) {
        history.select(page.opponents, page.rulesCode, number);
    }

    objectName: "historyScreen"
    title: qsTr("History")
    maxWidth: 1040 * Theme.dp
    T.StackView.onActivating: history.open()
    T.StackView.onDeactivating: history.stop()

    tools: Chip {
        objectName: "import"
        iconName: "import"
        text: qsTr("Import")
        onClicked: importing.open()
    }

    Segmented {
        objectName: "opponents"
        visible: options.length > 0
        label: qsTr("Opponents")
        options: root.page.opponentChoices ?? []
        value: root.page.opponents
        onChosen: value => root.history.select(value, root.page.rulesCode, 0)
    }
    Flow {
        Layout.fillWidth: true
        visible: root.rulesChoices.length > 2
        spacing: Theme.gap / 2

        Repeater {
            model: root.rulesChoices.length

            RadioChip {
                required property int index
                readonly property var choice: root.rulesChoices[index] ?? {}

                objectName: `rules:${index}`
                text: choice.text ?? ""
                lit: choice.value === root.page.rulesCode
                onClicked: root.history.select(root.page.opponents, choice.value, 0)
            }
        }
    }
    GridLayout {
        visible: root.charts.length > 0
        columns: Theme.narrow ? 1 : 3
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap
        uniformCellWidths: true

        Repeater {
            model: root.charts.length

            TrendPanel {
                required property int index

                objectName: `trend:${index}`
                chart: root.charts[index] ?? {}
            }
        }
    }
    Paragraph {
        objectName: "basis"
        visible: root.page.matches !== undefined
        text: {
            if (root.charts.length === 0)
                return qsTr("Finish a deal, and your results appear here.");
            if (root.charts[0].points.length < 2)
                return qsTr("Based on %1. Accuracy is the share of your choices that were best or fine. Charts appear after 10 deals.").arg(root.page.deals);
            return qsTr("Based on %1. Accuracy is the share of your choices that were best or fine.").arg(root.page.deals);
        }
    }
    GridLayout {
        columns: root.width > 900 ? 2 : 1
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap / 2
        uniformCellWidths: true

        Repeater {
            model: root.matches.length

            ResultButton {
                required property int index

                objectName: `match:${index}`
                Layout.fillHeight: true
                row: root.matches[index] ?? {}
                onClicked: {
                    // Qt still delivers the click of a row that left the list under the finger.
                    if (!row.id)
                        return;
                    details.match = row;
                    details.open();
                }
            }
        }
    }
    RowLayout {
        visible: root.page.hasOlder || root.page.number > 0
        spacing: Theme.gap
        uniformCellSizes: true

        Button {
            objectName: "newer"
            Layout.fillWidth: true
            enabled: root.page.number > 0
            text: qsTr("Newer matches")
            onClicked: root.turnTo(root.page.number - 1)
        }
        Button {
            objectName: "older"
            Layout.fillWidth: true
            enabled: root.page.hasOlder ?? false
            text: qsTr("Older matches")
            onClicked: root.turnTo(root.page.number + 1)
        }
    }
    Loader { id: files }
    Connections {
        target: root.transfer

        function onImported() { root.history.select("", "", 0); }
    }
    MatchSheet {
        id: details

        transfer: root.transfer
        onReviewWanted: deal => root.open("Review", { matchId: match.id, deal: deal })
        onDeleteWanted: confirm.open()
        onFileWanted: root.askForFile(match)
    }
    ConfirmSheet {
        id: confirm

        title: qsTr("Delete this match?")
        text: qsTr("%1 will be gone for good.").arg(details.match.title)
        confirmText: qsTr("Delete")
        onConfirmed: root.history.discard(details.match.id)
    }
    Sheet {
        id: importing

        title: qsTr("Import a match")
        onAboutToShow: root.transfer.forgetOutcome()

        actions: [
            Button {
                objectName: "pasteMatch"
                Layout.fillWidth: true
                focus: true
                iconName: "paste"
                text: qsTr("Paste")
                onClicked: root.transfer.paste()
            },
            Button {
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
