import QtQuick

Item {
    id: root

    // An index into `animals`; larger numbers wrap round.
    property int avatar

    readonly property list<string> animals: ["panda", "dragon", "tiger", "crane", "monkey", "rabbit", "koi", "ox"]

    implicitWidth: 64
    implicitHeight: width

    Picture {
        width: root.width
        height: root.height
        file: "avatars/" + root.animals[Math.abs(root.avatar) % root.animals.length]
    }
}
