pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"
import "../lobby"
import "../night"
import "../results"

// The evening's standings and who settles with whom, during it or once its table has closed.
Page {
    id: root

    // It stands in for the podium of a match in which people took turns.
    property bool afterMatch
    readonly property TallyViewModel tally: app.visit.tally
    readonly property TallyReport report: tally.report
    readonly property bool begun: report.standings.count > 0

    objectName: "tallyScreen"
    title: afterMatch ? qsTr("Match over") : qsTr("Tally")
    fills: true
    showsSide: begun
    sideWidth: Math.max(Theme.sideWidth, (Theme.low ? 0.46 : 0.36) * width)
    Component.onCompleted: if (afterMatch) app.table.cued("match-win")

    tools: Label {
        Layout.maximumWidth: 0.6 * root.width
        visible: !Theme.narrow
        text: root.report.occasion
        color: Theme.textSoft
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.fontTiny
    }
    side: Panel {
        id: settlingUp

        Layout.fillHeight: root.twoPanes
        title: qsTr("To settle up")
        tint: Theme.indigo

        Paragraph { text: root.report.settling }
        Transfers {
            Layout.fillWidth: true
            tally: root.report
            rowHeight: (Theme.phone ? 40 : root.report.transfers.count > 5 ? 52 : 64) * Theme.dp
        }
    }
    actions: PictureButtons {
        visible: root.begun
        camera: photographer
        compact: Theme.low || root.afterMatch

        CopyButton {
            objectName: "copyTally"
            Layout.fillWidth: true
            visible: root.afterMatch && !Theme.low
            label: qsTr("Copy as text")
            onClicked: root.tally.copyText()
        }
    }
    mainAction: [
        CopyButton {
            objectName: "copyTally"
            Layout.fillWidth: true
            visible: root.begun && !root.afterMatch
            focus: visible
            primary: true
            verticalPadding: (Theme.phone ? 8 : 15) * Theme.dp
            label: qsTr("Copy as text")
            onClicked: root.tally.copyText()
        },
        MainButton {
            readonly property bool ready: root.current && !settling.running

            objectName: "resultNext"
            visible: root.afterMatch
            focus: visible
            text: qsTr("Rematch")
            // The button that led here was in the same place, so a double tap must not land on this.
            onClicked: if (ready) root.app.table.rematch()

            Timer {
                id: settling

                running: true
                interval: 2 * Theme.slide
            }
        }
    ]

    EmptyState {
        visible: !root.begun
        title: qsTr("Nothing to count yet")
        text: qsTr("Each person’s points add up here, deal after deal and match after match.")
    }
    Heading {
        id: headline

        objectName: "tallyHeadline"
        Layout.fillWidth: true
        visible: root.begun
        horizontalAlignment: Text.AlignHCenter
        text: root.report.headline
        color: Theme.gold
        font.pixelSize: Theme.fontHuge * 0.72
        font.weight: Font.ExtraBold
    }
    Paragraph {
        id: remark

        objectName: "tallyRemark"
        visible: text !== ""
        horizontalAlignment: Text.AlignHCenter
        text: root.afterMatch ? root.report.matchRemark : root.report.remark
    }
    Standings {
        readonly property real room: root.body.height - (root.twoPanes ? 0 : settlingUp.implicitHeight + Theme.gap) - headline.height - remark.height - 4 * Theme.gap

        Layout.fillWidth: true
        tally: root.report
        rowHeight: Math.max(44 * Theme.dp, Math.min(120 * Theme.dp, root.body.width / 7.5, room / (1.12 * Math.max(1, root.report.standings.count))))

        NumberAnimation on grown {
            running: !Theme.reducedMotion
            from: 0
            to: 1
            duration: Theme.flourish
            easing.type: Easing.OutCubic
        }
    }
    Item { Layout.fillHeight: root.begun }

    PictureCamera {
        id: photographer

        parent: root
        page: root
        pictures: root.tally.pictures
        subject: TallyPicture { tally: root.report }
    }
}
