import QtQuick
import Big2
import Big2.art

// A grade by shape as well as by colour.
Rectangle {
    id: root

    required property string grade

    implicitWidth: 26 * Theme.dp
    implicitHeight: implicitWidth
    radius: width / 2
    color: ({ best: Theme.gain, inaccurate: Theme.gold, mistake: Theme.loss })[grade] ?? Theme.textSoft

    Icon {
        anchors.centerIn: parent
        width: root.width * 0.72
        name: ({ inaccurate: "down", mistake: "close" })[root.grade] ?? "check"
        color: Theme.ink
    }
}
