pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"
import "../lobby"

// The queue for a seat, front first, and after it those who only watch.
Pressable {
    id: root

    required property EveningViewModel evening
    property real faceSize: 40 * Theme.dp
    property bool worded: true
    readonly property int count: evening.bench.count

    objectName: "bench"
    visible: count > 0
    leftPadding: 0.4 * faceSize
    rightPadding: leftPadding
    verticalPadding: 4 * Theme.dp
    radius: Theme.radius
    focusPolicy: Qt.TabFocus
    text: evening.benchTitle
    Accessible.description: evening.bench.items.map(person => `${person.name}: ${person.role}`).join(". ")

    contentItem: RowLayout {
        spacing: Theme.gap

        Item {
            id: faces

            // They overlap as far as they must.
            readonly property real step: Math.min(1.1 * root.faceSize, (width - root.faceSize) / Math.max(1, root.count - 1))

            Layout.fillWidth: true
            Layout.minimumWidth: root.faceSize * (0.85 + 0.15 * root.count)
            Layout.maximumWidth: implicitWidth
            implicitWidth: root.faceSize * (1.1 * root.count - 0.1)
            implicitHeight: root.faceSize

            Repeater {
                model: root.evening.bench

                Face {
                    id: face

                    required property int index
                    required property PersonAtTable modelData

                    x: index * faces.step
                    z: -index
                    width: root.faceSize
                    avatar: modelData.avatar
                    picture: modelData.picture
                    opacity: modelData.here ? 1 : 0.5

                    Behavior on x { NumberAnimation { duration: Theme.flight; easing.type: Easing.OutCubic } }

                    Badge {
                        anchors.right: parent.right
                        anchors.bottom: parent.bottom
                        anchors.margins: -0.05 * root.faceSize
                        width: Math.max(18 * Theme.dp, 0.4 * root.faceSize)
                        text: face.modelData.place || ""
                        iconName: text ? "" : "eye"
                        lit: face.modelData.place === 1
                    }
                }
            }
        }
        Label {
            Layout.fillWidth: true
            visible: root.worded
            text: root.text
            font.pixelSize: Math.max(Theme.fontSmall, 0.36 * root.faceSize)
            font.bold: true
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 11 * Theme.dp
            Accessible.ignored: true
        }
    }
}
