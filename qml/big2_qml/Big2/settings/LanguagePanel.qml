pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"

Panel {
    id: root

    required property LanguageViewModel languages
    readonly property var choices: languages.choices

    title: qsTr("Language")

    GridLayout {
        columns: Theme.narrow ? 2 : 4
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap
        uniformCellWidths: true

        Repeater {
            model: root.choices.length

            RadioChip {
                required property int index
                readonly property var choice: root.choices[index]

                objectName: `language:${choice.code}`
                horizontalPadding: 8 * Theme.dp
                text: choice.name
                lit: choice.chosen
                onClicked: root.languages.choose(choice.code)
            }
        }
    }
}
