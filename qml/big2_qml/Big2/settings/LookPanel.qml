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
    required property LadderViewModel ladder

    title: qsTr("Table and cards")

    GridLayout {
        columns: 3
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
                lit: root.settings.table === modelData
                Accessible.name: qsTr("Table: %1").arg(text)
                onClicked: root.settings.table = modelData

                TableTop {
                    anchors.centerIn: parent
                    width: Math.min(parent.width, 1.9 * height)
                    height: parent.height
                    felt: Theme.felts[table.modelData]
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
                lit: root.settings.cardBack === modelData
                Accessible.name: qsTr("Card back: %1").arg(text)
                onClicked: root.settings.cardBack = modelData

                CardBack {
                    anchors.centerIn: parent
                    width: parent.height / Theme.cardAspect
                    design: back.modelData
                }
            }
        }
    }
    PrizeSwatches { ladder: root.ladder }
}
