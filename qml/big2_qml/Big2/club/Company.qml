pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
import Big2.Backend
import "../controls"
import "../lobby"

// Who is on in the club, and who leads its season.
ColumnLayout {
    id: root

    required property View view
    readonly property OnlineViewModel online: view.app.online
    readonly property ShownClub club: online.club.current
    readonly property ShownSeason season: online.club.standings.season

    spacing: Theme.gap

    // Its child is a button, which goes at the end.
    component Header: RowLayout {
        property alias title: heading.text
        property alias detail: note.text

        Layout.fillHeight: false
        spacing: Theme.gap

        ColumnLayout {
            spacing: 0

            Heading {
                id: heading

                Layout.fillWidth: true
                wrapMode: Text.Wrap
            }
            Paragraph { id: note }
        }
    }

    Refresh {
        view: root.view
        interval: 20000
        onTriggered: root.online.club.standings.showSeason(0)
    }
    Panel {
        tint: Theme.mulberry

        Header {
            title: qsTr("Who is on")
            detail: root.club.presence

            CopyButton {
                objectName: "copyClubInvite"
                horizontalPadding: 14 * Theme.dp
                font.pixelSize: Theme.fontSmall
                label: qsTr("Invite")
                Accessible.name: qsTr("Copy the invite")
                onClicked: root.online.copyText(root.club.invitation)
            }
        }
        Flow {
            id: faces

            Layout.fillWidth: true
            spacing: Theme.gap / 2

            Repeater {
                model: root.club.here

                Rectangle {
                    id: person

                    required property ListEntry modelData

                    width: name.x + name.width + Theme.gap
                    height: 34 * Theme.dp
                    radius: height / 2
                    color: Theme.well

                    Avatar {
                        width: person.height
                        avatar: person.modelData.avatar
                    }
                    Label {
                        id: name

                        x: person.height + Theme.gap / 2
                        width: Math.min(implicitWidth, faces.width - x - Theme.gap)
                        height: person.height
                        text: person.modelData.name
                        font.pixelSize: Theme.fontSmall
                        font.bold: true
                    }
                }
            }
        }
    }
    Panel {
        Layout.fillHeight: true
        fills: true

        Header {
            title: root.club.season
            detail: root.club.seasonSpan

            Button {
                objectName: "standings"
                horizontalPadding: 14 * Theme.dp
                font.pixelSize: Theme.fontSmall
                iconName: "scores"
                text: qsTr("Standings")
                onClicked: root.view.open("ClubStandings", {})
            }
        }
        Repeater {
            model: root.season.leaders

            RowLayout {
                id: leader

                required property ListEntry modelData
                readonly property color ink: modelData.lit ? Theme.gold : Theme.text

                Layout.fillHeight: false
                spacing: Theme.gap

                Figure {
                    Layout.minimumWidth: 18 * Theme.dp
                    text: `${leader.modelData.rank}`
                    color: leader.ink
                    font.pixelSize: Theme.fontBody
                }
                Avatar {
                    Layout.preferredWidth: 30 * Theme.dp
                    Layout.preferredHeight: 30 * Theme.dp
                    avatar: leader.modelData.avatar
                }
                Label {
                    Layout.fillWidth: true
                    text: leader.modelData.name
                    color: leader.ink
                    font.bold: true
                }
                Figure {
                    text: leader.modelData.note
                    color: leader.ink
                    font.pixelSize: Theme.fontLarge
                }
            }
        }
        Paragraph {
            visible: root.season.leaders.count === 0 || root.club.seasonOver
            text: root.club.seasonOver ? qsTr("This season is over. Matches count again once an organiser begins the next.") : qsTr("First place is up for grabs")
            font.pixelSize: root.club.seasonOver ? Theme.fontSmall : Theme.fontBody
        }
        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true

            CardFan {
                anchors.fill: parent
                visible: height > 1.5 * Theme.target
                cards: [48, 49, 50, 51]
            }
        }
    }
}
