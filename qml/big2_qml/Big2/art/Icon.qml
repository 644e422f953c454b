import QtQuick
import Big2
import "icons.js" as Icons

Item {
    id: root

    // A key of `paths` in icons.js; empty draws nothing.
    property string name
    property color color: Theme.text

    implicitWidth: 24
    implicitHeight: width

    Drawing {
        width: 24
        height: 24

        Pen {
            strokeColor: root.color
            strokeWidth: 2
            line: Icons.path(root.name)
        }
    }
}
