pragma ComponentBehavior: Bound
import QtQuick
import "../controls"

OptionControl {
    id: root

    Repeater {
        model: root.option.items.length

        SwitchRow {
            required property int index
            readonly property var entry: root.option.items[index]

            objectName: `doubles:${entry.id}`
            text: entry.text
            detail: entry.detail
            on: entry.on
            onSwitched: on => root.editor.setDouble(entry.id, on)
        }
    }
}
