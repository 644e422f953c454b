import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
import Big2.Backend
import "../controls"

// One seat of a pass and play match: a person's picture and name, or a bot's level.
RowLayout {
    id: root

    required property PassAndPlayViewModel game
    required property int maxNameLength
    required property int index
    required property SharedSeat modelData
    readonly property bool bot: modelData.level !== ""

    spacing: Theme.gap

    Pressable {
        objectName: `seatAvatar:${root.index}`
        Layout.preferredWidth: Theme.phone ? Theme.target : 68 * Theme.dp
        Layout.preferredHeight: Layout.preferredWidth
        text: qsTr("Change this picture, now %1").arg(root.modelData.animal)
        contentItem: Avatar { avatar: root.modelData.avatar }
        onClicked: root.game.nextAvatar(root.index)
    }
    TextField {
        objectName: `seatName:${root.index}`
        visible: !root.bot
        placeholderText: root.modelData.animal
        maximumLength: root.maxNameLength
        Accessible.name: qsTr("The name of player %1").arg(root.index + 1)
        onTextEdited: root.game.rename(root.index, text)
        Component.onCompleted: text = root.modelData.name
    }
    Button {
        objectName: `seatLevel:${root.index}`
        Layout.fillWidth: true
        visible: root.bot
        iconName: "bot"
        text: root.modelData.level
        Accessible.name: qsTr("Change the level of %1, now %2").arg(root.modelData.animal).arg(text)
        onClicked: root.game.stepLevel(root.index)
    }
    IconButton {
        objectName: `seatKind:${root.index}`
        visible: root.bot || root.modelData.mayBeBot
        outline: Theme.line
        lit: root.bot
        iconName: root.bot ? "person-add" : "close"
        text: root.bot ? qsTr("Seat a person here") : qsTr("Seat a bot here")
        onClicked: root.game.toggleBot(root.index)
    }
}
