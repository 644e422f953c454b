pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"

// Every achievement, earned or not.
Panel {
    id: root

    required property ProfilePage page

    signal chosen(Medal medal)

    Layout.fillHeight: true
    fills: true
    padding: Theme.phone ? Theme.gap : 0.8 * Theme.margin
    Accessible.name: heading.text

    RowLayout {
        Layout.fillHeight: false

        Heading {
            id: heading

            Layout.fillWidth: true
            text: qsTr("Achievements")
        }
        Figure {
            objectName: "earned"
            text: `${root.page.earned} / ${root.page.medals.count}`
            color: Theme.gold
            font.pixelSize: Theme.fontLarge
        }
    }
    GridLayout {
        columns: Theme.portrait && !Theme.narrow ? 5 : 4
        columnSpacing: 0
        rowSpacing: 0
        uniformCellWidths: true
        uniformCellHeights: true

        Repeater {
            model: root.page.medals

            Pressable {
                id: place

                required property Medal modelData

                objectName: `medal:${modelData.emblem}`
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: Theme.target
                radius: 0.7 * Theme.radius
                fill: "transparent"
                padding: 3 * Theme.dp
                text: modelData.title
                Accessible.description: modelData.earned ? modelData.task : `${qsTr("Not earned yet")}: ${modelData.task}`
                onClicked: root.chosen(modelData)

                contentItem: Item {
                    implicitHeight: face.height + 2.9 * Theme.fontTiny

                    MedalFace {
                        id: face

                        anchors.horizontalCenter: parent.horizontalCenter
                        y: (parent.height - parent.implicitHeight) / 2
                        implicitWidth: (Theme.phone ? 48 : 56) * Theme.dp
                        emblem: place.modelData.emblem
                        earned: place.modelData.earned
                    }
                    Paragraph {
                        y: face.y + face.height + 2 * Theme.dp
                        width: parent.width
                        horizontalAlignment: Text.AlignHCenter
                        text: place.text
                        color: place.modelData.earned ? Theme.text : Theme.textSoft
                        font.pixelSize: Theme.fontTiny
                        font.bold: place.modelData.earned
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
}
