import QtQuick

Item {
    id: root

    implicitWidth: 320
    implicitHeight: width / 1.6

    Picture {
        anchors.centerIn: parent
        width: Math.min(root.width, root.height * 1.6)
        height: width / 1.6
        file: "logo"
    }
}
