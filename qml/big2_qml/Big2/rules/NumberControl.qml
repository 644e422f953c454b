import QtQuick
import "../controls"

OptionControl {
    id: root

    Stepper {
        objectName: root.key
        label: root.option.title
        value: root.option.value
        from: root.option.from
        to: root.option.to
        step: root.option.step
        onChosen: value => root.editor.setOption(root.key, value)
    }
}
