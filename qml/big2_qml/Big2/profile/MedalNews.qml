pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Big2
import Big2.Backend
import "../controls"

// Tells of a deal's new achievements for a few seconds, over any screen. It takes no touch and no key.
Item {
    id: root

    required property ProfileViewModel profile
    readonly property string showing: Array.from(profile.news.items, medal => medal.title).join(" · ")

    parent: T.Overlay.overlay
    z: 100
    width: parent?.width ?? 0
    onShowingChanged: Qt.callLater(present)
    Component.onCompleted: present()

    function present() {
        if (showing !== "") {
            Accessible.announce(`${caption.text}: ${showing}`);
            visit.restart();
        }
    }

    Surface {
        id: plate

        objectName: "medalNews"
        anchors.horizontalCenter: parent.horizontalCenter
        y: Theme.gap + (Theme.reducedMotion ? 0 : (opacity - 1) * height)
        width: Math.min(root.width - 2 * Theme.gap, 640 * Theme.dp, row.implicitWidth + 3 * Theme.gap)
        height: row.implicitHeight + 1.5 * Theme.gap
        visible: opacity > 0
        opacity: 0
        tint: Theme.wood
        border.color: Theme.gold

        RowLayout {
            id: row

            anchors.verticalCenter: parent.verticalCenter
            x: Theme.gap
            width: parent.width - 3 * Theme.gap
            spacing: Theme.gap

            Row {
                spacing: -(root.profile.news.count > 3 ? 42 : 16) * Theme.dp

                Repeater {
                    model: root.profile.news

                    MedalFace {
                        required property Medal modelData

                        emblem: modelData.emblem
                        earned: true
                    }
                }
            }
            ColumnLayout {
                spacing: 0

                Heading {
                    Layout.fillWidth: true
                    text: root.showing
                    wrapMode: Text.Wrap
                    color: Theme.gold
                    font.pixelSize: Theme.fontLarge
                }
                Paragraph {
                    id: caption

                    text: root.profile.news.count > 1 ? qsTr("Achievements earned") : qsTr("Achievement earned")
                    color: Theme.text
                }
            }
        }
    }
    SequentialAnimation {
        id: visit

        onFinished: root.profile.dismissNews()

        // The deal's own ending is seen first.
        PauseAnimation { duration: Theme.flourish }
        NumberAnimation { target: plate; property: "opacity"; to: 1; duration: Theme.slide }
        PauseAnimation { duration: Math.min(4500, 60 * Theme.stepMs) }
        NumberAnimation { target: plate; property: "opacity"; to: 0; duration: Theme.slide }
    }
}
