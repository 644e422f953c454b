pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Big2
import "keys.js" as Key

// What every button shares: a rounded face that answers to hover, press and the keyboard.
T.Button {
    id: root

    property color fill: Theme.well
    property color outline: "transparent"
    property real radius: height / 2
    // Raised and gold, in place of `fill`.
    property bool gilded
    // The table's buttons turn gold and back at every turn, so the gold is built only once.
    property bool everGilded

    // Any list that this button is part of waits with its changes until the finger lifts.
    function holdRows(item: var) {
        for (; item; item = item.parent)
            item.modelData?.holdWhilePressed?.(root);
    }

    implicitWidth: Math.max(Theme.target, implicitContentWidth + leftPadding + rightPadding)
    implicitHeight: Math.max(Theme.target, implicitContentHeight + topPadding + bottomPadding)
    hoverEnabled: true
    opacity: enabled ? 1 : 0.42
    scale: down ? 0.97 : 1
    Accessible.name: text
    // Space is left to the button itself, which clicks when the key comes up.
    Keys.onPressed: event => {
        const key = !visible ? 0 : autoRepeat ? Key.plain(event) : Key.fresh(event);
        event.accepted = Key.isEnter(event.key) || (event.key === Qt.Key_Space && !key);
        if (Key.isEnter(key))
            click();
    }
    Keys.onReleased: event => event.accepted = event.key === Qt.Key_Space && event.isAutoRepeat && !autoRepeat
    onGildedChanged: everGilded = true
    onPressedChanged: if (pressed && !autoRepeat) holdRows(root)
    onClicked: Theme.lastTap = mapToItem(null, width / 2, height / 2)

    background: Rectangle {
        radius: root.radius
        color: root.gilded ? Theme.goldEdge : root.fill
        border.color: root.outline
        border.width: root.outline.a > 0 ? Math.round(1.4 * Theme.dp) : 0

        Behavior on color { ColorAnimation { duration: Theme.quick } }

        Loader {
            anchors.fill: parent
            anchors.bottomMargin: Math.round(root.down ? Theme.dp : Math.max(3 * Theme.dp, 0.06 * root.height))
            active: root.gilded || root.everGilded
            visible: root.gilded

            sourceComponent: Rectangle {
                radius: root.radius
                // The software renderer smooths a border's edge, but not a gradient's.
                border.color: Theme.gold
                border.width: 2

                gradient: Gradient {
                    GradientStop { position: 0; color: Theme.goldLight }
                    GradientStop { position: 1; color: Theme.goldDark }
                }
            }
        }
        Loader {
            anchors.fill: parent
            z: -1
            active: root.gilded || root.everGilded
            visible: root.gilded
            sourceComponent: Shadow { radius: root.radius }
        }
        Rectangle {
            anchors.fill: parent
            radius: root.radius
            color: Theme.raised
            visible: root.enabled && (root.hovered || root.down)
        }
        FocusRing { visible: root.visualFocus }
    }

    Behavior on scale { NumberAnimation { duration: Theme.quick } }
    Behavior on opacity { NumberAnimation { duration: Theme.quick } }

    HoverHandler { cursorShape: Qt.PointingHandCursor }
}
