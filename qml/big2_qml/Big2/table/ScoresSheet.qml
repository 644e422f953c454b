pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"

Sheet {
    id: root

    required property ScoresViewModel scores

    objectName: "scoresSheet"
    title: qsTr("Scores")
    iconName: "scores"
    maxWidth: 560 * Theme.dp

    Loader {
        Layout.fillWidth: true
        active: root.visible
        sourceComponent: ScoreTable { scores: root.scores }
    }
}
