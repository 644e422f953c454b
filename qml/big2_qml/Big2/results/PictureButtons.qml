pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import "../controls"

RowLayout {
    id: root

    required property PictureCamera camera
    // Then they show only their icons.
    property bool compact: Theme.low

    Layout.fillWidth: !Theme.low
    spacing: Theme.gap

    component Aside: Button {
        required property string words

        Layout.fillWidth: text !== ""
        text: root.compact ? "" : words
        horizontalPadding: 12 * Theme.dp
        Accessible.name: words
    }

    Aside {
        objectName: "savePicture"
        iconName: "save"
        words: qsTr("Save picture")
        onClicked: root.camera.askWhere()
    }
    Aside {
        objectName: "copyPicture"
        // Qt puts only text on Android's clipboard.
        visible: Qt.platform.os !== "android"
        iconName: "picture"
        words: qsTr("Copy picture")
        onClicked: root.camera.take("")
    }
}
