pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"

// This deal's moves, trick by trick, opened at the latest.
Sheet {
    id: root

    required property DealLogViewModel log

    title: qsTr("This deal’s plays")
    iconName: "list"
    maxWidth: 720 * Theme.dp
    onVisibleChanged: log.setListing(visible)

    Connections {
        target: root.log.tricks

        // Laid out at once, so that no item outlives its row.
        function onRearranged() {
            list.forceLayout();
            list.currentIndex = list.count - 1;
            Qt.callLater(list.positionViewAtEnd);
        }
    }
    EmptyState {
        visible: list.count === 0
        title: qsTr("Nothing has been played yet.")
    }
    ListView {
        id: list

        objectName: "playsList"
        Layout.fillWidth: true
        Layout.preferredHeight: count ? Math.min(contentHeight, 620 * Theme.dp, Theme.window.height - 2 * Theme.target - 3 * Theme.margin) : 0
        model: root.log.tricks
        spacing: Theme.gap
        // Rows out of sight would be built between frames, and their cards already are.
        cacheBuffer: 0
        clip: true
        layer.enabled: GraphicsInfo.api === GraphicsInfo.Software
        focus: true
        boundsBehavior: Flickable.StopAtBounds
        onHeightChanged: Qt.callLater(positionViewAtEnd)

        delegate: Rectangle {
            id: trick

            required property LoggedTrick modelData

            width: list.width
            height: column.height + 2 * column.y
            radius: Theme.radius * 0.8
            color: Theme.well

            ColumnLayout {
                id: column

                x: Theme.gap
                y: Theme.gap * 0.8
                width: trick.width - 2 * x
                spacing: Theme.gap / 2

                RowLayout {
                    spacing: Theme.gap

                    Heading {
                        text: qsTr("Trick %1").arg(trick.modelData.id)
                        color: Theme.gold
                        font.pixelSize: Theme.fontLarge
                    }
                    Label {
                        Layout.fillWidth: true
                        horizontalAlignment: Text.AlignRight
                        text: trick.modelData.highest
                        color: Theme.textSoft
                        font.pixelSize: Theme.fontSmall
                    }
                }
                Flow {
                    Layout.fillWidth: true
                    spacing: Theme.gap

                    Repeater {
                        model: trick.modelData.moves

                        PastMove {}
                    }
                }
            }
        }
    }
}
