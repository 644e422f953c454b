pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"

Sheet {
    id: root

    required property SettingsViewModel settings

    title: qsTr("How the others see you")
    maxWidth: 640 * Theme.dp

    actions: Button {
        objectName: "profileDone"
        Layout.fillWidth: true
        primary: true
        text: qsTr("Done")
        onClicked: root.close()
    }

    Loader {
        Layout.fillWidth: true
        active: root.visible
        sourceComponent: ProfileEditor { settings: root.settings }
    }
}
