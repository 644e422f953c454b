import QtQuick
import QtQuick.Layouts
import Big2
import "../controls"
import "../lobby"

Pressable {
    id: root

    required property var me

    objectName: "account"
    leftPadding: 5 * Theme.dp
    rightPadding: 14 * Theme.dp
    text: me.name ?? ""
    Accessible.name: qsTr("Your account, %1").arg(text)

    contentItem: RowLayout {
        Face {
            Layout.preferredWidth: 38 * Theme.dp
            Layout.preferredHeight: 38 * Theme.dp
            avatar: root.me.avatar ?? 0
            picture: root.me.picture ?? ""
        }
        Label {
            Layout.fillWidth: true
            text: root.text
            font.pixelSize: Theme.fontSmall
            Accessible.ignored: true
        }
    }
}
