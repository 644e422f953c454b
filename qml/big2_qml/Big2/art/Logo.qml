import QtQuick

// The game's name on a lacquer plaque, as that language's players know it.
Item {
    id: root

    property string language

    implicitWidth: 320
    implicitHeight: width * 104 / 320

    Picture {
        anchors.fill: parent
        oversampling: 1
        file: "logo/plaque"
    }
    Picture {
        anchors.fill: parent
        oversampling: 1
        file: `logo/${root.language.startsWith("zh") ? root.language : "latin"}`
    }
}
