pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend

// Picks the rules of the next match.
GridLayout {
    id: root

    required property View view
    readonly property SetupViewModel setup: view.app.setup
    readonly property var choices: setup.choices

    columns: Theme.narrow ? 2 : 3
    columnSpacing: Theme.gap
    rowSpacing: Theme.gap
    uniformCellWidths: true

    Repeater {
        model: root.choices.length

        Chip {
            required property int index
            readonly property var choice: root.choices[index]

            objectName: `rules:${choice.id}`
            Layout.fillWidth: true
            text: choice.name
            lit: choice.chosen
            onClicked: root.setup.choose(choice.id)
        }
    }
}
