import QtQuick
import Big2
import Big2.art
import "emblems.js" as Emblems

// An achievement's medal: struck in gold once it is earned, and an empty socket until then.
Rectangle {
    id: root

    required property string emblem
    required property bool earned

    implicitWidth: 56 * Theme.dp
    implicitHeight: implicitWidth
    radius: width / 2
    border.color: earned ? Theme.goldEdge : Theme.line
    border.width: Math.max(1, Math.round(width * (earned ? 0.05 : 0.02)))

    gradient: Gradient {
        GradientStop { position: 0; color: root.earned ? Theme.goldLight : Theme.well }
        GradientStop { position: 1; color: root.earned ? Theme.goldDark : Theme.well }
    }

    Item {
        anchors.fill: parent
        anchors.margins: 0.21 * root.width

        Drawing {
            width: 24
            height: 24

            Pen {
                strokeColor: root.earned ? Theme.woodDark : Qt.alpha(Theme.textSoft, 0.55)
                strokeWidth: 1.7
                line: Emblems.paths[root.emblem] ?? ""
            }
        }
    }
}
