import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
import Big2.Backend
import "../controls"

RowLayout {
    id: root

    required property TableViewModel table
    required property bool chartShown
    // The avatar of whoever is next in the queue for a seat, or -1.
    required property int nextIn

    signal menuWanted
    signal chartToggled
    signal playsWanted
    signal scoresWanted
    signal peopleWanted

    spacing: Theme.phone ? 6 : 10 * Theme.dp

    component BarButton: IconButton {
        focusPolicy: Qt.TabFocus
    }

    BarButton {
        objectName: "menu"
        iconName: root.table.practice ? "pause" : "menu"
        text: root.table.practice ? qsTr("Pause") : qsTr("Menu")
        onClicked: root.menuWanted()
    }
    ColumnLayout {
        // In landscape the player opposite sits in the middle of this bar.
        Layout.maximumWidth: Theme.portrait ? Infinity : root.width * 0.25
        spacing: 0

        Heading {
            objectName: "rulesTitle"
            Layout.fillWidth: true
            text: root.table.title
            font.pixelSize: Theme.fontLarge
        }
        Label {
            objectName: "progress"
            Layout.fillWidth: true
            text: root.table.progress
            color: Theme.textSoft
            font.pixelSize: Theme.fontSmall
        }
    }
    Item { Layout.fillWidth: !Theme.portrait }
    BarButton {
        objectName: "chart"
        iconName: "eye"
        text: qsTr("Cards seen")
        lit: root.chartShown
        onClicked: root.chartToggled()
    }
    BarButton {
        objectName: "plays"
        iconName: "list"
        text: qsTr("This deal’s plays")
        onClicked: root.playsWanted()
    }
    BarButton {
        objectName: "scores"
        // A phone has room for one of the two, and the people's sheet leads to the scores.
        visible: !(people.visible && Theme.narrow)
        iconName: "scores"
        text: qsTr("Scores")
        onClicked: root.scoresWanted()
    }
    BarButton {
        id: people

        objectName: "people"
        visible: root.table.visited
        iconName: "people"
        text: qsTr("Who’s here")
        onClicked: root.peopleWanted()

        Avatar {
            objectName: "nextIn"
            x: 0.5 * people.width
            y: 0.52 * people.height
            width: 0.58 * people.width
            visible: root.nextIn >= 0
            avatar: root.nextIn
        }
    }
}
