pragma ComponentBehavior: Bound
import QtQuick
import Big2
import Big2.art
import Big2.Backend
import "../controls"

Grid {
    id: root

    required property HandViewModel hand
    required property SettingsViewModel settings
    required property TableGeometry geometry
    required property bool practice
    required property bool aided
    required property bool passedRound
    property bool arranging

    signal phrasesWanted
    signal coverWanted

    x: geometry.tools.x
    y: geometry.tools.y
    columns: geometry.portrait ? 4 : 2
    spacing: geometry.gap

    component Tool: Pressable {
        id: tool

        required property TableGeometry geometry
        // Without an icon, it is a switch.
        property string iconName
        property bool lit

        width: geometry.toolWidth
        height: geometry.toolHeight
        radius: Theme.radius * 0.8
        focusPolicy: Qt.TabFocus
        outline: lit && iconName !== "" ? Qt.alpha(Theme.gold, 0.7) : "transparent"

        contentItem: Item {
            Icon {
                anchors.horizontalCenter: parent.horizontalCenter
                y: tool.height * 0.13
                width: tool.height * 0.41
                name: tool.iconName
                color: tool.lit ? Theme.gold : Theme.text
            }
            Loader {
                anchors.horizontalCenter: parent.horizontalCenter
                y: tool.height * 0.14
                width: height * 1.8
                height: tool.height * 0.39
                active: tool.iconName === ""
                sourceComponent: Switch { on: tool.lit }
            }
            Label {
                x: 3
                y: tool.height * 0.57
                width: tool.width - 6
                height: tool.height * 0.34
                horizontalAlignment: Text.AlignHCenter
                text: tool.text
                color: tool.lit && tool.iconName !== "" ? Theme.gold : Theme.text
                font.weight: Font.DemiBold
                font.pixelSize: Theme.fontTiny
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 9
                Accessible.ignored: true
            }
        }
    }

    Tool {
        objectName: "sort"
        geometry: root.geometry
        enabled: !root.hand.watching
        iconName: "sort"
        text: root.hand.sortLabel
        Accessible.name: qsTr("Change the sort. Now: %1").arg(text)
        onClicked: root.hand.cycleSort()
    }
    Tool {
        objectName: "arrange"
        geometry: root.geometry
        enabled: root.arranging || !root.hand.watching
        iconName: root.arranging ? "check" : "drag"
        text: root.arranging ? qsTr("Done") : qsTr("Arrange")
        lit: root.arranging
        onClicked: root.arranging = !root.arranging
    }
    Tool {
        objectName: "autoPass"
        geometry: root.geometry
        text: qsTr("Auto pass")
        lit: root.settings.autoPass
        Accessible.role: Accessible.CheckBox
        Accessible.checkable: true
        Accessible.checked: lit
        onClicked: root.settings.autoPass = !lit
    }
    Tool {
        objectName: "undo"
        geometry: root.geometry
        visible: root.practice && root.aided
        enabled: root.hand.canUndo
        iconName: "undo"
        text: qsTr("Undo")
        onClicked: root.hand.undo()
    }
    Tool {
        objectName: "say"
        geometry: root.geometry
        visible: !root.practice && !root.passedRound
        iconName: root.settings.mutePhrases ? "mute" : "chat"
        text: qsTr("Say")
        onClicked: root.phrasesWanted()
    }
    Tool {
        objectName: "hideHand"
        geometry: root.geometry
        visible: root.passedRound
        iconName: "eye-off"
        text: qsTr("Hide")
        Accessible.name: qsTr("Hide my cards")
        onClicked: root.coverWanted()
    }
}
