import QtQuick
import Big2
import "../controls"

// Plays `effect` once around a point, under a few words. At rest it holds nothing that draws.
Item {
    id: root

    // Its origin is the point. It moves by `progress`, `spread` and `fade`.
    default property Component effect
    property color tint: Theme.gold
    property color ink: Theme.ink
    property real wordSize: Theme.fontTitle * 1.25
    // How far above the point the words end up.
    property real lift
    property string words
    property real progress: 1
    readonly property real spread: 1 - Math.pow(1 - progress, 3)
    readonly property real fade: Math.min(1, (1 - progress) * 4)

    function play(at: point, said: string) {
        x = at.x;
        y = at.y;
        words = said;
        run.restart();
    }

    visible: run.running
    children: [
        BackgroundLoader {
            active: root.visible
            sourceComponent: root.effect
        },
        Rectangle {
            x: Math.max(Theme.gap - root.x, Math.min(-width / 2, Theme.window.width - root.x - width - Theme.gap))
            y: Math.max(Theme.gap - root.y, -root.lift - height / 2)
            width: label.width + root.wordSize * 1.2
            height: root.wordSize * 1.5
            visible: root.words !== ""
            radius: height / 2
            color: root.tint
            border.color: Qt.lighter(root.tint, 1.35)
            border.width: 2 * Theme.dp
            scale: Math.min(1.12, 0.4 + root.progress * 6) - Math.max(0, Math.min(0.12, root.progress - 0.12))
            opacity: Math.min(root.fade, root.progress * 12)

            Shadow { radius: height / 2 }
            Figure {
                id: label

                anchors.centerIn: parent
                text: root.words
                color: root.ink
                font.pixelSize: root.wordSize
                // The play itself is announced.
                Accessible.ignored: true
            }
        }
    ]

    NumberAnimation on progress {
        id: run

        running: false
        from: 0
        to: 1
        duration: Theme.flourish
    }
}
