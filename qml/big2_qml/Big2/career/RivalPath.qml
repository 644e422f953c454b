pragma ComponentBehavior: Bound
import QtQuick
import Big2
import Big2.art
import Big2.Backend
import "../controls"

// The rivals along a path that winds upwards, gold as far as the player has come.
Item {
    id: root

    required property LadderViewModel ladder
    required property int chosen
    // How many steps of the path are gold. It is a fraction while a new step is being drawn.
    property real reached: Number(ladder.next)
    readonly property bool flat: width > 1.7 * height
    readonly property list<real> across: flat ? [0.12, 0.37, 0.62, 0.87, 0.87, 0.62, 0.37, 0.12] : [0.16, 0.5, 0.84, 0.8, 0.48, 0.16, 0.34, 0.74]
    readonly property list<real> down: flat ? [1, 0.94, 1, 0.94, 0.06, 0, 0.06, 0] : [0.96, 1, 0.94, 0.48, 0.54, 0.48, 0.04, 0]
    readonly property real size: Math.min(flat ? 0.17 * width : 0.21 * width, (flat ? 0.33 : 0.205) * height)

    signal picked(int index)

    function placeOf(index: int): point {
        return Qt.point(across[index] * width, 0.64 * size + down[index] * (height - 1.3 * size - Theme.fontBody));
    }

    Repeater {
        model: root.across.length - 1

        Item {
            id: step

            required property int index
            readonly property point from: root.placeOf(index)
            readonly property point to: root.placeOf(index + 1)

            x: from.x
            y: from.y
            width: Math.hypot(to.x - from.x, to.y - from.y)
            transformOrigin: Item.TopLeft
            rotation: Math.atan2(to.y - from.y, to.x - from.x) * 180 / Math.PI

            Repeater {
                model: 12

                Rectangle {
                    required property int index

                    x: index * step.width / 12
                    y: -height / 2
                    width: 0.05 * root.size
                    height: width
                    radius: width / 2
                    color: Theme.line
                }
            }
            Rectangle {
                y: -height / 2
                width: step.width * Math.max(0, Math.min(1, root.reached - step.index))
                height: 0.06 * root.size
                color: Theme.gold
                antialiasing: true
            }
        }
    }
    Repeater {
        model: root.ladder.rungs

        Pressable {
            id: rung

            required property LadderRung modelData
            required property int index
            readonly property bool lit: index === root.chosen
            readonly property bool arrived: index <= root.reached
            property real growth: lit ? 1.2 : 1

            objectName: `rival:${modelData.id}`
            x: root.placeOf(index).x - width / 2
            y: root.placeOf(index).y - height / 2
            width: Math.max(Theme.target, root.size * growth)
            height: width
            fill: Theme.deep
            text: modelData.name
            Accessible.role: Accessible.RadioButton
            Accessible.checkable: true
            Accessible.checked: lit
            Accessible.description: `${modelData.style}. ${modelData.standing}`
            onClicked: root.picked(index)

            contentItem: Item {
                Rectangle {
                    anchors.centerIn: parent
                    width: 1.13 * parent.width
                    height: width
                    radius: width / 2
                    visible: rung.lit
                    color: "transparent"
                    border.color: Theme.goldWash
                    border.width: 0.07 * parent.width
                }
                Avatar {
                    width: parent.width
                    avatar: rung.modelData.avatar
                    opacity: rung.arrived ? 1 : 0.3

                    Behavior on opacity { NumberAnimation { duration: Theme.slide } }
                }
                CornerMark {
                    visible: rung.modelData.beaten || !rung.arrived
                    lit: rung.modelData.beaten
                    iconName: rung.modelData.starred ? "star" : rung.modelData.beaten ? "check" : "lock"
                }
                PrizePicture {
                    x: -0.16 * parent.width
                    y: -0.02 * parent.height
                    width: 0.46 * parent.width
                    height: (prize.isTable ? 0.26 : 0.4) * parent.height
                    visible: prize.exists && !prize.won
                    rotation: -12
                    prize: rung.modelData.prize
                }
                Pill {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: parent.height - 0.35 * height
                    text: rung.modelData.name
                    color: rung.lit ? Theme.gold : Theme.deep
                    textColor: rung.lit ? Theme.ink : Theme.text
                    font.bold: true
                }
            }

            Behavior on growth { NumberAnimation { duration: Theme.flight; easing.type: Easing.OutBack } }
        }
    }
}
