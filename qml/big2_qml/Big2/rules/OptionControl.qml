import QtQuick.Layouts
import Big2
import Big2.Backend

// What the control of every option is given.
ColumnLayout {
    required property RulesEditorViewModel editor
    required property string key
    required property var option

    spacing: Theme.gap / 2
}
