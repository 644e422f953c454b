pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
import Big2.Backend
import "../controls"

Panel {
    id: root

    required property SettingsViewModel settings

    title: qsTr("Table and cards")

    component Swatch: Pressable {
        id: swatch

        required property bool current
        default property alias sample: stage.data

        Layout.fillWidth: true
        padding: 8 * Theme.dp
        radius: Theme.radius * 0.8
        fill: current ? Theme.goldWash : Theme.well
        outline: current ? Theme.gold : "transparent"
        Accessible.role: Accessible.RadioButton
        Accessible.checkable: true
        Accessible.checked: current

        contentItem: ColumnLayout {
            Item {
                id: stage

                Layout.fillWidth: true
                implicitHeight: 56 * Theme.dp
            }
            Label {
                Layout.fillWidth: true
                horizontalAlignment: Text.AlignHCenter
                text: swatch.text
                color: swatch.current ? Theme.gold : Theme.text
                font.pixelSize: Theme.fontSmall
                font.bold: swatch.current
                Accessible.ignored: true
            }
        }
    }

    GridLayout {
        columns: Theme.narrow ? 3 : 6
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap
        uniformCellWidths: true

        Repeater {
            model: ["jade", "midnight", "plum"]

            Swatch {
                id: table

                required property string modelData
                required property int index

                objectName: `table:${modelData}`
                text: [qsTr("Jade"), qsTr("Midnight"), qsTr("Plum")][index]
                current: root.settings.table === modelData
                Accessible.name: qsTr("Table: %1").arg(text)
                onClicked: root.settings.table = modelData

                Rectangle {
                    anchors.fill: parent
                    radius: Theme.radius / 2
                    color: Theme.felts[table.modelData]
                    border.color: Theme.line
                }
            }
        }
        Repeater {
            model: ["lacquer", "porcelain", "ink"]

            Swatch {
                id: back

                required property string modelData
                required property int index

                objectName: `back:${modelData}`
                text: [qsTr("Lacquer"), qsTr("Porcelain"), qsTr("Ink")][index]
                current: root.settings.cardBack === modelData
                Accessible.name: qsTr("Card back: %1").arg(text)
                onClicked: root.settings.cardBack = modelData

                CardBack {
                    anchors.centerIn: parent
                    width: 40 * Theme.dp
                    design: back.modelData
                }
            }
        }
    }
}
