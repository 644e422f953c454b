pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../club"
import "../controls"
import "../lobby"
import "../online"

// A season's standings, with every member of the club.
Page {
    id: root

    readonly property ClubViewModel club: app.online.club
    readonly property ShownSeason season: club.standings.season

    objectName: "clubStandingsScreen"
    title: qsTr("Standings")
    fills: true
    showsSide: !Theme.portrait
    Component.onCompleted: club.forgetProblem()

    side: LayoutItemProxy {
        Layout.fillHeight: true
        target: summary
    }
    mainAction: MainButton {
        objectName: "done"
        focus: true
        text: qsTr("Done")
        onClicked: root.back()
    }

    Refresh {
        view: root
        interval: 10000
        onTriggered: root.club.standings.lookUp()
    }
    LayoutItemProxy {
        visible: Theme.portrait
        target: summary
    }
    Repeater {
        model: root.season.rows

        PersonRow {
            id: line

            required property int index
            required property ListEntry modelData

            objectName: `row:${index}`
            row: modelData

            IconButton {
                objectName: `member:${line.index}`
                visible: root.club.current.organiser
                iconName: "edit"
                text: qsTr("Change %1’s membership").arg(line.row.name)
                onClicked: member.show(line.row)
            }
        }
    }
    Item { Layout.fillHeight: true }
    Panel {
        id: summary

        visible: false
        tint: Theme.mulberry
        fills: true

        RowLayout {
            Layout.fillHeight: false

            IconButton {
                objectName: "earlierSeason"
                enabled: root.season.number > 1
                iconName: "back"
                text: qsTr("The season before")
                onClicked: root.club.standings.showSeason(root.season.number - 1)
            }
            Caption {
                Layout.bottomMargin: 0
                title: root.season.name
                text: root.season.span
            }
            IconButton {
                objectName: "laterSeason"
                enabled: root.season.exists && !root.season.latest
                iconName: "forward"
                text: qsTr("The season after")
                onClicked: root.club.standings.showSeason(root.season.number + 1)
            }
        }
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true

            Faces {
                anchors.fill: parent
                anchors.margins: Theme.gap
                visible: height > Theme.target
                avatars: root.season.rows.items.slice(0, 3).map(row => row.avatar)
            }
        }
        Paragraph {
            text: qsTr("A match of four gives 3, 2, 1 and 0 points by place. An event gives its winner 3 for each round.")
        }
        ExportButtons {
            exporting: root.club.standings.exporting
            fileName: `${root.club.current.name} ${root.season.name}`
        }
        Button {
            objectName: "newSeason"
            Layout.fillWidth: true
            visible: root.club.current.organiser
            text: qsTr("Begin a new season")
            onClicked: beginning.open()
        }
    }
    MemberSheet {
        id: member

        club: root.club
    }
    Sheet {
        id: beginning

        title: qsTr("Begin a new season")
        iconName: "trophy"
        maxWidth: 520 * Theme.dp

        actions: MainButton {
            objectName: "beginSeason"
            text: qsTr("Begin a new season")
            onClicked: if (beginning.opened) root.club.beginSeason(fields.name, fields.weeks)
        }

        Paragraph { text: qsTr("Everybody starts again from no points. The standings so far are kept.") }
        SeasonFields { id: fields }
        Problem { text: root.club.problem }
    }
    Connections {
        target: root.club

        function onDone() {
            beginning.close();
            root.club.standings.showSeason(0);
        }
    }
}
