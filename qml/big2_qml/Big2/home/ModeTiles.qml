pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
import Big2.Backend
import "../controls"

// Home's other ways to play. Their pictures fade in once `illustrated`.
GridLayout {
    id: root

    required property View view
    required property bool canContinue
    property bool illustrated
    readonly property AppViewModel app: view.app
    readonly property real tileHeight: (Theme.phone ? 70 : 110) * Theme.dp * Theme.textScale
    // A low window has no room for a fourth row.
    readonly property bool crowded: (lesson.visible || saved.visible) && !Theme.portrait && Theme.window.height < 720 * Theme.textScale

    columns: 2
    columnSpacing: Theme.phone ? Theme.gap : 16 * Theme.dp
    rowSpacing: columnSpacing
    uniformCellWidths: true

    component Mode: Tile {
        id: mode

        property Component art

        Layout.fillHeight: true
        Layout.minimumHeight: implicitHeight
        wide: width > (Theme.phone ? 1.9 : 2.4) * height
        implicitHeight: root.tileHeight

        Loader {
            anchors.fill: parent
            active: root.illustrated
            opacity: active ? 1 : 0
            sourceComponent: mode.art

            Behavior on opacity { NumberAnimation { duration: Theme.slide } }
        }
    }
    component Strip: Mode {
        Layout.columnSpan: root.crowded ? 1 : 2
        Layout.fillHeight: root.crowded
        implicitHeight: (Theme.phone ? 62 : 84) * Theme.dp * Theme.textScale
        verticalPadding: root.crowded ? padding : Theme.gap
    }

    Tile {
        objectName: "rivals"
        Layout.columnSpan: root.crowded ? 1 : 2
        Layout.fillHeight: true
        Layout.minimumHeight: implicitHeight
        implicitHeight: root.tileHeight
        verticalPadding: Theme.gap
        tint: Theme.lacquer
        text: qsTr("Rivals")
        contentItem: CareerLoader {
            app: root.app
            file: Qt.resolvedUrl("NextRival.qml")
        }
        onClicked: root.view.open("Rivals", {})
    }
    Strip {
        id: lesson

        objectName: "lesson"
        visible: root.app.settings.lessonWanted && !root.canContinue
        lit: true
        text: qsTr("New here?")
        detail: qsTr("Learn by playing")
        art: CardFan { cards: [0, 5, 10, 15, 16]; inBackground: true }
        onClicked: root.app.beginLesson()
    }
    Strip {
        id: saved

        objectName: "savedMatches"
        visible: root.canContinue
        text: qsTr("Saved matches")
        detail: qsTr("Unfinished: %1").arg(Math.max(1, root.app.solo?.unfinished.count ?? 1))
        art: CardFan { cards: [-1, -1, -1, -1]; inBackground: true }
        onClicked: root.view.open("SavedMatches", {})
    }
    Mode {
        objectName: "daily"
        wide: false
        text: qsTr("Deal of the day")
        detail: root.app.career?.daily.tileText ?? ""
        art: CareerLoader {
            app: root.app
            file: Qt.resolvedUrl("WeekMarks.qml")
        }
        onClicked: root.view.open("Daily", {})
    }
    Mode {
        objectName: "coach"
        text: qsTr("Coach")
        detail: qsTr("Puzzles and reviews")
        art: Emblem { name: "coach" }
        onClicked: root.view.open("Coach", {})
    }
    Mode {
        objectName: "nearby"
        tint: Theme.indigo
        text: qsTr("Play nearby")
        detail: qsTr("On the same Wi-Fi")
        art: Faces { avatars: [0, 6, 5] }
        onClicked: root.view.open("Nearby", {})
    }
    Mode {
        objectName: "online"
        tint: Theme.mulberry
        text: qsTr("Play online")
        detail: qsTr("Friends anywhere")
        art: Emblem { name: "online" }
        onClicked: root.view.open("Online", {})
    }
}
